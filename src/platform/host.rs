//! The object that the page's loader gives to each wasm module. `web/loader/contract.d.ts` declares it.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::rules::SystemId;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    fn bundle(this: &Host) -> JsValue;

    #[wasm_bindgen(method, getter)]
    fn base(this: &Host) -> String;

    #[wasm_bindgen(method, js_name = fetchPacks)]
    fn fetch_packs(this: &Host, id: Option<&str>, done: &JsValue);

    #[wasm_bindgen(method, js_name = loadFullApp)]
    fn load_full_app(this: &Host, failed: &JsValue);

    #[wasm_bindgen(method, js_name = fetchHelp)]
    fn fetch_help(this: &Host, page: &str, done: &JsValue);

    #[wasm_bindgen(method)]
    fn scan(this: &Host, video: &JsValue, listener: &JsValue) -> js_sys::Function;

    #[wasm_bindgen(method)]
    fn panic(this: &Host, message: &str);

    /// Starts the page afresh.
    #[wasm_bindgen(js_namespace = location)]
    pub fn reload();
}

thread_local! {
    static HOST: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

/// Keeps the host. Nothing else here works before this.
pub fn set(host: Host) {
    HOST.set(host.into());
}

fn get() -> Host {
    HOST.with_borrow(JsValue::clone).unchecked_into()
}

/// Has the host show a message and a reload button on a panic, where the page would otherwise go dead.
pub fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|info| get().panic(&info.to_string())));
}

/// The absolute URL of the app's folder, with a trailing slash.
pub fn base() -> String {
    get().base()
}

/// The packs and their shared definitions.
pub(super) fn bundle() -> JsValue {
    get().bundle()
}

/// Starts the scanner, and gives the function that stops it.
pub(super) fn scan(video: &JsValue, listener: &JsValue) -> js_sys::Function {
    get().scan(video, listener)
}

/// What the first load leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Download {
    Pack(SystemId),
    AllPacks,
    /// The full app takes this one's place as soon as it has come, so only a failure is reported.
    FullApp,
}

/// Why a download failed, in the loader's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DownloadError(String);

/// Has the host fetch something, and tells `done` how that went.
pub fn download(what: &Download, done: impl FnOnce(Result<(), DownloadError>) + 'static) {
    let done = Closure::once_into_js(|failure: JsValue| {
        done(failure.as_string().map(DownloadError).map_or(Ok(()), Err))
    });
    match what {
        Download::Pack(id) => get().fetch_packs(Some(id), &done),
        Download::AllPacks => get().fetch_packs(None, &done),
        Download::FullApp => get().load_full_app(&done),
    }
}

/// Has the host fetch a page of the manual, and gives `done` its HTML.
pub fn fetch_help(page: &str, done: impl FnOnce(Result<String, DownloadError>) + 'static) {
    let done = Closure::once_into_js(|html: JsValue, failure: JsValue| {
        done(html.as_string().ok_or_else(|| DownloadError(failure.as_string().unwrap_or_default())))
    });
    get().fetch_help(page, &done);
}
