//! A unit's own tab: whatever play changes of it without a test.

use yew::prelude::*;

use super::due_tests::due_tests;
use super::editor::marks_editor;
use super::summary::in_full;
use super::unit_head::unit_head;
use crate::game::{MarkMove, Move, Posting, UnitId};
use crate::ui::components::{Choice, chips};
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::panels::corrections::value_control;
use crate::ui::tracker::panels::frame::Frame;
use crate::ui::tracker::panels::test::tabs::is_run_by_phase;
use crate::ui::tracker::roster::{changes_in_play, highest_value};
use crate::ui::tracker::scene::Scene;

pub fn unit_panel(scene: &Scene, unit: UnitId) -> Html {
    let board = &scene.board;
    let postings = [Posting::OnTable, Posting::InReserve, Posting::OutOfPlay]
        .map(|posting| Choice::new(posting, posting.label()));
    let on_posting = scene.play_with(move |posting| Move::Mark(MarkMove::Post { unit, posting }));
    let foot = html! {
        <>
            { due_tests(scene, unit.into(), None) }
            <div class="buttons">
                { scene.done_button() }
                { scene.button("Correct or rename", Message::Open(Panel::EditUnit(unit))) }
            </div>
        </>
    };
    html! {
        <Frame key="unit" title={board.shown_name(unit)} {foot}>
            <div class="unit-tab">
                { unit_head(scene, unit, None) }
                <div class="stack" role="group" aria-label={board.name(unit).to_string()}>
                    { chips("Where it is", &postings, &board.posting(unit), &on_posting) }
                    if !board.is_command_figure(unit) {
                        { fields(scene, unit) }
                    }
                    { marks_editor(scene, unit.into()) }
                    { in_full(scene, unit) }
                    if !board.is_scenario() {
                        { other_tests(scene, unit) }
                    }
                </div>
            </div>
        </Frame>
    }
}

fn fields(scene: &Scene, unit: UnitId) -> Html {
    let values = scene.board.fields(&scene.rules, unit);
    let controls = scene.rules.fields.iter().filter(|field| changes_in_play(field)).filter_map(|field| {
        let highest = highest_value(field, &values)?;
        let path = field.def.path.clone();
        let on_pick = scene.play_with(move |value| Move::Change { unit, path: path.clone(), value });
        Some(value_control(field, values.get(field), highest, on_pick))
    });
    html! { <div class="slots">{ for controls }</div> }
}

/// The tests that have no tab, for the umpire: those that it can't take just now, and those that a phase runs.
fn other_tests(scene: &Scene, unit: UnitId) -> Html {
    let Scene { rules, board, .. } = scene;
    let mut actions = board.other_tests(rules, unit);
    actions.extend(board.menu(rules, unit).into_iter().filter(|action| is_run_by_phase(rules, *action)));
    html! {
        if !actions.is_empty() {
            <div role="group" aria-label="Other tests">
                <div class="legend">{ "Other tests" }</div>
                <div class="buttons">
                    for action in actions {
                        { scene.button(&rules.actions[action].def.label, Message::OpenTest(unit.into(), action)) }
                    }
                </div>
            </div>
        }
    }
}
