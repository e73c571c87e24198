//! The full app, which loads on demand: every page, the pack checker, and all that needs TOML, CSV or QR codes.
//!
//! It has the exports of the other two as well. They add little, since all share the engine, the forms and Yew,
//! and the offline copy then needs this file alone.

#[path = "../widget/api.rs"]
mod api;
#[path = "../app/mount.rs"]
mod mount;
#[path = "../app/start.rs"]
mod start;
#[path = "../widget/systems.rs"]
mod systems;
#[path = "../widget/widget.rs"]
mod widget;

mod packs;
mod rosters;

use mount::MountedApp;
use steady::platform::browser_storage::player_store;
use steady::platform::js;
use steady::rules::Library;
use steady::ui::full_app;
use wasm_bindgen::prelude::*;

fn main() {}

/// `unsaved` is what the first load's app handed over, if this takes its place.
#[wasm_bindgen(js_name = mountApp)]
pub fn mount_app(element: web_sys::Element, unsaved: &JsValue) -> MountedApp {
    let store = player_store(Some(Library::load));
    store.take_unsaved(&js::to_data(unsaved));
    MountedApp::new(element, store, Some(full_app()))
}
