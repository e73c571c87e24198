//! The strips that offer a test to all who have it due.

use yew::prelude::*;

use crate::game::{Move, UnitId};
use crate::rules::Action;
use crate::rules::wording::{capital, counted};
use crate::ui::tracker::buttons::sign_button;
use crate::ui::tracker::message::Message;
use crate::ui::tracker::scene::Scene;

/// A strip for each test that is due for two or more of these units.
pub fn strips(scene: &Scene, units: &[UnitId]) -> Html {
    html! { <div class="strips">{ for scene.rules.actions.iter().filter_map(|action| strip(scene, action, units)) }</div> }
}

fn strip(scene: &Scene, action: &Action, units: &[UnitId]) -> Option<Html> {
    let due: Vec<UnitId> = units.iter().copied().filter(|unit| scene.board.is_due(*unit, action)).collect();
    if due.len() < 2 {
        return None;
    }
    let label = capital(&action.def.label);
    let for_whom = format!(" due for {}", counted(due.len(), scene.rules.unit_noun()));
    let dismiss =
        Move::Dismiss { from: due.iter().map(|unit| (*unit).into()).collect(), action: action.index };
    Some(html! {
        <div key={action.id()} class="owed">
            <button type="button" onclick={scene.send(Message::OpenTestForSeveral { picked: due, action: Some(action.index) })}>
                { &label }<span>{ for_whom }</span>{ ": test all" }
            </button>
            { sign_button("×", &format!("Dismiss {label} for all"), Some(scene.play(dismiss))) }
        </div>
    })
}
