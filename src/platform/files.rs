//! Files and the clipboard.

use js_sys::{Array, Object, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{File, FilePropertyBag, HtmlElement, Url};

use super::{js, page, share_sheet};

/// Offers text as a file to save. The browser tells the player how that goes. Call it from a tap.
pub fn download(name: &str, media_type: &str, text: &str) {
    let file = text_file(name, media_type, text);
    let Some(sharing) = share_sheet::offer(&file) else { return download_by_link(&file) };
    wasm_bindgen_futures::spawn_local(async move {
        if sharing.await.is_err() {
            download_by_link(&file);
        }
    });
}

pub(super) fn text_file(name: &str, media_type: &str, text: &str) -> File {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &options).unwrap_throw()
}

fn download_by_link(file: &File) {
    // The address is not revoked: Safari reads it only once the player has answered its prompt.
    let address = Url::create_object_url_with_blob(file).unwrap_throw();
    let link: HtmlElement = page::document().create_element("a").unwrap_throw().unchecked_into();
    link.set_attribute("href", &address).unwrap_throw();
    link.set_attribute("download", &file.name()).unwrap_throw();
    link.click();
}

/// Whether the player's region writes 1,5 for 1.5. Its spreadsheets then expect semicolons in a CSV file.
pub fn has_decimal_comma() -> bool {
    JsValue::from(1.5).unchecked_into::<Object>().to_locale_string().includes(",", 0)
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
pub async fn read(file: File, limit: usize) -> Result<Vec<u8>, FileError> {
    let name = file.name();
    if file.size() >= limit as f64 {
        return Err(FileError::TooLarge { name, limit });
    }
    let buffer = wasm_bindgen_futures::JsFuture::from(file.array_buffer()).await;
    buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(|_| FileError::Unreadable { name })
}
