//! A unit's name, formation and side, and every value of it, for the umpire to correct.

use yew::prelude::*;

use super::corrections::{correctors, rename_box};
use super::frame::Frame;
use crate::game::{FormationMove, Move, RosterEntry, UnitId};
use crate::rules::Owner;
use crate::rules::wording::isolated;
use crate::ui::components::{lede, notice};
use crate::ui::tracker::buttons::{flag, side_chips};
use crate::ui::tracker::formations::{formation_picker, renaming, shift_buttons};
use crate::ui::tracker::message::Message;
use crate::ui::tracker::roster::highest_value;
use crate::ui::tracker::scene::Scene;

pub fn edit_unit(scene: &Scene, unit: UnitId) -> Html {
    let Scene { rules, board, .. } = scene;
    let values = board.fields(rules, unit);
    let fields = rules
        .fields
        .iter()
        .filter(|field| field.owner != Owner::House && highest_value(field, &values).is_some());
    let unread = board.unread_fields(Some(rules), unit);
    let on_side = scene.play_with(move |side| Move::Transfer { unit, side });
    let foot = html! {
        <div class="buttons">
            { scene.done_button() }
            { scene.button("Remove", Message::Play(Move::Remove(unit.into()))) }
        </div>
    };
    html! {
        <Frame key="edit unit" title={isolated(board.name(unit))} {foot}>
            <div class="stack">
                { rename_box(scene, "Name", unit.into()) }
                if !board.is_command_figure(unit) {
                    { lede("A correction calls for no test.") }
                    { correctors(scene, unit.into(), fields.collect()) }
                }
                if !unread.is_empty() {
                    { notice(&format!("Also kept, though the rules no longer read it: {}.", unread.join(", "))) }
                }
                { shift_buttons(scene, &RosterEntry::Unit(unit)) }
                { side_chips(board, "Side", board.side_of(unit), &on_side) }
                { formation(scene, unit) }
            </div>
        </Frame>
    }
}

/// The formations that the unit can join, whether it commands the one that it is in, and that one's name.
fn formation(scene: &Scene, unit: UnitId) -> Html {
    let board = &scene.board;
    let place = board.place_of(unit);
    let on_pick = scene.play_with(move |to| Move::Formation(FormationMove::Assign { units: vec![unit], to }));
    let commands = format!("Commands {}", isolated(board.formation_name(&place)));
    let commanded = place.clone();
    let on_command = scene.play_with(move |commands: bool| {
        Move::Formation(FormationMove::Appoint {
            formation: commanded.clone(),
            commander: commands.then_some(unit),
        })
    });
    html! {
        <>
            { formation_picker(board, "Formation", &place, None, &on_pick) }
            { flag(&commands, board.command_of(unit).is_some(), &on_command) }
            if !place.is_whole_side() {
                { renaming(scene, &place) }
            }
        </>
    }
}
