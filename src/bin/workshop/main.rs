//! The wasm that loads on demand: games, house rules, the editor, and all that needs TOML, CSV or QR codes.
//!
//! It has the exports of the other two as well. They add little, since all share the engine, the forms and Yew,
//! and the offline copy then needs this file alone.

#[path = "../widget/api.rs"]
mod api;
#[path = "../app/page.rs"]
mod page;
#[path = "../app/start.rs"]
mod start;
#[path = "../widget/widget.rs"]
mod widget;

mod packs;
mod rosters;

use steady::ui::workshop::Workshop;
use wasm_bindgen::prelude::*;

fn main() {}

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
