//! The log, the latest first, a page at a time.

use yew::prelude::*;

use super::{Msg, Panel, Sheet, tap};
use crate::game::{Game, LogEntry};
use crate::ui::parts::{all, group, text, text_if_any};

pub const PAGE: usize = 40;

pub fn view(game: &Game, length: usize, to: &Callback<Msg>) -> Sheet {
    let mut events = game.log().rev();
    let entries = events.by_ref().take(length).map(|LogEntry { event, is_undone, .. }| {
        let (struck, lines) = (is_undone, event.lines.iter().map(|line| text("p", "", line)));
        let words = vec![text("b", "", &event.label), all(lines.collect())];
        group(
            "li",
            "",
            vec![
                text_if_any("small", "", if struck { "Undone" } else { "" }),
                group(if struck { "del" } else { "div" }, "", words),
            ],
        )
    });
    let entries = group("ol", "game-log", entries.collect());
    let more = events.next().map(|_| tap("button", "Show earlier", to, Msg::Show(Panel::Log(length + PAGE))));
    let ways = vec![
        tap("button primary", "Copy the battle report", to, Msg::Report { as_file: false }),
        tap("button", "Save it", to, Msg::Report { as_file: true }),
    ];
    Sheet {
        title: "Log".into(),
        body: vec![entries, more.unwrap_or_default()],
        foot: group("div", "buttons", ways),
    }
}
