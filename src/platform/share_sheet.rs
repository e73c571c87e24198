//! The system's share sheet. On an iPhone or an iPad it has "Save to Files", and an app that is installed there can't
//! rely on a download.

use js_sys::{Array, Object, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::{files, js};

#[wasm_bindgen]
extern "C" {
    type Navigator;

    #[wasm_bindgen(method, getter, js_name = userAgent)]
    fn user_agent(this: &Navigator) -> String;

    #[wasm_bindgen(method, getter, js_name = maxTouchPoints)]
    fn max_touch_points(this: &Navigator) -> Option<u32>;

    /// Whether the app is installed. Only Apple's browsers say.
    #[wasm_bindgen(method, getter)]
    fn standalone(this: &Navigator) -> Option<bool>;

    /// It throws in a browser that lacks it.
    #[wasm_bindgen(method, catch, js_name = canShare)]
    fn can_share(this: &Navigator, data: &Object) -> Result<bool, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn share(this: &Navigator, data: &Object) -> Result<Promise, JsValue>;
}

/// The sheet did not open, or could not pass the file on.
pub(super) struct ShareFailed;

/// Whether this browser has one.
pub fn exists() -> bool {
    js::property(&navigator(), "share").is_function()
}

/// Opens the sheet at once with a link, or with a file's name and text in its place if the browser can share that.
pub fn send(link: &str, file: Option<(&str, &str)>, on_failure: impl FnOnce() + 'static) {
    let as_file = file.map(|(name, text)| with_file(&files::text_file(name, "text/plain", text)));
    let data = as_file.filter(|data| navigator().can_share(data) == Ok(true));
    let sharing = share(&data.unwrap_or_else(|| with("url", &link.into())));
    wasm_bindgen_futures::spawn_local(async move {
        if sharing.await.is_err() {
            on_failure();
        }
    });
}

/// Opens the sheet at once, on a device that needs it to save a file and can share this one.
pub(super) fn offer(file: &File) -> Option<impl Future<Output = Result<(), ShareFailed>> + use<>> {
    let data = with_file(file);
    (is_apple_handheld(&navigator()) && navigator().can_share(&data) == Ok(true)).then(|| share(&data))
}

/// Closing the sheet unused is no failure.
fn share(data: &Object) -> impl Future<Output = Result<(), ShareFailed>> + use<> {
    let sharing = navigator().share(data);
    async {
        let Err(error) = JsFuture::from(sharing.map_err(|_| ShareFailed)?).await else { return Ok(()) };
        match js::property(&error, "name").as_string().as_deref() {
            // The player closed the sheet, or it is still open from an earlier tap.
            Some("AbortError" | "InvalidStateError") => Ok(()),
            _ => Err(ShareFailed),
        }
    }
}

/// With a title or a text as well, "Save to Files" would save a second file.
fn with_file(file: &File) -> Object {
    with("files", &Array::of1(file))
}

fn with(key: &str, value: &JsValue) -> Object {
    let data = Object::new();
    js::set_property(&data, key, value);
    data
}

fn navigator() -> Navigator {
    js::property(&js_sys::global(), "navigator").unchecked_into()
}

fn is_apple_handheld(navigator: &Navigator) -> bool {
    let agent = navigator.user_agent();
    // An iPad calls itself a Macintosh, and is told from one by its touch screen.
    if agent.contains("Macintosh") {
        navigator.max_touch_points().is_some_and(|points| points > 0)
    } else {
        agent.contains("iPhone") || agent.contains("iPad") || navigator.standalone() == Some(true)
    }
}
