//! The dock itself.

use yew::prelude::*;

use super::news::news;
use crate::game::{Event, Game, Move, UnitId};
use crate::rules::Action;
use crate::rules::wording::{capital, counted};
use crate::ui::tracker::buttons::SignButton;
use crate::ui::tracker::message::{Message, News};
use crate::ui::tracker::scene::Scene;

pub fn dock(scene: &Scene, game: &Game, latest: Option<&News>) -> Html {
    let Scene { rules, board, side, .. } = scene;
    let mut with_tests_due = board.units_of(*side);
    with_tests_due.retain(|unit| !board.due_tests(rules, *unit).is_empty());
    html! {
        <>
            <div class="outcome" role="status" tabindex="-1">
                if let Some(latest) = latest {
                    // Each event's news is drawn afresh, so that its dice tumble and it is announced.
                    <div key={game.events().len()} class="news">
                        <SignButton sign="×" name="Close the result" onclick={scene.send(Message::ClearNews)} />
                        { news(scene, latest, game.undoable()) }
                    </div>
                }
            </div>
            <div>{ for rules.actions.iter().map(|action| due_for_several(scene, action, &with_tests_due)) }</div>
            { turn_bar(scene, game) }
        </>
    }
}

/// A strip for a test that is due for two or more of these units.
fn due_for_several(scene: &Scene, action: &Action, units: &[UnitId]) -> Html {
    let due: Vec<UnitId> = units.iter().copied().filter(|unit| scene.board.is_due(*unit, action)).collect();
    if due.len() < 2 {
        return Html::default();
    }
    let label = capital(&action.def.label);
    let words = format!("{label} due for {}: test all", counted(due.len(), scene.rules.unit_noun()));
    let dismiss =
        Move::Dismiss { from: due.iter().map(|unit| (*unit).into()).collect(), action: action.index };
    html! {
        <div class="owed">
            <button type="button" onclick={scene.send(Message::OpenTestForSeveral { picked: due, action: Some(action.index) })}>
                { words }
            </button>
            <SignButton sign="×" name={format!("Dismiss {label} for all")} onclick={scene.play(dismiss)} />
        </div>
    }
}

fn turn_bar(scene: &Scene, game: &Game) -> Html {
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
    html! {
        <div class="turn-bar">
            { step("Undo", game.undoable(), Message::Undo) }
            { step("Redo", game.redoable(), Message::Redo) }
            <button type="button" class="button end" onclick={scene.send(Message::EndPhase)}>
                <b>{ if board.next_clock(rules).phase > 0 { "End phase" } else { "End turn" } }</b>
                { " " }
                <small>{ scene.shown_clock(board.clock(rules)) }</small>
            </button>
        </div>
    }
}
