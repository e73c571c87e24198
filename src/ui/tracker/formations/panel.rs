//! The panel of a formation, or of a whole side.

use yew::prelude::*;

use super::commander::commander_controls;
use super::members::{MoveUnits, member_list};
use super::naming::renaming;
use super::picker::formation_picker;
use super::shifting::shift_buttons;
use crate::game::{Formation, FormationMove, Move, RosterEntry};
use crate::rules::wording::{isolated, plural};
use crate::store::{GameId, Store};
use crate::ui::components::{Fold, button, paragraph, primary_button};
use crate::ui::help::help_link;
use crate::ui::printed_rosters::print_roster_link;
use crate::ui::tracker::buttons::side_chips;
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::panels::corrections::rename_box;
use crate::ui::tracker::panels::frame::Frame;
use crate::ui::tracker::scene::Scene;

pub fn formation_panel(scene: &Scene, store: &Store, game: &GameId, formation: &Formation) -> Html {
    let Scene { rules, board, .. } = scene;
    let nouns = plural(rules.unit_noun());
    let add_units = scene.send(Message::Open(Panel::AddUnitsTo(formation.clone())));
    html! {
        <Frame key="formation" title={isolated(board.formation_name(formation))} foot={foot(scene, formation)}>
            <div class="stack">
                { summary(scene, formation) }
                { member_list(scene, formation) }
                { commander_controls(scene, formation) }
                <div class="buttons">
                    { button(&format!("Add {nouns} to it"), add_units) }
                    { print_roster_link(store, game, formation) }
                </div>
                <div>
                    <Fold summary={format!("Move {nouns} in or out")} lazy=true>
                        <MoveUnits scene={scene.clone()} formation={formation.clone()} />
                    </Fold>
                    if let Some(parent) = formation.parent() {
                        <Fold summary="Rename, move or disband" lazy=true>{ organising(scene, formation, &parent) }</Fold>
                    } else {
                        <Fold summary="Rename" lazy=true>{ rename_box(scene, "Name of the side", formation.side.into()) }</Fold>
                    }
                </div>
                { help_link("formations") }
            </div>
        </Frame>
    }
}

/// How it stands, and the way up to what it is part of.
fn summary(scene: &Scene, formation: &Formation) -> Html {
    let Scene { rules, board, .. } = scene;
    let strength = board.strength(rules, &board.units_in(formation));
    html! {
        <div class="formation-summary">
            { paragraph(&strength.to_string()) }
            if let Some(parent) = formation.parent() {
                { scene.button(&format!("Part of {}", isolated(board.formation_name(&parent))), Message::Open(Panel::Formation(parent.clone()))) }
            }
        </div>
    }
}

/// Test all names the test that it opens.
fn foot(scene: &Scene, formation: &Formation) -> Html {
    let Scene { rules, board, .. } = scene;
    let picked = board.units_in(formation);
    let test = board.likeliest_test(rules, &picked).filter(|_| !board.is_scenario());
    html! {
        <div class="buttons">
            if let Some(test) = test {
                { primary_button(&format!("{}: {}", if rules.actions[test].is_for_formations() { "Test it" } else { "Test all" }, rules.actions[test].def.label), scene.send(Message::OpenTestForSeveral { picked, action: None })) }
            }
            { scene.button("Done", Message::Close) }
        </div>
    }
}

/// Its name, its place in the army, and the end of it.
fn organising(scene: &Scene, formation: &Formation, parent: &Formation) -> Html {
    let board = &scene.board;
    let moving = formation.clone();
    let on_attach =
        scene.play_with(move |to| Move::Formation(FormationMove::Attach { formation: moving.clone(), to }));

    let on_side = {
        let parent = parent.clone();
        on_attach
            .reform(move |side| if side == parent.side { parent.clone() } else { Formation::whole(side) })
    };
    html! {
        <div class="stack">
            { renaming(scene, formation) }
            { shift_buttons(scene, &RosterEntry::Formation(formation.clone())) }
            { side_chips(board, "Side", formation.side, &on_side) }
            { formation_picker(board, "Part of", parent, Some(formation), &on_attach) }
            <div class="buttons">
                { scene.button(&format!("Disband it, keeping its {}", plural(scene.rules.unit_noun())), Message::Play(Move::Formation(FormationMove::Disband(formation.clone())))) }
            </div>
        </div>
    }
}
