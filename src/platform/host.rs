//! The object that the page's loader gives to each wasm module. `web/loader/contract.d.ts` declares it.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;
    #[wasm_bindgen(method, getter)]
    pub(super) fn bundle(this: &Host) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn base(this: &Host) -> String;
    #[wasm_bindgen(method, getter)]
    pub(super) fn storage(this: &Host) -> super::storage::Store;
    #[wasm_bindgen(method, js_name = fetchPacks)]
    pub(super) fn fetch_packs(this: &Host, id: &str, done: &JsValue);
    #[wasm_bindgen(method)]
    fn panic(this: &Host, message: &str);
    #[wasm_bindgen(method, js_name = showWorkshop)]
    fn show_workshop(this: &Host, on: bool);
}

thread_local! {
    static HOST: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

/// Keeps the host. Nothing else in `platform` works before this.
pub fn set(host: Host) {
    HOST.set(host.into());
}

/// Has the host show a message and a reload button on a panic, where the page would otherwise go dead.
pub fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|info| get().panic(&info.to_string())));
}

pub(super) fn get() -> Host {
    HOST.with_borrow(JsValue::clone).unchecked_into()
}

/// The absolute URL of the app's folder, with a trailing slash.
pub fn base() -> String {
    get().base()
}

/// Has the host load and show the workshop's pages, or take them away.
pub fn show_workshop(on: bool) {
    get().show_workshop(on);
}
