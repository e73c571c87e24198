//! The first load: it mounts the app or a widget, and exports the API. Starting it draws nothing.
//!
//! Every export is in a binary, since one in the library would land in both wasm files.

mod api;
mod widget;

use steady::platform::host::{self, Host};
use steady::ui::app::App;
use wasm_bindgen::prelude::*;

fn main() {}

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
