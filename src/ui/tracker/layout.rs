//! A game's page as it is drawn: its head, the roster, the latest result, the turn's buttons, and any panel.

use std::rc::Rc;

use yew::prelude::*;

use super::bag::bag_bar;
use super::dock::{outcome, turn_bar};
use super::head::head;
use super::message::{Message, Panel};
use super::panels::open_panel;
use super::roster::Roster;
use super::scenario::stale_notice;
use super::scene::{Scene, Screen};
use super::sharing::merge_notices;
use super::state::{Presence, Tracker};
use crate::game::Board;
use crate::rules::wording;
use crate::store::{Kept, OpenError};
use crate::ui::Route;
use crate::ui::components::{button, h1, h2, link_button, primary_button, problem, system_warnings};
use crate::ui::events::send;

pub fn layout(tracker: &Tracker, on_message: &Callback<Message>) -> Html {
    if tracker.presence != Presence::Listed {
        return gone(tracker, on_message);
    }
    let (game, screen) = (tracker.game(), tracker.screen);
    let is_wide = screen == Screen::Wide;
    let scene = tracker.system.as_ref().map(|system| Scene {
        rules: system.rules.clone(),
        board: game.board().clone(),
        disputed: Rc::new(game.disputed_rows()),
        side: tracker.view.side,
        on_message: on_message.clone(),
    });
    let open = tracker.panel.as_ref().filter(|_| is_wide).and_then(Panel::subject);
    let roster = match &scene {
        Ok(scene) => html! { <Roster scene={scene.clone()} view={tracker.view.clone()} {screen} {open} /> },
        Err(error) => without_rules(game.board(), error),
    };
    let scene = scene.ok();
    html! {
        <main class={classes!("game", is_wide.then_some("wide"))}>
            { head(tracker, scene.as_ref(), on_message) }
            { warnings(tracker, scene.as_ref()) }
            { roster }
            if let Some(scene) = &scene {
                { outcome(tracker, scene) }
            }
            <div class="game-foot">
                if tracker.kept == Kept::InMemory {
                    { not_saved(on_message) }
                }
                if let Some(scene) = &scene {
                    { bag_bar(scene) }
                    { turn_bar(scene, game, screen) }
                }
            </div>
            { open_panel(tracker, scene, on_message) }
        </main>
    }
}

fn warnings(tracker: &Tracker, scene: Option<&Scene>) -> Html {
    html! {
        <div class="game-warnings">
            if tracker.game().heading.copy {
                <small>
                    { "This is a copy, which was recovered from a damaged save. The original was left as it stood." }
                </small>
            }
            if let Ok(system) = &tracker.system {
                { system_warnings(system) }
            }
            if let Some(scene) = scene {
                { stale_notice(scene) }
                { merge_notices(scene, tracker.game()) }
            }
        </div>
    }
}

fn not_saved(on_message: &Callback<Message>) -> Html {
    html! {
        <div class="notice problem unsaved" role="alert">
            <span>
                { "Not saved: this browser’s storage is full or blocked. " }
                { "Play on, but export the game before the page is closed, which a phone may do without asking." }
            </span>
            { button("Export", send(on_message, Message::Export)) }
        </div>
    }
}

/// The page of a game that has been deleted or erased, and the way to bring it back.
fn gone(tracker: &Tracker, on_message: &Callback<Message>) -> Html {
    let (fate, undo) = match tracker.presence {
        Presence::Erased => (
            "This game was erased in another tab. It is gone for good once you leave this page.",
            "Keep it after all",
        ),
        _ if tracker.kept == Kept::InMemory => (
            "This game is deleted, but that is not saved, since this browser’s storage is full or blocked. \
             To free its room, erase it under “Deleted games”.",
            "Undo the deletion",
        ),
        _ => {
            ("This game is deleted. It stays under “Deleted games” until you erase it.", "Undo the deletion")
        }
    };
    html! {
        <main class="page">
            { h1(&tracker.game().board().isolate_names(&tracker.game().title())) }
            <p class="notice" role="status">{ fate }</p>
            <p class="buttons">
                { primary_button(undo, send(on_message, Message::Restore)) }
                { link_button("All games", &Route::Games) }
            </p>
        </main>
    }
}

/// Every unit's stored values, where the game's pack can't be had.
fn without_rules(board: &Board, error: &OpenError) -> Html {
    // A game's system can't have been mistyped, so no other is suggested.
    let why = match error {
        OpenError::Unknown(unknown) => unknown.cause(),
        other => other.brief(),
    };
    let message = format!(
        "This game’s rules are not here. {} Nothing is lost, and play can go on once the pack is added.",
        wording::capital(&why)
    );
    html! {
        <div class="without-rules">
            { problem(&message) }
            <p>{ link_button("Open the pack", &Route::Open) }</p>
            for &side in board.sides() {
                <>
                    { h2(&wording::isolated(board.name(side))) }
                    <ul class="lines">
                        for unit in board.units_of(side) {
                            <li>{ format!("{}: {}", wording::isolated(board.name(unit)), board.unread_fields(None, unit).join(", ")) }</li>
                        }
                    </ul>
                </>
            }
        </div>
    }
}
