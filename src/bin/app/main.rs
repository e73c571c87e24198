//! The app's first load: the home page, and the forms of the built-in systems. Starting it draws nothing.
//!
//! Every export is in a binary, since one in the library would land in every wasm file.

mod mount;
mod start;

use mount::MountedApp;
use steady::platform::browser_storage::player_store;
use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen(js_name = mountApp)]
pub fn mount_app(element: web_sys::Element) -> MountedApp {
    MountedApp::new(element, player_store(None), None)
}
