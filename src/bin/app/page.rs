//! Mounting the app.

use steady::ui::app::App;
use wasm_bindgen::prelude::*;

/// Draws the app in place of the element's children.
#[wasm_bindgen(js_name = mountApp)]
pub fn mount_app(element: web_sys::Element) {
    yew::Renderer::<App>::with_root(element).render();
}
