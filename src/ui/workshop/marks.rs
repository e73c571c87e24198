//! The small tags that say where a fact comes from.

use yew::prelude::*;

use crate::rules::{Mark, MarkKind};
use crate::ui::parts::{all, group, link, plain, tag, text, with};

/// A tag for each kind of mark, which opens its notes with no script.
pub fn tags(marks: &[Mark]) -> Html {
    let mut tags = Vec::new();
    for (index, first) in marks.iter().enumerate() {
        if marks[..index].iter().all(|earlier| earlier.kind != first.kind) {
            let alike = || marks.iter().filter(|mark| mark.kind == first.kind);
            let numbers: Vec<String> = alike().filter_map(|mark| Some(mark.number?.to_string())).collect();
            let summary = tag("summary", "", with(badge(first), "data-number", &numbers.join(", ")));
            let notes = alike().map(|mark| tag("div", "mark-note", note(mark)));
            tags.push(group("details", "mark", [summary].into_iter().chain(notes).collect()));
        }
    }
    all(tags)
}

/// The tag's face. On paper, its number leads to the note at the foot.
pub fn badge(mark: &Mark) -> Html {
    let class = match mark.kind {
        MarkKind::Sourced | MarkKind::Reading => "badge",
        MarkKind::Example => "badge example",
        MarkKind::Yours | MarkKind::House => "badge yours",
    };
    let number = mark.number.map(|number| number.to_string()).unwrap_or_default();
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
