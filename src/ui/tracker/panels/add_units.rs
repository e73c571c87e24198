//! Adding units: a type, a count and a formation, with no keyboard.

use yew::prelude::*;

use super::corrections::value_control;
use super::frame::Frame;
use crate::data::{Data, Text};
use crate::game::{Commanders, Formation, Move, NewUnit, fresh_unit, reinforcements};
use crate::rules::expr::{Type, holds};
use crate::rules::wording::{counted, isolated, plural};
use crate::rules::{Lasts, Owner, Preset, Rules, Var};
use crate::ui::components::{Choice, chips, chips_of_class, primary_button, problem};
use crate::ui::tracker::buttons::flag;
use crate::ui::tracker::formations::{formation_picker, naming};
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::scene::Scene;

const COUNTS: [usize; 14] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25];

#[derive(PartialEq, Properties)]
pub struct AddUnitsProps {
    pub scene: Scene,
    /// The formation that is chosen to begin with.
    #[prop_or_default]
    pub formation: Option<Formation>,
}

#[component]
pub fn AddUnits(AddUnitsProps { scene, formation }: &AddUnitsProps) -> Html {
    let Scene { rules, board, side, on_message, .. } = scene;
    let type_index = use_state(|| 0);
    let count = use_state(|| 1);
    let chosen = use_state(|| formation.clone());
    let with_commanders = use_state(|| false);
    // Those that differ from the type's, by id.
    let ratings = use_state(Data::default);

    let formation =
        (*chosen).clone().filter(|chosen| board.exists(chosen.side)).unwrap_or(Formation::whole(*side));
    let unit_type = rules.types.get(*type_index);
    let unit = NewUnit {
        kind: unit_type.map(|unit_type| unit_type.def.id.clone()),
        fields: (*ratings).clone(),
        ..NewUnit::default()
    };
    let commanders = if *with_commanders { Commanders::ForNewFormations } else { Commanders::None };
    let units = reinforcements(board, rules, &formation, vec![unit; *count], commanders);
    let what = match unit_type {
        Some(unit_type) => format!("{} × {}", *count, isolated(&unit_type.def.label)),
        None => counted(*count, rules.unit_noun()),
    };
    let foot = html! {
        <div class="buttons">
            { primary_button(&format!("Add {what}"), scene.play(Move::Add { side: formation.side, units })) }
            { scene.button("Done", Message::Close) }
        </div>
    };

    let sides = board.sides().iter().map(|&side| {
        Choice::new(side, format!("{} ({})", isolated(board.name(side)), board.units_of(side).len()))
    });
    let types =
        rules.types.iter().enumerate().map(|(index, unit_type)| Choice::new(index, &unit_type.def.label));
    let on_side = {
        let chosen = chosen.setter();
        on_message.reform(move |side| {
            chosen.set(Some(Formation::whole(side)));
            Message::ShowSide(side)
        })
    };
    let counts = COUNTS.map(|count| Choice::new(count, count));
    let on_count = Callback::from({
        let count = count.setter();
        move |picked| count.set(picked)
    });
    let on_type = {
        let (type_index, ratings) = (type_index.setter(), ratings.setter());
        move |index| {
            type_index.set(index);
            ratings.set(Data::Null);
        }
    };
    html! {
        <Frame title={format!("Add {}", plural(rules.unit_noun()))} {foot}>
            <div class="stack">
                { chips("Side", &Vec::from_iter(sides), &formation.side, &on_side) }
                if rules.types.len() > 1 {
                    { chips("Type", &Vec::from_iter(types), &*type_index, &on_type.into()) }
                }
                { chips_of_class("chips numbers", "How many", &counts, &*count, &on_count) }
                { formation_controls(scene, &formation, chosen.setter(), &with_commanders) }
                { rating_controls(rules, unit_type, &ratings) }
                <div class="buttons">
                    { scene.button("From a spreadsheet", Message::Open(Panel::ImportRoster)) }
                </div>
            </div>
        </Frame>
    }
}

/// Where the units go. A formation that is not in the game yet can be named, and given a commander.
fn formation_controls(
    Scene { board, .. }: &Scene,
    formation: &Formation,
    chosen: UseStateSetter<Option<Formation>>,
    with_commanders: &UseStateHandle<bool>,
) -> Html {
    let on_pick = Callback::from(move |formation| chosen.set(Some(formation)));
    let parent_of_new = formation.parent().filter(|_| !board.has_formation(formation));
    let on_name = |parent: Formation| {
        let unchanged = formation.clone();
        on_pick.reform(move |name: Text| match name.trim() {
            "" => unchanged.clone(),
            name => parent.inner(name),
        })
    };
    let on_commanders = Callback::from({
        let with_commanders = with_commanders.setter();
        move |ticked| with_commanders.set(ticked)
    });
    html! {
        <>
            { formation_picker(board, "Formation", formation, None, &on_pick) }
            if let Some(parent) = parent_of_new {
                { naming(board, formation, on_name(parent)) }
                { flag("Give each new formation a commander", **with_commanders, &on_commanders) }
            }
        </>
    }
}

/// A control for each field that a unit keeps for a campaign. A choice that its type makes is not asked again.
fn rating_controls(rules: &Rules, unit_type: Option<&Preset>, ratings: &UseStateHandle<Data>) -> Html {
    let unit = match fresh_unit(rules, unit_type, ratings) {
        Ok(unit) => unit,
        Err(error) => return problem(&error.to_string()),
    };
    let is_set_by_type = |field: &Var| {
        field.kind != Type::Number
            && unit_type.is_some_and(|unit_type| unit_type.def.values.find(field.id()).is_some())
    };
    let is_rating = |field: &&Var| {
        field.owner == Owner::Unit && field.lasts == Lasts::Campaign && holds(&field.when, &unit)
    };
    let controls =
        rules.fields.iter().filter(is_rating).filter(|field| !is_set_by_type(field)).map(|field| {
            let (ratings, var) = (ratings.clone(), field.clone());
            let on_pick = move |value| {
                let mut changed = (*ratings).clone();
                changed.set(var.id(), var.data(value));
                ratings.set(changed);
            };
            value_control(field, unit.get(field), field.max, Callback::from(on_pick))
        });
    html! { <div class="slots">{ for controls }</div> }
}
