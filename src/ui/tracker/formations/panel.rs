//! The panel of a formation, or of a whole side.

use yew::prelude::*;

use super::commander::commander_controls;
use super::members::{MoveUnits, member_list};
use super::naming::renaming;
use super::picker::formation_picker;
use super::shifting::shift_buttons;
use crate::game::{Formation, FormationMove, Move, RosterEntry, SideId};
use crate::rules::wording::{isolated, plural};
use crate::store::GameId;
use crate::ui::components::{Chips, Choice, Fold};
use crate::ui::printed_rosters::PrintRosterLink;
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::panels::corrections::rename_box;
use crate::ui::tracker::panels::frame::Frame;
use crate::ui::tracker::scene::Scene;

#[derive(PartialEq, Properties)]
pub struct FormationPanelProps {
    pub scene: Scene,
    pub game: GameId,
    pub formation: Formation,
}

#[component]
pub fn FormationPanel(FormationPanelProps { scene, game, formation }: &FormationPanelProps) -> Html {
    let Scene { rules, board, .. } = scene;
    let nouns = plural(rules.unit_noun());
    let add_units = scene.send(Message::Open(Panel::AddUnitsTo(formation.clone())));
    html! {
        <Frame title={isolated(board.formation_name(formation))} foot={foot(scene, formation)}>
            <div class="stack">
                { summary(scene, formation) }
                { member_list(scene, formation) }
                { commander_controls(scene, formation) }
                <div class="buttons">
                    <button type="button" class="button" onclick={add_units}>{ format!("Add {nouns} to it") }</button>
                    <PrintRosterLink game={game.clone()} formation={formation.clone()} />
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
            <p>{ strength.to_string() }</p>
            if let Some(parent) = formation.parent() {
                <button type="button" class="button" onclick={scene.send(Message::Open(Panel::Formation(parent.clone())))}>
                    { format!("Part of {}", isolated(board.formation_name(&parent))) }
                </button>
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
                <button type="button" class="button primary" onclick={scene.send(Message::OpenTestForSeveral { picked, action: None })}>
                    { format!("Test all: {}", rules.actions[test].def.label) }
                </button>
            }
            <button type="button" class="button" onclick={scene.send(Message::Close)}>{ "Done" }</button>
        </div>
    }
}

/// Its name, its place in the army, and the end of it.
fn organising(scene: &Scene, formation: &Formation, parent: &Formation) -> Html {
    let board = &scene.board;
    let moving = formation.clone();
    let on_attach =
        scene.play_with(move |to| Move::Formation(FormationMove::Attach { formation: moving.clone(), to }));
    let sides = board.sides().iter().map(|&side| Choice::new(side, isolated(board.name(side))));
    let on_side = {
        let parent = parent.clone();
        on_attach
            .reform(move |side| if side == parent.side { parent.clone() } else { Formation::whole(side) })
    };
    html! {
        <div class="stack">
            { renaming(scene, formation) }
            { shift_buttons(scene, &RosterEntry::Formation(formation.clone())) }
            <Chips<SideId> legend="Side" choices={Vec::from_iter(sides)} chosen={formation.side} on_pick={on_side} />
            { formation_picker(board, "Part of", parent, Some(formation), &on_attach) }
            <div class="buttons">
                <button type="button" class="button" onclick={scene.play(Move::Formation(FormationMove::Disband(formation.clone())))}>
                    { format!("Disband it, keeping its {}", plural(scene.rules.unit_noun())) }
                </button>
            </div>
        </div>
    }
}
