//! The strips that offer a test to all who have it due.

use yew::prelude::*;

use crate::game::{Move, UnitId};
use crate::rules::Action;
use crate::rules::wording::{capital, counted, isolated};
use crate::ui::tracker::buttons::sign_button;
use crate::ui::tracker::message::Message;
use crate::ui::tracker::scene::Scene;

/// A strip for each test that is due for two or more of these units. Each formation's test has one of its own.
pub fn strips(scene: &Scene, units: &[UnitId]) -> Html {
    let board = &scene.board;
    let mut strips = Vec::new();
    for action in &scene.rules.actions {
        let due: Vec<UnitId> = units.iter().copied().filter(|unit| board.is_due(*unit, action)).collect();
        let together =
            due.chunk_by(|a, b| !action.is_for_formations() || board.place_of(*a) == board.place_of(*b));
        strips.extend(together.filter(|due| due.len() > 1).map(|due| strip(scene, action, due.to_vec())));
    }
    html! { <div class="strips">{ for strips }</div> }
}

fn strip(scene: &Scene, action: &Action, due: Vec<UnitId>) -> Html {
    let label = capital(&action.def.label);
    let (key, whom, how_many) = match scene.board.formation_taking(due[0].into(), action) {
        Some(formation) => {
            (format!("{} {}", action.id(), due[0]), format!(": {}", isolated(formation)), String::new())
        }
        None => (
            action.id().into(),
            ": test all".into(),
            format!(" due for {}", counted(due.len(), scene.rules.unit_noun())),
        ),
    };
    let dismiss =
        Move::Dismiss { from: due.iter().map(|unit| (*unit).into()).collect(), action: action.index };
    html! {
        <div {key} class="owed">
            <button type="button" onclick={scene.send(Message::OpenTestForSeveral { picked: due, action: Some(action.index) })}>
                { &label }<span>{ how_many }</span>{ whom }
            </button>
            { sign_button("×", &format!("Dismiss {label} for all"), Some(scene.play(dismiss))) }
        </div>
    }
}
