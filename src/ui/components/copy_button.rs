//! A button that copies text.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::buttons::button_of_class;
use crate::platform::files;

/// It asks for the `text` only when it is tapped, since that may be long. `on_copied` hears whether the browser allowed it.
pub fn copy_button(
    class: &'static str,
    label: &str,
    text: Callback<(), String>,
    on_copied: Callback<Result<(), files::CopyRefused>>,
) -> Html {
    let onclick = move |_| {
        // The browser allows it only within the tap itself.
        let copying = files::copy_text(&text.emit(()));
        let on_copied = on_copied.clone();
        spawn_local(async move { on_copied.emit(copying.await) });
    };
    button_of_class(class, label, onclick.into())
}
