//! A button that offers text as a file.

use yew::prelude::*;

use super::buttons::button;
use crate::platform::files;

pub fn download_button(label: &str, file_name: AttrValue, media_type: &'static str, text: AttrValue) -> Html {
    button(label, Callback::from(move |_| files::download(&file_name, media_type, &text)))
}
