//! Starting the module, and mounting the app.

use steady::platform::host::{self, Host};
use steady::ui::app::App;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = setHost)]
pub fn set_host(host: Host) {
    host::set(host);
    host::report_panics();
}

/// Draws the app in place of the element's children.
#[wasm_bindgen(js_name = mountApp)]
pub fn mount_app(element: web_sys::Element) {
    yew::Renderer::<App>::with_root(element).render();
}
