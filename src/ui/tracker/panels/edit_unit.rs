//! A unit's name, formation and side, and every value of it, for the umpire to correct.

use yew::prelude::*;

use super::corrections::{correctors, rename_box};
use super::frame::Frame;
use crate::game::{FormationMove, Move, RosterEntry, SideId, UnitId};
use crate::rules::Owner;
use crate::rules::wording::isolated;
use crate::ui::components::{Chips, Choice, Tick};
use crate::ui::tracker::formations::{formation_picker, renaming, shift_buttons};
use crate::ui::tracker::message::Message;
use crate::ui::tracker::roster::highest_value;
use crate::ui::tracker::scene::Scene;

#[derive(PartialEq, Properties)]
pub struct EditUnitProps {
    pub scene: Scene,
    pub unit: UnitId,
}

#[component]
pub fn EditUnit(&EditUnitProps { ref scene, unit }: &EditUnitProps) -> Html {
    let Scene { rules, board, .. } = scene;
    let values = board.fields(rules, unit);
    let fields = rules
        .fields
        .iter()
        .filter(|field| field.owner != Owner::House && highest_value(field, &values).is_some());
    let unread = board.unread_fields(Some(rules), unit);
    let sides = board.sides().iter().map(|&side| Choice::new(side, isolated(board.name(side))));
    let foot = html! {
        <div class="buttons">
            <button type="button" class="button primary" onclick={scene.send(Message::Close)}>{ "Done" }</button>
            <button type="button" class="button" onclick={scene.play(Move::Remove(unit.into()))}>{ "Remove" }</button>
        </div>
    };
    html! {
        <Frame title={isolated(board.name(unit))} {foot}>
            <div class="stack">
                { rename_box(scene, "Name", unit.into()) }
                if !board.is_command_figure(unit) {
                    <p class="lede">{ "A correction calls for no test." }</p>
                    { correctors(scene, unit.into(), fields) }
                }
                if !unread.is_empty() {
                    <p class="notice">{ format!("Also kept, though the rules no longer read it: {}.", unread.join(", ")) }</p>
                }
                { shift_buttons(scene, &RosterEntry::Unit(unit)) }
                <Chips<SideId>
                    legend="Side"
                    choices={Vec::from_iter(sides)}
                    chosen={board.side_of(unit)}
                    on_pick={scene.play_with(move |side| Move::Transfer { unit, side })}
                />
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
            <div class="flag">
                <Tick
                    label={format!("Commands {}", isolated(board.formation_name(&place)))}
                    ticked={board.command_of(unit).is_some()}
                    on_change={on_command}
                />
            </div>
            if !place.is_whole_side() {
                { renaming(scene, &place) }
            }
        </>
    }
}
