//! Telling the player that something is wrong.

use yew::prelude::*;

use super::buttons::button;
use crate::rules::wording::capital;
use crate::ui::Route;
use crate::ui::hooks::use_title;

/// A message that something is wrong, which a screen reader announces.
pub fn problem(message: &str) -> Html {
    html! { <p class="notice problem" role="alert">{ capital(message) }</p> }
}

/// A notice that a screen reader announces.
pub fn status_notice(words: &str) -> Html {
    html! { <p class="notice" role="status">{ words }</p> }
}

/// Says what has been done, beside the way to take it back.
pub fn undo_notice(words: &str, on_undo: Callback<MouseEvent>) -> Html {
    html! {
        <div class="notice club-undo" role="status">
            <span>{ words }</span>
            { button("Undo", on_undo) }
        </div>
    }
}

/// A paragraph that stands out.
pub fn notice(words: &str) -> Html {
    html! { <p class="notice">{ words }</p> }
}

#[derive(PartialEq, Properties)]
pub struct DeadEndProps {
    /// The browser tab's title.
    pub title: AttrValue,
    pub heading: AttrValue,
    pub message: AttrValue,
}

/// A whole page that says what could not be found, and offers a way on.
#[component]
pub fn DeadEnd(DeadEndProps { title, heading, message }: &DeadEndProps) -> Html {
    use_title(title.to_string());
    html! {
        <main class="page">
            <h1>{ heading }</h1>
            { problem(message) }
            <p><a class="button primary" href={Route::Home}>{ "See all systems" }</a></p>
        </main>
    }
}
