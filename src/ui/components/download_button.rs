//! A button that offers text as a file.

use yew::prelude::*;

use crate::platform::files;

#[derive(Clone, PartialEq, Properties)]
pub struct DownloadButtonProps {
    pub label: AttrValue,
    pub file_name: AttrValue,
    pub media_type: &'static str,
    pub text: AttrValue,
}

#[component]
pub fn DownloadButton(props: &DownloadButtonProps) -> Html {
    let DownloadButtonProps { label, file_name, media_type, text } = props.clone();
    let onclick = move |_| files::download(&file_name, media_type, &text);
    html! { <button type="button" class="button" {onclick}>{ label }</button> }
}
