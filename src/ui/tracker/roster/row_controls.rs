//! What opens from a unit's name: its states and tallies, every action, and the way to the rest.

use yew::prelude::*;

use super::fields::{changes_in_play, highest_value};
use crate::game::{Direction, Move, UnitId, UnitOrSide};
use crate::rules::ActionIndex;
use crate::ui::form::Control;
use crate::ui::tracker::buttons::SignButton;
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::scene::Scene;

pub fn row_controls(scene: &Scene, who: UnitOrSide, menu: &[ActionIndex]) -> Html {
    html! {
        <div class="unit-controls" role="group" aria-label={scene.board.name(who).to_string()}>
            if let Some(unit) = who.unit() {
                { fields(scene, unit) }
            }
            <div class="buttons">
                for action in menu.iter().map(|action| &scene.rules.actions[*action]) {
                    <button key={action.id()} type="button" class="button" onclick={scene.send(Message::OpenTest(who, action.index))}>
                        { &*action.def.label }
                    </button>
                }
            </div>
            if let Some(unit) = who.unit() {
                <div class="buttons">
                    <button type="button" class="button" onclick={scene.send(Message::Open(Panel::EditUnit(unit)))}>
                        { "Correct or rename" }
                    </button>
                    <SignButton sign="↑" name="Move up" onclick={scene.play(Move::Shift { unit, direction: Direction::Up })} />
                    <SignButton sign="↓" name="Move down" onclick={scene.play(Move::Shift { unit, direction: Direction::Down })} />
                </div>
            }
        </div>
    }
}

fn fields(scene: &Scene, unit: UnitId) -> Html {
    let values = scene.board.fields(&scene.rules, unit);
    let controls = scene.rules.fields.iter().filter(|field| changes_in_play(field)).filter_map(|field| {
        let highest = highest_value(field, &values)?;
        let path = field.def.path.clone();
        let on_pick = scene.play_with(move |value| Move::Change { unit, path: path.clone(), value });
        Some(html! { <Control key={field.id()} var={field.clone()} value={values.get(field)} {highest} {on_pick} /> })
    });
    html! { <div class="slots">{ for controls }</div> }
}
