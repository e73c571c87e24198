//! Choosing a file to read.

use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::files::{self, FileError};

/// A file of `limit` bytes or more is refused unread. The `id` is for a `<label for>`, unless the picker is inside its label.
pub fn file_picker(
    id: Option<&'static str>,
    limit: usize,
    on_read: Callback<Result<Vec<u8>, FileError>>,
) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            let on_read = on_read.clone();
            spawn_local(async move { on_read.emit(files::read(file, limit).await) });
        }
        // So that picking the same file again is a change too.
        input.set_value("");
    };
    html! { <input type="file" {id} {onchange} /> }
}
