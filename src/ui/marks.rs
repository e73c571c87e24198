//! The small tags that say where a fact comes from.

use yew::prelude::*;

use super::parts::{all, group, link, plain, text, with};
use crate::rules::{Mark, MarkKind};

/// A tag for each mark, which opens its note with no script.
pub fn tags(marks: &[Mark]) -> Html {
    all(marks.iter().map(tag).collect())
}

fn tag(mark: &Mark) -> Html {
    let summary = group("summary", "", vec![badge(mark)]);
    group("details", "mark", vec![summary, group("div", "mark-note", vec![note(mark)])])
}

/// The tag's face. On paper, its number leads to the note at the foot.
pub fn badge(mark: &Mark) -> Html {
    let class = match mark.kind {
        MarkKind::Sourced | MarkKind::Reading => "badge",
        MarkKind::Example => "badge example",
        MarkKind::Yours | MarkKind::House => "badge yours",
    };
    let number = if mark.number == 0 { String::new() } else { mark.number.to_string() };
    with(text("span", class, mark.kind.label()), "data-number", &number)
}

/// The note, and whom it credits.
pub fn note(mark: &Mark) -> Html {
    let name = if mark.source.is_empty() { &mark.url } else { &mark.source };
    let credit = match &*mark.url {
        "" => plain(name),
        url => with(with(link("", url, plain(name)), "target", "_blank"), "rel", "noopener noreferrer"),
    };
    let credit = if name.is_empty() {
        Html::default()
    } else {
        group("span", "credit", vec![plain(" Source: "), credit])
    };
    all(vec![text("span", "", &mark.text), credit])
}
