//! Choosing the sides and formations that "Mine" shows.

use yew::prelude::*;

use super::frame::Frame;
use crate::game::Formation;
use crate::rules::wording::isolated;
use crate::store::{GameView, ViewChange};
use crate::ui::components::tick;
use crate::ui::tracker::message::Message;
use crate::ui::tracker::scene::Scene;

pub fn choose_mine(scene: &Scene, view: &GameView) -> Html {
    let foot = html! {
        <div class="buttons">
            { scene.done_button() }
        </div>
    };
    html! {
        <Frame key="mine" title="Which are yours?" {foot}>
            <div class="stack">
                <p class="lede">
                    { "Tick the formations that you command, or a whole side. " }
                    { "“Mine” then shows only those on this device, and a second tap on it shows them all again." }
                </p>
                <ul class="chain">
                    { for scene.board.sides().iter().map(|side| choice(scene, view, Formation::whole(*side))) }
                </ul>
            </div>
        </Frame>
    }
}

/// A formation's tick, over those of the formations inside it.
fn choice(scene: &Scene, view: &GameView, formation: Formation) -> Html {
    let board = &scene.board;
    let inner = board.formations_in(&formation);
    let label = isolated(board.formation_name(&formation));
    let hint = board.commander(&formation).map(|unit| isolated(board.name(unit)));
    let ticked = view.mine().contains(&formation);
    let on_change =
        scene.on_message.reform(move |_| Message::View(ViewChange::ToggleMine(formation.clone())));
    html! {
        <li>
            { tick(&label, hint.as_deref(), ticked, &on_change) }
            if !inner.is_empty() {
                <ul class="chain">{ for inner.into_iter().map(|inner| choice(scene, view, inner)) }</ul>
            }
        </li>
    }
}
