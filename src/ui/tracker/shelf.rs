//! The list of games, and the way to a new one.

use yew::prelude::*;

use super::game_hash;
use super::pieces::counted;
use crate::data::{Data, Text};
use crate::platform::location::{self, Listener};
use crate::platform::{catalogue, files, preferences, saves};
use crate::ui::parts::{
    all, brief, button, disclosure, group, keyed, link, plain, problem, send, tag, text, text_if_any, with,
};

#[derive(PartialEq, Properties)]
pub struct ShelfProps {
    /// On the way to a new game: its system, or empty while that is still to be picked.
    pub system: Option<AttrValue>,
}

#[derive(Clone)]
pub enum Step {
    Start(Text),
    Delete(Text, bool),
    /// Asks first, and erases when it is sent again.
    Erase(Text),
    Export,
    Import(Result<Vec<u8>, String>),
    Refresh,
}

pub struct Shelf {
    systems: Vec<Data>,
    /// The game that has just been deleted.
    deleted: Option<Text>,
    erasing: Option<Text>,
    said: Result<Vec<String>, String>,
    _other_tabs: Listener,
}

impl Component for Shelf {
    type Message = Step;
    type Properties = ShelfProps;

    fn create(context: &Context<Self>) -> Self {
        let (system, link) = (context.props().system.as_deref(), context.link().clone());
        location::set_title(if system.is_some() { "New game" } else { "Games" });
        // With no game of the system to go on with, there is nothing to ask.
        if let Some(system) = system.filter(|system| !system.is_empty() && games_of(system).is_empty()) {
            link.send_message(Step::Start(system.into()));
        }
        let _other_tabs = Listener::new("storage", Box::new(move |_| link.send_message(Step::Refresh)));
        Shelf {
            systems: catalogue::systems(),
            deleted: None,
            erasing: None,
            said: Ok(Vec::new()),
            _other_tabs,
        }
    }

    fn update(&mut self, _: &Context<Self>, step: Step) -> bool {
        if matches!(step, Step::Refresh) {
            return true;
        }
        let asked = self.erasing.take();
        (self.deleted, self.said) = (None, Ok(Vec::new()));
        match step {
            Step::Start(system) => match catalogue::rules(&system) {
                Ok(rules) => location::redirect(&game_hash(&saves::create(&rules))),
                Err(why) => self.said = Err(brief(&why).into()),
            },
            Step::Delete(id, deleted) => {
                saves::set_deleted(&id, deleted);
                self.deleted = deleted.then_some(id);
            }
            Step::Erase(id) if asked.as_ref() == Some(&id) => saves::erase(&id),
            Step::Erase(id) => self.erasing = Some(id),
            Step::Export => saves::export(None),
            Step::Import(file) => {
                let text = file.and_then(|bytes| {
                    String::from_utf8(bytes).map_err(|_| "This is not a file of Steady games.".into())
                });
                self.said = text.and_then(|text| saves::import(&text)).map(|imported| imported.notes);
                self.systems = catalogue::systems();
            }
            Step::Refresh => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let to = context.link().callback(|step| step);
        let mut said = match &self.said {
            Ok(notes) => notes.iter().map(|note| text("p", "notice", note)).collect(),
            Err(why) => vec![problem(why)],
        };
        said.extend(self.deleted.iter().map(|id| {
            group(
                "div",
                "notice unsaved",
                vec![
                    text("span", "", "The game is deleted."),
                    step(&to, "Undo", Step::Delete(id.clone(), false)),
                ],
            )
        }));
        let (title, body) = match context.props().system.as_deref() {
            None => ("Games", self.list(&to)),
            Some("") => ("New game", self.picker(&to)),
            Some(system) => {
                let start = button(
                    "button primary",
                    plain("Start a new game"),
                    send(&to, Step::Start(system.into())),
                );
                let games = games_of(system).iter().map(|id| self.entry(id, &to)).collect();
                ("Track a game", all(vec![tag("p", "", start), group("ul", "games", games)]))
            }
        };
        group(
            "main",
            "page",
            vec![text("h1", "", title), with(group("div", "", said), "role", "status"), body],
        )
    }
}

fn games_of(system: &str) -> Vec<String> {
    let is_wanted =
        |id: &String| saves::open(id).is_ok_and(|save| *save.borrow().game.heading.system == *system);
    saves::ids().into_iter().filter(|id| !saves::is_deleted(id) && is_wanted(id)).collect()
}

fn step(to: &Callback<Step>, label: &str, step: Step) -> Html {
    button("button", plain(label), send(to, step))
}

/// Why a save can't be opened, and the way to a copy of it.
pub fn unreadable(id: &str, why: &str) -> Html {
    let id = id.to_string();
    let download =
        button("button", plain("Download the save"), Callback::from(move |_| saves::download_raw(&id)));
    let words = format!("This save can’t be opened: {why}. It is kept untouched.");
    group("div", "notice problem unsaved", vec![text("span", "", &words), download])
}

impl Shelf {
    fn list(&self, to: &Callback<Step>) -> Html {
        let (mut games, mut deleted) = (Vec::new(), Vec::new());
        for id in saves::ids() {
            let list = if saves::is_deleted(&id) { &mut deleted } else { &mut games };
            list.push(self.entry(&id, to));
        }
        let done = to.reform(Step::Import);
        let onchange = Callback::from(move |event: Event| {
            files::read_picked(&event, saves::MAX_FILE_BYTES, done.clone())
        });
        let import = group(
            "label",
            "button picks-file",
            vec![plain("Import a file"), html! { <input type="file" {onchange} /> }],
        );
        let lede =
            "A game remembers every unit’s state, runs the turns, and is saved in this browser at each tap.";
        all(vec![
            text("p", "lede", lede),
            tag("p", "", link("button primary", "#/games/new", plain("New game"))),
            group("ul", "games", games),
            group("p", "buttons", vec![step(to, "Export everything", Step::Export), import]),
            if deleted.is_empty() {
                Html::default()
            } else {
                disclosure("fold", "Deleted games", group("ul", "games", deleted))
            },
        ])
    }

    fn entry(&self, id: &str, to: &Callback<Step>) -> Html {
        let (title, card) = match saves::open(id) {
            Err(why) => ("the save".into(), unreadable(id, &why)),
            Ok(save) => {
                let save = save.borrow();
                let (game, board) = (&save.game, save.game.board());
                let system =
                    self.systems.iter().find(|system| *system.get("id").text() == *game.heading.system);
                let system = system.map_or(&*game.heading.system, |system| system.get("name").text());
                let sides: Vec<&str> = board.sides().iter().map(|side| board.name(*side)).collect();
                let (units, turn) = (counted(board.units().len(), "unit"), board.turn());
                let parts = vec![
                    text("b", "", &game.title()),
                    text("small", "", &game.heading.started),
                    text_if_any("span", "", if game.title() == system { "" } else { system }),
                    text("span", "", &format!("{} · {units} · turn {turn}", sides.join(" v "))),
                    text_if_any(
                        "span",
                        "at-risk",
                        if save.is_at_risk() {
                            "Not saved: storage is full or blocked. Export it."
                        } else {
                            ""
                        },
                    ),
                ];
                (game.title(), link("", &game_hash(id), all(parts)))
            }
        };
        let act = |label: &str, message: Step| {
            with(step(to, label, message), "aria-label", &format!("{label}: {title}"))
        };
        let buttons = match (saves::is_deleted(id), self.erasing.as_deref() == Some(id)) {
            (false, _) => vec![act("Delete", Step::Delete(id.into(), true))],
            (true, false) => {
                vec![act("Restore", Step::Delete(id.into(), false)), act("Erase", Step::Erase(id.into()))]
            }
            // The second button stands where the first did not, so a double tap can't erase.
            (true, true) => vec![
                act("Erase for good", Step::Erase(id.into())),
                act("Keep", Step::Delete(id.into(), true)),
            ],
        };
        keyed(id, group("li", "", vec![tag("div", "systems", card), group("div", "game-ways", buttons)]))
    }

    fn picker(&self, to: &Callback<Step>) -> Html {
        let known = [preferences::pinned(), preferences::recent()].concat();
        let mut shelves: Vec<(&str, Vec<Html>)> = vec![("Pinned and recent", Vec::new())];
        for system in &self.systems {
            let (id, period) = (system.get("id").text(), system.get("period").text());
            let start = step(to, system.get("name").text(), Step::Start(id.into()));
            if known.iter().any(|known| known == id) {
                shelves[0].1.push(start.clone());
            }
            match shelves.iter_mut().find(|(title, _)| *title == period) {
                Some((_, shelf)) => shelf.push(start),
                None => shelves.push((period, vec![start])),
            }
        }
        let shelves = shelves.into_iter().filter(|(_, shelf)| !shelf.is_empty());
        let shelves = shelves.map(|(title, shelf)| {
            group("section", "shelf", vec![text_if_any("h2", "", title), group("div", "buttons", shelf)])
        });
        all([text("p", "lede", "Which rules?")].into_iter().chain(shelves).collect())
    }
}
