//! What every tab of a unit's panel starts with: how it stands, its tallies, the tabs, and whether it has acted.

use yew::prelude::*;

use super::own_tallies::own_stepper;
use super::summary::in_brief;
use crate::game::{MarkMove, Move, UnitId};
use crate::rules::wording::isolated;
use crate::rules::{ActionIndex, Var};
use crate::ui::components::tick;
use crate::ui::tracker::buttons::{Step, stepper};
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::panels::test::tabs::{tab, test_tabs};
use crate::ui::tracker::roster::{highest_value, main_tally};
use crate::ui::tracker::scene::Scene;

/// `open` is the test on show, unless the unit's own tab is.
pub fn unit_head(scene: &Scene, unit: UnitId, open: Option<ActionIndex>) -> Html {
    let Scene { rules, board, .. } = scene;
    let tally = main_tally(rules).filter(|_| !board.is_command_figure(unit));
    let on_acted =
        scene.play_with(move |has_acted| Move::Mark(MarkMove::Acted { who: unit.into(), has_acted }));
    html! {
        <div class="unit-head">
            <div class="unit-state">
                { in_brief(scene, unit, tally) }
                <div class="head-tallies">
                    if let Some(tally) = tally {
                        { labelled(tally.label(), tally_stepper(scene, unit, tally)) }
                    }
                    if let Some(own) = board.own_tallies(unit).first() {
                        { labelled(&own.name, own_stepper(scene, unit.into(), own)) }
                    }
                </div>
            </div>
            if !board.is_scenario() {
                <div class="unit-tabs">
                    { unit_tabs(scene, unit, open) }
                    { tick("Acted", None, board.has_acted(unit), &on_acted) }
                </div>
            }
        </div>
    }
}

fn unit_tabs(scene: &Scene, unit: UnitId, open: Option<ActionIndex>) -> Html {
    let menu = scene.board.menu(&scene.rules, unit);
    html! {
        <div class="tabs" role="group" aria-label="Test">
            { tab("Unit", open.map(|_| scene.send(Message::Open(Panel::Unit(unit))))) }
            { for test_tabs(scene, &menu, open, &|action| Message::OpenTest(unit.into(), action)) }
        </div>
    }
}

fn labelled(label: &str, stepper: Html) -> Html {
    html! { <div class="head-tally"><small>{ isolated(label) }</small>{ stepper }</div> }
}

/// While the tally does not bear on the unit, it keeps its place and is off.
fn tally_stepper(scene: &Scene, unit: UnitId, tally: &Var) -> Html {
    let fields = scene.board.fields(&scene.rules, unit);
    let (value, label, name) = (fields.get(tally), tally.label(), scene.board.name(unit));
    let highest = highest_value(tally, &fields);
    let change_to = |value| scene.play(Move::Change { unit, path: tally.def.path.clone(), value });
    let on_down = highest.filter(|_| value > tally.min).map(|_| change_to(value - 1));
    let on_up = highest.filter(|highest| value < *highest).map(|_| change_to(value + 1));
    stepper(
        &tally.text(value),
        Step { name: format!("{label} down: {name}"), onclick: on_down },
        Step { name: format!("{label} up: {name}"), onclick: on_up },
    )
}
