//! Choosing the sides and formations that "Mine" shows.

use std::rc::Rc;

use yew::prelude::*;

use super::frame::Frame;
use crate::game::Formation;
use crate::rules::wording::isolated;
use crate::store::{GameView, ViewChange};
use crate::ui::components::Tick;
use crate::ui::tracker::message::Message;
use crate::ui::tracker::scene::Scene;

#[derive(PartialEq, Properties)]
pub struct ChooseMineProps {
    pub scene: Scene,
    pub view: Rc<GameView>,
}

#[component]
pub fn ChooseMine(ChooseMineProps { scene, view }: &ChooseMineProps) -> Html {
    let foot = html! {
        <div class="buttons">
            <button type="button" class="button primary" onclick={scene.send(Message::Close)}>{ "Done" }</button>
        </div>
    };
    html! {
        <Frame title="Which are yours?" {foot}>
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
    let hint = board.commander(&formation).map(|unit| AttrValue::from(isolated(board.name(unit))));
    let ticked = view.mine().contains(&formation);
    let on_change =
        scene.on_message.reform(move |_| Message::View(ViewChange::ToggleMine(formation.clone())));
    html! {
        <li>
            <Tick {label} {hint} {ticked} {on_change} />
            if !inner.is_empty() {
                <ul class="chain">{ for inner.into_iter().map(|inner| choice(scene, view, inner)) }</ul>
            }
        </li>
    }
}
