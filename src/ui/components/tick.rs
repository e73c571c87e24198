//! A tick box.

use yew::prelude::*;

use crate::ui::events::send;

/// A whole row that is ticked or cleared by a tap anywhere on it. The `hint` is small print under the label, and
/// `on_change` gets what a tap asks for: the opposite of `ticked`.
pub fn tick(label: &str, hint: Option<&str>, ticked: bool, on_change: &Callback<bool>) -> Html {
    tick_with(label, hint, ticked, on_change, Html::default())
}

/// The same, with something after the label.
pub fn tick_with(
    label: &str,
    hint: Option<&str>,
    ticked: bool,
    on_change: &Callback<bool>,
    after: Html,
) -> Html {
    html! {
        <button type="button" class="tick" aria-pressed={ticked.to_string()} onclick={send(on_change, !ticked)}>
            <span class="label">
                <span>{ label }</span>
                if let Some(hint) = hint {
                    <small>{ " " }{ hint }</small>
                }
            </span>
            { after }
        </button>
    }
}
