//! The buttons that most screens have.

use yew::prelude::*;

use crate::ui::Route;

pub fn button(label: &str, onclick: Callback<MouseEvent>) -> Html {
    button_of_class("button", label, onclick)
}

/// The button for what the player most likely came to do.
pub fn primary_button(label: &str, onclick: Callback<MouseEvent>) -> Html {
    button_of_class("button primary", label, onclick)
}

pub fn button_of_class(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

/// A button that a screen reader calls by a fuller name than its label.
pub fn named_button(label: &str, name: String, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="button" aria-label={name} {onclick}>{ label }</button> }
}

/// A link that looks like a button.
pub fn link_button(label: &str, to: &Route) -> Html {
    link_of_class("button", label, to)
}

pub fn primary_link_button(label: &str, to: &Route) -> Html {
    link_of_class("button primary", label, to)
}

fn link_of_class(class: &'static str, label: &str, to: &Route) -> Html {
    html! { <a {class} href={to.to_string()}>{ label }</a> }
}
