//! Files and the clipboard.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, HtmlInputElement, Url};
use yew::Callback;

use super::js;

/// Offers text as a file to save.
pub fn download(name: &str, media_type: &str, text: &str) {
    let attempt = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence_and_options(
            &Array::of1(&text.into()),
            &options,
        )?)?;
        let document = web_sys::window().and_then(|window| window.document()).ok_or(JsValue::NULL)?;
        let link: HtmlElement = document.create_element("a")?.unchecked_into();
        link.set_attribute("href", &url)?;
        link.set_attribute("download", name)?;
        // The address is not revoked: Safari reads it only once the player has answered its prompt.
        link.click();
        Ok(())
    };
    let _ = attempt();
}

/// Copies text, and reports whether the browser allowed that. Call it from a tap.
pub fn copy(text: &str, done: Callback<bool>) {
    let clipboard = js::property(&js::property(&js_sys::global(), "navigator"), "clipboard");
    let write = js::property(&clipboard, "writeText").dyn_into::<js_sys::Function>();
    match write.and_then(|write| write.call1(&clipboard, &text.into())) {
        Ok(promise) => {
            when_settled(promise.unchecked_ref(), done.reform(|result: Option<JsValue>| result.is_some()))
        }
        Err(_) => done.emit(false),
    }
}

/// Reads the file just picked in an `<input type="file">`, from its `change` event. A file of `limit` bytes
/// or more is refused unread.
pub fn read_picked(event: &web_sys::Event, limit: usize, done: Callback<Result<Vec<u8>, String>>) {
    let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    let name = file.name();
    if file.size() >= limit as f64 {
        let most = if limit >= 1_000_000 {
            format!("{} MB", limit / 1_000_000)
        } else {
            format!("{} kB", limit / 1000)
        };
        done.emit(Err(format!("{name} is too large: it must be under {most}.")));
    } else {
        let bytes = move |buffer: Option<JsValue>| {
            buffer
                .map(|buffer| Uint8Array::new(&buffer).to_vec())
                .ok_or_else(|| format!("{name} could not be read."))
        };
        when_settled(&file.array_buffer(), done.reform(bytes));
    }
    // So that picking the same file again is a change too.
    input.set_value("");
}

/// Gives a promise's value, or `None` if it is rejected.
pub(super) fn when_settled(promise: &Promise, done: Callback<Option<JsValue>>) {
    let future = wasm_bindgen_futures::JsFuture::from(promise.clone());
    yew::platform::spawn_local(async move { done.emit(future.await.ok()) });
}

/// The browser would not let the page copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this browser won’t copy it")]
pub struct CopyRefused;

/// Starts at once to copy text to the clipboard. Call it from a tap.
pub fn copy_text(text: &str) -> impl Future<Output = Result<(), CopyRefused>> + use<> {
    // A page that is not served securely has no clipboard.
    let clipboard = js::property(&js::property(&js_sys::global(), "navigator"), "clipboard");
    let write = js::property(&clipboard, "writeText").dyn_into::<js_sys::Function>();
    let writing = write.and_then(|write| write.call1(&clipboard, &text.into()));
    async {
        let promise: Promise = writing.map_err(|_| CopyRefused)?.unchecked_into();
        wasm_bindgen_futures::JsFuture::from(promise).await.map(drop).map_err(|_| CopyRefused)
    }
}

/// Why a file that the player picked was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("{name} is too large: it must be under {}.", size(*.limit))]
    TooLarge { name: String, limit: usize },
    #[error("{name} could not be read.")]
    Unreadable { name: String },
}

fn size(bytes: usize) -> String {
    if bytes >= 1_000_000 { format!("{} MB", bytes / 1_000_000) } else { format!("{} kB", bytes / 1000) }
}

/// A file's bytes. One of `limit` bytes or more is refused unread.
pub async fn read(file: web_sys::File, limit: usize) -> Result<Vec<u8>, FileError> {
    let name = file.name();
    if file.size() >= limit as f64 {
        return Err(FileError::TooLarge { name, limit });
    }
    let buffer = wasm_bindgen_futures::JsFuture::from(file.array_buffer()).await;
    buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(|_| FileError::Unreadable { name })
}
