//! The share sheet of an iPhone or an iPad, which has "Save to Files". An app that is installed there can't rely on
//! a download.

use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::js;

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
pub struct ShareFailed;

/// Opens the sheet at once, on a device that needs it and can share this file. Closing it unused is no failure.
pub fn offer(file: &File) -> Option<impl Future<Output = Result<(), ShareFailed>> + use<>> {
    let navigator: Navigator = js::property(&js_sys::global(), "navigator").unchecked_into();
    // With a title or a text as well, "Save to Files" would save a second file.
    let data = Object::new();
    Reflect::set(&data, &"files".into(), &Array::of1(file)).unwrap_throw();
    if !is_apple_handheld(&navigator) || navigator.can_share(&data) != Ok(true) {
        return None;
    }
    let sharing = navigator.share(&data);
    Some(async {
        let Err(error) = JsFuture::from(sharing.map_err(|_| ShareFailed)?).await else { return Ok(()) };
        match js::property(&error, "name").as_string().as_deref() {
            // The player closed the sheet, or it is still open from an earlier tap.
            Some("AbortError" | "InvalidStateError") => Ok(()),
            _ => Err(ShareFailed),
        }
    })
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
