//! Choosing a file to read.

use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::files::{self, FileError};

#[derive(PartialEq, Properties)]
pub struct FilePickerProps {
    /// A file of this many bytes or more is refused unread.
    pub limit: usize,
    pub on_read: Callback<Result<Vec<u8>, FileError>>,
    /// For a `<label for>`, unless the picker is inside its label.
    #[prop_or_default]
    pub id: Option<AttrValue>,
}

#[component]
pub fn FilePicker(FilePickerProps { limit, on_read, id }: &FilePickerProps) -> Html {
    let (limit, on_read) = (*limit, on_read.clone());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            let on_read = on_read.clone();
            spawn_local(async move { on_read.emit(files::read(file, limit).await) });
        }
        // So that picking the same file again is a change too.
        input.set_value("");
    };
    html! { <input type="file" id={id.clone()} {onchange} /> }
}
