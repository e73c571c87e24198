//! Headings and paragraphs of plain words.

use yew::prelude::*;

pub fn h1(words: &str) -> Html {
    html! { <h1>{ words }</h1> }
}

pub fn h2(words: &str) -> Html {
    html! { <h2>{ words }</h2> }
}

pub fn paragraph(words: &str) -> Html {
    html! { <p>{ words }</p> }
}

/// A paragraph that introduces or explains what is near it.
pub fn lede(words: &str) -> Html {
    html! { <p class="lede">{ words }</p> }
}
