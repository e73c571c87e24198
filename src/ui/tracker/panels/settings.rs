//! The way to everything about a game as a whole, with what is most used first.

use yew::prelude::*;

use super::corrections::{correctors, rename_box};
use super::frame::Frame;
use crate::game::{Clock, Move, RowId, SideId, kept_by, removed_with};
use crate::rules::Owner;
use crate::rules::wording::{capital, isolated, number};
use crate::store::{GameId, Save, Store};
use crate::ui::Route;
use crate::ui::components::{Choice, Fold, chips, lede, link_button};
use crate::ui::help::help_link;
use crate::ui::tracker::buttons::{Step, side_chips, stepper};
use crate::ui::tracker::marks::marks_editor;
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::scene::Scene;

pub fn settings(scene: &Scene, store: &Store, save: &Save) -> Html {
    let Scene { rules, board, .. } = scene;
    let noun = if board.is_scenario() { "scenario" } else { "game" };
    let foot = html! {
        <div class="buttons">
            { scene.done_button() }
        </div>
    };
    html! {
        <Frame key="settings" title={capital(noun)} {foot}>
            <div class="stack">
                { ways(scene, save.id()) }
                { notes(scene) }
                { rename_box(scene, &format!("Name of the {noun}"), RowId::Game) }
                { correctors(scene, RowId::Game, kept_by(rules, Owner::Game)) }
                <div class="stack">{ for board.sides().iter().zip(1..).map(|(id, number)| side(scene, *id, number)) }</div>
                <div class="buttons">
                    { scene.button("Add a side", Message::Play(Move::AddSide)) }
                    if !board.is_scenario() && rules.actions.iter().any(|action| action.deck.is_some()) {
                        { scene.button("Reshuffle the deck", Message::Play(Move::Reshuffle)) }
                    }
                </div>

                if !board.is_scenario() {
                    <h3>{ "Correct the turn" }</h3>
                    { clock(scene) }

                    <h3>{ format!("Battle {}", board.battle()) }</h3>
                    { lede("The next battle keeps the units and their ratings, and resets the rest. It can be undone.") }
                    <div class="buttons">{ scene.button("Next battle", Message::Play(Move::NextBattle)) }</div>
                }

                <h3>{ &*rules.pack.name }</h3>
                <div class="buttons">
                    { link_button("Sheet", &Route::Sheet(rules.id().clone())) }
                    { link_button("House rules", &Route::house_rules(rules.id())) }
                </div>
                if let Some(own) = store.systems().rules_other_than_carried(save.game()) {
                    { lede("This game carries its own rules, and yours for this system are different.") }
                    <div class="buttons">{ scene.button("Use yours in this game", Message::Play(Move::UseRules(own))) }</div>
                }
                <div class="buttons">
                    { scene.button(&format!("Export this {noun}"), Message::Export) }
                    { scene.button(&format!("Delete this {noun}"), Message::Delete) }
                </div>
                { help_link("games") }
            </div>
        </Frame>
    }
}

/// The other panels and pages of the game.
fn ways(scene: &Scene, id: &GameId) -> Html {
    let is_scenario = scene.board.is_scenario();
    let save_as = if is_scenario { "Copy this scenario" } else { "Save as a scenario" };
    html! {
        <div class="game-menu">
            { scene.button("Add units", Message::Open(Panel::AddUnits)) }
            { scene.button("Briefing and modifiers", Message::Open(Panel::Scenario)) }
            if !is_scenario {
                { link_button("Battle report", &Route::Report(id.clone())) }
            }
            { link_button("Print rosters", &Route::Rosters(id.clone())) }
            { scene.button(save_as, Message::Open(Panel::SaveAsScenario)) }
        </div>
    }
}

/// The notes and tallies of the game and of each side. Each is folded away under a line that says what it holds.
fn notes(scene: &Scene) -> Html {
    let board = &scene.board;
    let rows = [RowId::Game].into_iter().chain(board.sides().iter().map(|side| RowId::from(*side)));
    let fold = |row: RowId| {
        let marks = board.marks(row);
        let tallies =
            marks.tallies.iter().map(|tally| format!("{} {}", isolated(&tally.name), number(tally.count)));
        let markers = marks.markers.iter().map(|marker| isolated(marker));
        let held: Vec<String> = tallies.chain(markers).chain(marks.note.map(|_| "a note".into())).collect();
        let (key, name) = match row {
            RowId::Side(side) => (side.to_string(), isolated(board.name(side))),
            _ => ("game".into(), "The game".into()),
        };
        let held = if held.is_empty() { "notes and tallies".into() } else { held.join(", ") };
        html! {
            <Fold {key} summary={format!("{name}: {held}")} lazy=true>{ marks_editor(scene, row) }</Fold>
        }
    };
    html! { <div class="game-notes">{ for rows.map(fold) }</div> }
}

fn side(scene: &Scene, side: SideId, number: usize) -> Html {
    let Scene { rules, board, .. } = scene;
    html! {
        <div key={side.to_string()} class="stack">
            { rename_box(scene, &format!("Side {number}"), side.into()) }
            { correctors(scene, side.into(), kept_by(rules, Owner::Side)) }
            if board.sides().len() > 1 {
                <div class="buttons">
                    { scene.button(&format!("Remove {}", board.isolate_names(&removed_with(board, rules, side.into()))), Message::Play(Move::Remove(side.into()))) }
                </div>
            }
        </div>
    }
}

fn clock(scene: &Scene) -> Html {
    let Scene { rules, board, .. } = scene;
    let now = board.clock(rules);
    let go_to_turn = |turn| scene.play(Move::SetClock(Clock { turn, ..now }));
    let back = Step { name: "A turn back".into(), onclick: (now.turn > 1).then(|| go_to_turn(now.turn - 1)) };
    let on = Step { name: "A turn on".into(), onclick: Some(go_to_turn(now.turn + 1)) };
    let on_phase = scene.play_with(move |phase| Move::SetClock(Clock { phase, ..now }));
    let on_active = scene.play_with(move |active| Move::SetClock(Clock { active, ..now }));
    let phases = rules.phases.iter().enumerate().map(|(index, phase)| Choice::new(index, &phase.def.label));
    html! {
        <>
            { stepper(&scene.shown_clock(now), back, on) }
            if rules.pack.alternate {
                { side_chips(board, "Whose turn", now.active, &on_active) }
            }
            if rules.phases.len() > 1 {
                { chips("Phase", &Vec::from_iter(phases), &now.phase, &on_phase) }
            }
            if let Some(reminder) = scene.phase_reminder() {
                { lede(reminder) }
            }
        </>
    }
}
