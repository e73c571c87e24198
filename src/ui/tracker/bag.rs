//! The bag that says who acts next: its bar under the roster, and its panel.

use yew::prelude::*;

use super::buttons::{Step, button_or_off, control, stepper};
use super::message::{Message, Panel};
use super::panels::frame::Frame;
use super::scene::Scene;
use crate::game::{Move, Tokens};
use crate::rules::wording::isolated;
use crate::ui::components::lede;

/// The latest draw and what is left, beside the button for the next draw.
pub fn bag_bar(scene: &Scene) -> Html {
    let Scene { rules, board, .. } = scene;
    let Some(bag) = rules.pack.bag.as_ref().filter(|_| !board.is_scenario()) else { return Html::default() };
    let kinds = board.bag(rules);
    let left: usize = kinds.iter().map(Tokens::left).sum();
    let latest = kinds.iter().find(|kind| board.latest_draw() == Some(&kind.id));
    let contents = match &kinds[..] {
        [] => "Empty, as nothing is in play".into(),
        _ if left == 0 => "Empty. End the turn to refill it".into(),
        few @ ([_] | [_, _] | [_, _, _]) => {
            let counts = few.iter().map(|kind| format!("{} {}", isolated(&kind.name), kind.left()));
            format!("Left: {}", Vec::from_iter(counts).join(", "))
        }
        _ => format!("{left} left"),
    };
    html! {
        <div class="bag-bar">
            <button type="button" class="button contents" onclick={scene.send(Message::Open(Panel::Bag))}>
                <b aria-live="polite">{ latest.map_or_else(|| bag.label.to_string(), |kind| board.isolate_names(&kind.meaning)) }</b>
                { " " }
                <small>{ contents }</small>
            </button>
            { button_or_off(&format!("Draw a {}", bag.token_noun()), (left > 0).then(|| scene.send(Message::DrawFromBag))) }
        </div>
    }
}

/// A stepper for each kind, for a club that draws from a real bag, or a rule that puts one back.
pub fn bag_panel(scene: &Scene) -> Html {
    let Scene { rules, board, .. } = scene;
    let Some(bag) = &rules.pack.bag else { return Html::default() };
    let row = |kind: Tokens| {
        let draw = Step {
            name: format!("Draw one for {}", kind.name),
            onclick: (kind.left() > 0).then(|| scene.play(Move::Draw(kind.id.clone()))),
        };
        let put_back = Step {
            name: format!("Put one back for {}", kind.name),
            onclick: (kind.drawn > 0).then(|| scene.play(Move::PutBack(kind.id.clone()))),
        };
        control(
            &board.isolate_names(&kind.name),
            stepper(&format!("{} of {} left", kind.left(), kind.count), draw, put_back),
        )
    };
    html! {
        <Frame key="bag" title={bag.label.clone()} foot={html! { <div class="buttons">{ scene.done_button() }</div> }}>
            <div class="stack">
                { lede("If you draw from a real bag, tap − for what came out. Tap + to put one back.") }
                { for board.bag(rules).into_iter().map(row) }
            </div>
        </Frame>
    }
}
