//! The buttons at the foot of a game's page.

use yew::prelude::*;

use crate::game::{Event, Game};
use crate::rules::wording::capital;
use crate::ui::components::button_of_class;
use crate::ui::tracker::message::Message;
use crate::ui::tracker::scene::{Scene, Screen};

pub fn turn_bar(scene: &Scene, game: &Game, screen: Screen) -> Html {
    let Scene { rules, board, .. } = scene;
    // With nothing to step to the button is off, though it keeps the keyboard's focus.
    let step = |word: &str, event: Option<&Event>, message| {
        html! {
            <button
                type="button"
                class="button"
                data-repeats=""
                aria-disabled={event.is_none().to_string()}
                onclick={event.map(|_| scene.send(message))}
            >
                <b>{ word }</b>
                { " " }
                if let Some(event) = event {
                    <small>{ board.isolate_names(&event.label) }</small>
                }
            </button>
        }
    };
    let (onward, standing) = match game.missed_endings().first() {
        Some(missed) => {
            let words = format!("{} missed {}", missed.who(board, rules), missed.name(board, rules));
            ("Catch up", capital(&board.isolate_names(&words)))
        }
        None if board.next_clock(rules).phase > 0 => ("End phase", scene.shown_clock(board.clock(rules))),
        None => ("End turn", scene.shown_clock(board.clock(rules))),
    };
    html! {
        <div class="turn-bar">
            { step("Undo", game.undoable(), Message::Undo) }
            { step("Redo", game.redoable(), Message::Redo) }
            if board.is_scenario() {
                <button type="button" class="button end" onclick={scene.send(Message::StartGame)}>
                    <b>{ "Start a game" }</b>
                    { " " }
                    <small>{ "This is a scenario: set it up here" }</small>
                </button>
            } else {
                if screen == Screen::Narrow {
                    { button_of_class("button several", "Test several", scene.send(Message::test_several())) }
                }
                <button type="button" class="button end" onclick={scene.send(Message::EndPhase)}>
                    <b>{ onward }</b>
                    { " " }
                    <small>{ standing }</small>
                </button>
            }
        </div>
    }
}
