//! The app on its page.

use steady::platform::js;
use steady::store::Store;
use steady::ui::{App, AppProps, FullApp};
use wasm_bindgen::prelude::*;
use yew::{AppHandle, Renderer};

#[wasm_bindgen]
pub struct MountedApp {
    app: AppHandle<App>,
    store: Store,
}

impl MountedApp {
    /// Draws the app in place of the element's children.
    pub fn new(element: web_sys::Element, store: Store, full_app: Option<FullApp>) -> MountedApp {
        let props = AppProps { store: store.clone(), full_app };
        MountedApp { app: Renderer::<App>::with_root_and_props(element, props).render(), store }
    }
}

#[wasm_bindgen]
impl MountedApp {
    /// Takes the app off its page, and gives what storage had no room for, for the next app to keep.
    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(self) -> JsValue {
        self.app.destroy();
        js::from_data(&self.store.unsaved())
    }
}
