//! A unit's name, group and side, and every value of it, for the umpire to correct.

use yew::prelude::*;

use super::corrections::{correctors, name_box, rename_box};
use super::frame::Frame;
use crate::data::Text;
use crate::game::{Move, SideId, UnitId};
use crate::rules::Owner;
use crate::rules::wording::isolated;
use crate::ui::components::{Chips, Choice};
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
                <p class="lede">{ "A correction calls for no test." }</p>
                { correctors(scene, unit.into(), fields) }
                if !unread.is_empty() {
                    <p class="notice">{ format!("Also kept, though the rules no longer read it: {}.", unread.join(", ")) }</p>
                }
                { group(scene, unit) }
                <Chips<SideId>
                    legend="Side"
                    choices={Vec::from_iter(sides)}
                    chosen={board.side_of(unit)}
                    on_pick={scene.play_with(move |side| Move::Transfer { unit, side })}
                />
            </div>
        </Frame>
    }
}

/// The groups that the unit can join, and the name of the one that it is in.
fn group(scene: &Scene, unit: UnitId) -> Html {
    let board = &scene.board;
    let side = board.side_of(unit);
    let mut choices = vec![Choice::new(None, "None")];
    choices
        .extend(board.groups_of(side).into_iter().map(|name| Choice::new(Some(name.into()), isolated(name))));
    choices.push(Choice::new(Some(board.spare_group_name(side).into()), "New group"));

    let mut members = board.units_of(side);
    members.retain(|other| board.together(unit, *other));
    let on_name = scene.play_with(move |name| Move::Group { units: members.clone(), name: Some(name) });
    html! {
        <>
            <Chips<Option<Text>>
                legend="Group"
                {choices}
                chosen={board.group(unit).map(Text::from)}
                on_pick={scene.play_with(move |name| Move::Group { units: vec![unit], name })}
            />
            if let Some(name) = board.group(unit) {
                { name_box("Name of the group", name, on_name) }
            }
        </>
    }
}
