//! A button that copies text.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::files;

#[derive(PartialEq, Properties)]
pub struct CopyButtonProps {
    pub label: AttrValue,
    /// Gives the text when the button is tapped, since it may be long.
    pub text: Callback<(), String>,
    /// Hears whether the browser allowed it.
    pub on_copied: Callback<Result<(), files::CopyRefused>>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn CopyButton(CopyButtonProps { label, text, on_copied, class }: &CopyButtonProps) -> Html {
    let (text, on_copied) = (text.clone(), on_copied.clone());
    let onclick = move |_| {
        // The browser allows it only within the tap itself.
        let copying = files::copy_text(&text.emit(()));
        let on_copied = on_copied.clone();
        spawn_local(async move { on_copied.emit(copying.await) });
    };
    html! { <button type="button" class={classes!("button", class.clone())} {onclick}>{ label }</button> }
}
