//! The tests that are due, at the foot of a panel, where their coming and going moves no control.

use yew::prelude::*;

use crate::game::{DueTest, Move, UnitOrSide};
use crate::rules::ActionIndex;
use crate::ui::tracker::buttons::sign_button;
use crate::ui::tracker::message::Message;
use crate::ui::tracker::scene::Scene;

/// Each has its causes and can be dismissed, and leads to its test unless that is the `open` one.
pub fn due_tests(scene: &Scene, who: UnitOrSide, open: Option<ActionIndex>) -> Html {
    let flag = |DueTest { action, why, times }| {
        let label = &scene.rules.actions[action].def.label;
        let heading =
            if times > 1 { format!("{label} due {times} times: ") } else { format!("{label} due: ") };
        let on_dismiss = scene.play(Move::Dismiss { from: vec![who], action });
        let words = html! { <><b>{ heading }</b>{ &*why }</> };
        html! {
            <div class="owed">
                if open == Some(action) {
                    <p>{ words }</p>
                } else {
                    <button type="button" onclick={scene.send(Message::OpenTest(who, action))}>{ words }</button>
                }
                { sign_button("×", &format!("Dismiss {label}: {}", scene.board.name(who)), Some(on_dismiss)) }
            </div>
        }
    };
    let due = scene.board.due_tests(&scene.rules, who);
    html! { <div class="due-tests" aria-live="polite">{ for due.into_iter().map(flag) }</div> }
}
