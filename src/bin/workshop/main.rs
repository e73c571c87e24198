//! The second wasm, loaded on demand: games, house rules, the editor, and all that needs TOML, CSV or QR codes.

mod packs;
mod rosters;

use steady::platform::host::{self, Host};
use steady::ui::workshop::Workshop;
use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen(js_name = setHost)]
pub fn set_host(host: Host) {
    host::set(host);
    host::report_panics();
}

#[wasm_bindgen]
pub struct MountedWorkshop(yew::AppHandle<Workshop>);

#[wasm_bindgen]
impl MountedWorkshop {
    pub fn destroy(self) {
        self.0.destroy();
    }
}

/// Draws the page that the address bar names, and follows it from then on.
#[wasm_bindgen(js_name = mountWorkshop)]
pub fn mount_workshop(element: web_sys::Element) -> MountedWorkshop {
    MountedWorkshop(yew::Renderer::<Workshop>::with_root(element).render())
}
