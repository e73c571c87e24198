//! The editor's page: the text and its faults, beside the form and sheet that it gives.

use std::fmt::Write;

use yew::prelude::*;

use super::Intent;
use super::editor::Editor;
use super::pieces::{
    action, any_problem, buttons, download, label, main_action, on_input, only_if, select, text_box, verbatim,
};
use crate::data::Fault;
use crate::platform::{catalogue, drafts, host};
use crate::rules::wording;
use crate::ui::Widget;
use crate::ui::parts::{all, button, disclosure, group, keyed, link, plain, send, tag, text, with};

impl Editor {
    pub fn draw(&self, intent: &Callback<Intent>) -> Html {
        let preview = self.rules.clone().map(|rules| {
            let stale = text("p", "notice", "This is the pack as it last stood without a fault.");
            let views = html! { <><Widget rules={rules.clone()} /><crate::ui::Sheet {rules} /></> };
            let preview =
                group("section", "club-preview", vec![only_if(!self.faults.is_empty(), stale), views]);
            with(preview, "aria-label", "Preview")
        });
        let writing = vec![
            label("pack-text", "The pack, in TOML"),
            self.text(intent),
            self.verdict(intent),
            self.tools(intent),
        ];
        let schema = link("", &format!("{}pack.schema.json", host::base()), plain("JSON Schema"));
        let pieces = vec![
            text("h1", "", "Pack editor"),
            text(
                "p",
                "lede",
                "One text gives a game’s sheet, forms, odds and tracker. It is kept as you type.",
            ),
            keyed(&self.id, self.shelf(intent)),
            group("div", "editor-panes", vec![group("div", "", writing), preview.unwrap_or_default()]),
            group(
                "p",
                "lede",
                vec![
                    plain("To write in your own editor, point it at the "),
                    schema,
                    plain(", and bring the file back with "),
                    link("", "#/open", plain("Open")),
                    plain("."),
                ],
            ),
        ];
        group("main", "page club editor", pieces)
    }

    /// The author's packs and drafts, and the way to start another.
    fn shelf(&self, intent: &Callback<Intent>) -> Html {
        let systems = catalogue::systems();
        let mut sources = vec![(String::new(), "A short template")];
        sources
            .extend(systems.iter().map(|system| (system.get("id").text().into(), system.get("name").text())));
        let start = vec![
            label("pack-source", "Start from"),
            select("pack-source", &sources, &self.source, on_input(intent, None)),
            action("Start a new pack", intent, Intent::Start),
        ];
        let ids = drafts::ids();
        let rows = ids.iter().map(|id| {
            let name = systems
                .iter()
                .find(|system| system.get("id").text() == id)
                .map(|system| system.get("name").text());
            let state = match (name, drafts::get(id)) {
                (None, _) => "Draft",
                (_, Some(_)) => "Saved, with changes in draft",
                _ => "Saved",
            };
            let content = all(vec![text("b", "", name.unwrap_or(id)), text("small", "", state)]);
            tag("li", "", link("", &format!("#/editor/{id}"), content))
        });
        let list = disclosure(
            "fold",
            &format!("Your systems and drafts ({})", ids.len()),
            group("ul", "club-topics", rows.collect()),
        );
        all(vec![group("div", "editor-start", start), list])
    }

    /// The box is as large as its text, and scrolls in a frame together with the line numbers.
    fn text(&self, intent: &Callback<Intent>) -> Html {
        let (mut numbers, mut rows, mut columns) = (String::new(), 0, 0);
        for line in self.draft.text.split('\n').take(20_000) {
            (rows, columns) = (rows + 1, columns.max(line.len()));
            let is_faulty = self.faults.0.iter().any(|fault| fault.line == Some(rows));
            let _ = writeln!(numbers, "{}{rows}", if is_faulty { "● " } else { "" });
        }
        let area = verbatim(text_box("textarea", "pack-text", &self.draft.text, on_input(intent, Some(0))));
        let area = with(
            with(area, "rows", &(rows.max(20) + 2).to_string()),
            "cols",
            &(columns.min(4100) + 4).to_string(),
        );
        let gutter = with(text("pre", "", &numbers), "aria-hidden", "true");
        tag("div", "editor-text", group("div", "", vec![gutter, with(area, "wrap", "off")]))
    }

    fn verdict(&self, intent: &Callback<Intent>) -> Html {
        let item = |fault: &Fault| {
            let words = plain(&wording::capital(&fault.to_string()));
            tag("li", "", button("", words, send(intent, Intent::Jump(fault.line.unwrap_or(1)))))
        };
        let verdict = match self.faults.is_empty() {
            true if self.is_saved() => {
                text("p", "editor-sound", "No faults. Saved, and in your list of systems.")
            }
            true => text("p", "editor-sound", "No faults."),
            false => group("ul", "editor-faults", self.faults.0.iter().map(item).collect()),
        };
        with(tag("div", "editor-verdict", verdict), "role", "status")
    }

    fn tools(&self, intent: &Callback<Intent>) -> Html {
        let (id, is_saved) = (&*self.id, self.is_saved());
        let written_id = self.rules.as_ref().map_or(id, |rules| rules.id());
        let replace = vec![
            text(
                "p",
                "",
                &format!(
                    "You already have a different system with the id “{written_id}”. Change the id to keep both, or replace it: its text is then kept as a draft."
                ),
            ),
            action("Replace it", intent, Intent::Replace),
        ];
        let clear = if is_saved {
            let cost = "Its text stays here as a draft. Its games and house rules are kept, but can’t be used until it is saved again.";
            ("Remove this system", cost, action("Remove it", intent, Intent::Remove(id.into())))
        } else {
            (
                "Discard this draft",
                "Whatever is not saved is gone for good.",
                action("Discard it", intent, Intent::Reset),
            )
        };
        all(vec![
            any_problem(&self.problem),
            only_if(self.would_replace, with(group("div", "notice", replace), "role", "alert")),
            buttons(vec![
                main_action("Save as my system", intent, Intent::Save),
                only_if(is_saved, link("button", &format!("#/s/{id}"), plain("Play it"))),
                only_if(is_saved, action("Share", intent, Intent::Share)),
                download("Download", format!("{written_id}.toml"), self.draft.text.clone()),
            ]),
            self.parcel.as_ref().map(|parcel| parcel.view(intent)).unwrap_or_default(),
            // Keyed, so that one tap can't land on the other question's button.
            keyed(
                &format!("{id} {}", clear.0),
                disclosure("fold", clear.0, all(vec![text("p", "", clear.1), clear.2])),
            ),
        ])
    }
}
