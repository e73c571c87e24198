//! A game's page as it is drawn: the heading, the roster, the dock, and any panel over them.

use yew::prelude::*;

use super::page::GamePage;
use super::pieces::{plural, sign};
use super::roster::Roster;
use super::shelf::unreadable;
use super::{
    Msg, News, Panel, Scene, Sheet, add, dock, edit, ending, log, settings, several_view, tap, test,
};
use crate::game::{Game, UnitOrSide};
use crate::platform::saves;
use crate::rules::wording;
use crate::ui::parts::{
    all, brief, group, keyed, link, named, plain, problem, send, tag, text, text_if_any, toggle, with,
};

impl GamePage {
    pub(super) fn draw(&self, id: &str) -> Html {
        let to = &self.send;
        let to_games = link("button", "#/games", plain("All games"));
        let save = match &self.save {
            Ok(save) => save.borrow(),
            Err(why) => {
                let what = if saves::ids().iter().any(|known| known == id) {
                    unreadable(id, why)
                } else {
                    problem(
                        "There is no such game in this browser. A game moves to another device as a file.",
                    )
                };
                return group(
                    "main",
                    "page",
                    vec![text("h1", "", "This game can’t be opened"), what, tag("p", "", to_games)],
                );
            }
        };
        let game = &save.game;
        if self.deleted {
            let ways = group(
                "p",
                "buttons",
                vec![tap("button primary", "Undo the deletion", to, Msg::Delete(false)), to_games],
            );
            let said = with(
                text(
                    "p",
                    "notice",
                    "This game is deleted. It stays under “Deleted games” until you erase it.",
                ),
                "role",
                "status",
            );
            return group("main", "page", vec![text("h1", "", &game.title()), said, ways]);
        }

        let scene = self.rules.as_ref().ok().map(|rules| Scene {
            rules,
            game,
            board: game.board(),
            side: self.side.unwrap_or(game.board().first_side()),
            own_dice: self.own_dice,
            send: to,
        });
        let second = if scene.is_some() {
            tap("button", "Game", to, Msg::Show(Panel::Settings))
        } else {
            tap("button", "Export", to, Msg::Export)
        };
        let head = vec![
            text("h1", "title", &game.title()),
            tap("button", "Log", to, Msg::Show(Panel::Log(log::PAGE))),
            second,
        ];
        let at_risk = if save.is_at_risk() {
            let words = "Not saved: this browser’s storage is full or blocked. Play on, but export the game before you close the page.";
            with(
                group(
                    "div",
                    "notice problem unsaved",
                    vec![text("span", "", words), tap("button", "Export", to, Msg::Export)],
                ),
                "role",
                "alert",
            )
        } else {
            Html::default()
        };
        let is_open = !matches!(self.panel, Panel::None);
        let (body, foot) = match &scene {
            Some(scene) => {
                (self.roster(scene), dock::view(scene, if is_open { &News::None } else { &self.news }))
            }
            None => (self.without_rules(game), Html::default()),
        };
        let copy = if game.heading.copy {
            "Two tabs went different ways, so this one was kept as a game of its own."
        } else {
            ""
        };
        let body = vec![group("div", "game-head", head), text_if_any("small", "", copy), body];
        let layout = vec![group("div", "form-body", body), group("div", "dock", vec![at_risk, foot])];
        group(
            "main",
            "system game",
            vec![tag("div", "form", group("div", "form-layout", layout)), self.dialog(game, scene.as_ref())],
        )
    }

    fn roster(&self, scene: &Scene) -> Html {
        let Scene { rules, board, side, send: to, .. } = *scene;
        let tabs = board.sides().iter().map(|&own| {
            let rows = board.units().iter().copied().map(UnitOrSide::Unit).chain([own.into()]);
            let due = rows
                .filter(|row| board.side_of(*row) == own && !board.due_tests(rules, *row).is_empty())
                .count();
            let due =
                if due == 0 { Html::default() } else { text("span", "due-count", &format!("{due} due")) };
            toggle(
                "chip",
                all(vec![text("span", "", board.name(own)), plain(" "), due]),
                own == side,
                send(to, Msg::Side(own)),
            )
        });
        let tools = vec![
            tap(
                "button",
                &format!("Add {}", plural(rules.unit_noun())),
                to,
                Msg::Show(Panel::Add(add::Order::default())),
            ),
            tap("button", "Test several", to, Msg::Several { rows: Vec::new(), action: None }),
        ];
        all(vec![
            named(group("div", "chips sides", tabs.collect()), "Side"),
            group("div", "tools", tools),
            html! { <Roster rules={rules.clone()} board={board.clone()} {side} expanded={self.expanded} show_out={self.show_out} send={to.clone()} /> },
        ])
    }

    /// Every unit's stored values, where the game's pack can't be had.
    fn without_rules(&self, game: &Game) -> Html {
        let why = self.rules.as_ref().err().and_then(|why| why.split(" Did you").next().map(brief));
        let why = wording::capital(why.unwrap_or_default());
        let mut parts = vec![
            problem(&format!(
                "This game’s rules are not here. {why} Nothing is lost, and play can go on once the pack is added."
            )),
            tag("p", "", link("button", "#/open", plain("Open the pack"))),
        ];
        let board = game.board();
        for &side in board.sides() {
            let line = |unit| {
                text(
                    "li",
                    "",
                    &format!("{}: {}", board.name(unit), board.unread_fields(None, unit).join(", ")),
                )
            };
            parts.extend([
                text("h2", "", board.name(side)),
                group("ul", "lines", board.units_of(side).into_iter().map(line).collect()),
            ]);
        }
        group("div", "", parts)
    }

    fn dialog(&self, game: &Game, scene: Option<&Scene>) -> Html {
        let to = &self.send;
        let sheet = match (&self.panel, scene) {
            (Panel::Log(length), _) => Some(log::view(game, *length, to)),
            (Panel::None, _) | (_, None) => None,
            (Panel::Add(order), Some(scene)) => Some(add::view(scene, order)),
            (Panel::Import, Some(scene)) => Some(super::import::view(scene)),
            (Panel::Test(testing), Some(scene)) => Some(test::view(scene, testing)),
            (Panel::Several(batch), Some(scene)) => Some(several_view::view(scene, batch)),
            (Panel::Edit(row), Some(scene)) => Some(edit::view(scene, *row)),
            (Panel::Ending(answers), Some(scene)) => Some(ending::view(scene, answers)),
            (Panel::Settings, Some(scene)) => Some(settings::view(scene)),
        };
        let content = sheet.map(|Sheet { title, body, foot }| {
            let heading = with(
                with(with(text("h2", "", &title), "id", "panel-title"), "tabindex", "-1"),
                "autofocus",
                "",
            );
            let head = group("div", "panel-head", vec![heading, sign("×", "Close", to, Some(Msg::Close))]);
            let said = match &self.news {
                News::Problem(words) => problem(words),
                News::Said(words) => text("p", "said", words),
                News::Event => text("p", "said", game.undoable().map_or("", |event| &event.label)),
                _ => Html::default(),
            };
            let foot = group("div", "dock", vec![with(tag("div", "", said), "role", "status"), foot]);
            all(vec![
                head,
                tag("div", "form", group("div", "form-layout", vec![group("div", "form-body", body), foot])),
            ])
        });
        // The page closes the dialog itself, so that the two never disagree.
        let oncancel = to.reform(|_: Event| Msg::Close);
        html! {
            <dialog class="panel" aria-labelledby="panel-title" ref={&self.overlay.dialog} {oncancel}>
                {keyed(if content.is_some() { "open" } else { "shut" }, content.unwrap_or_default())}
            </dialog>
        }
    }
}
