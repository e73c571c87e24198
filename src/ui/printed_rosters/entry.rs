//! A value as it is printed: a rating, a box to tick, words to ring or a row of boxes.

use yew::prelude::*;

use crate::game::roster::printed::{Entry, Subject, Track};
use crate::rules::wording;

/// What an entry is of, as a column's heading or as the words before it.
pub fn label(subject: &Subject) -> Html {
    html! {
        <span class="of">
            <bdi>{ subject.label() }</bdi>
            if subject.counts_down() {
                <small>{ " (cross off as lost)" }</small>
            }
        </span>
    }
}

/// An entry with its label, which the style sheet hides under a column's heading.
pub fn labelled(subject: &Subject, entry: &Entry) -> Html {
    html! {
        <span class={classes!("entry", matches!(entry, Entry::Tick(_)).then_some("box-first"))}>
            { label(subject) }
            { " " }
            { value(entry) }
        </span>
    }
}

/// Entries that run on in a line.
pub fn in_line(entries: &[(Subject, Entry)]) -> Html {
    html! {
        <div class="entries">
            for (subject, entry) in entries {
                { labelled(subject, entry) }
            }
        </div>
    }
}

fn value(entry: &Entry) -> Html {
    match entry {
        Entry::Rating(text) => html! { <b>{ text }</b> },
        Entry::Tick(is_ticked) => html! {
            <span class="boxes-to-tick" role="img" aria-label={if *is_ticked { "Yes" } else { "No" }}>
                <i class={classes!(is_ticked.then_some("ticked"))} />
            </span>
        },
        Entry::Ring { options, ringed } => html! {
            <span class="to-ring" role="img" aria-label={options.get(*ringed).cloned()}>
                for (index, option) in options.iter().enumerate() {
                    <span class={classes!((index == *ringed).then_some("ringed"))}>{ option }</span>
                }
            </span>
        },
        Entry::Track(track) => boxes(*track),
        Entry::Figure(count) => html! { <b class="write-in">{ wording::number(*count) }</b> },
    }
}

fn boxes(track: Track) -> Html {
    let Track { boxes, ticked, is_open_ended } = track;
    let in_words = if is_open_ended { ticked.to_string() } else { format!("{ticked} of {boxes}") };
    html! {
        <span class={classes!("boxes-to-tick", is_open_ended.then_some("open-ended"))} role="img" aria-label={in_words}>
            for group in track.groups() {
                <span>
                    for number in group {
                        <i class={classes!((number < ticked).then_some("ticked"))} />
                    }
                </span>
            }
        </span>
    }
}
