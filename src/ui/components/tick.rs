//! A tick box.

use yew::prelude::*;

use crate::ui::events::send;

#[derive(PartialEq, Properties)]
pub struct TickProps {
    pub label: AttrValue,
    /// Small print under the label.
    #[prop_or_default]
    pub hint: Option<AttrValue>,
    pub ticked: bool,
    /// Gets what a tap asks for: the opposite of `ticked`.
    pub on_change: Callback<bool>,
    /// What goes after the label.
    #[prop_or_default]
    pub children: Html,
}

/// A whole row that is ticked or cleared by a tap anywhere on it.
#[component]
pub fn Tick(TickProps { label, hint, ticked, on_change, children }: &TickProps) -> Html {
    tick_with(label, hint.as_deref(), *ticked, on_change, children.clone())
}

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
