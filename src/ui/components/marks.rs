//! The small tags that say where a fact comes from. They work without scripts.

use yew::prelude::*;

use crate::rules::{Mark, MarkKind};

/// A tag for each kind of mark, which opens its notes.
pub fn mark_tags(marks: &[Mark]) -> Html {
    let mut kinds = Vec::new();
    for mark in marks {
        if !kinds.contains(&mark.kind) {
            kinds.push(mark.kind);
        }
    }
    let of_kind = |kind| marks.iter().filter(move |mark| mark.kind == kind);
    html! {
        for kind in kinds {
            <details class="mark">
                <summary>
                    { mark_badge(kind, &Vec::from_iter(of_kind(kind).filter_map(|mark| mark.number))) }
                </summary>
                for mark in of_kind(kind) {
                    <div class="mark-note">{ mark_note(mark) }</div>
                }
            </details>
        }
    }
}

/// A tag's face. On paper, its `numbers` lead to the notes at the foot.
pub fn mark_badge(kind: MarkKind, numbers: &[usize]) -> Html {
    let class = match kind {
        MarkKind::Sourced | MarkKind::Reading => "badge",
        MarkKind::Example => "badge example",
        MarkKind::Yours | MarkKind::House | MarkKind::Scenario => "badge yours",
    };
    let numbers: Vec<String> = numbers.iter().map(usize::to_string).collect();
    html! { <span {class} data-number={numbers.join(", ")}>{ kind.label() }</span> }
}

/// A mark's note, and whom it credits.
pub fn mark_note(mark: &Mark) -> Html {
    let source = if mark.source.is_empty() { &mark.url } else { &mark.source };
    // A browser would not break an address at its slashes.
    let name = html! { for part in source.split_inclusive('/') { { part }<wbr /> } };
    html! {
        <>
            <span>{ &*mark.text }</span>
            if !source.is_empty() {
                <span class="credit">
                    { " Source: " }
                    if mark.url.is_empty() {
                        { name }
                    } else {
                        <a href={mark.url.clone()} target="_blank" rel="noopener noreferrer">{ name }</a>
                    }
                </span>
            }
        </>
    }
}
