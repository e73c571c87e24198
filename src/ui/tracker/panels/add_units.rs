//! Adding units: a type and a count, with no keyboard.

use yew::prelude::*;

use super::frame::Frame;
use crate::data::Data;
use crate::game::{Move, NewUnit, SideId, fresh_unit};
use crate::rules::expr::{Type, holds};
use crate::rules::wording::{counted, isolated, plural};
use crate::rules::{Lasts, Owner, Preset, Rules, Var};
use crate::ui::components::{Chips, Choice, Problem, Tick};
use crate::ui::form::Control;
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::scene::{Scene, SceneProps};

const COUNTS: [usize; 14] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25];

#[component]
pub fn AddUnits(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { rules, board, side, on_message } = scene;
    let type_index = use_state(|| 0);
    let count = use_state(|| 1);
    let grouped = use_state(|| false);
    // Those that differ from the type's, by id.
    let ratings = use_state(Data::default);

    let unit_type = rules.types.get(*type_index);
    let unit = NewUnit {
        kind: unit_type.map(|unit_type| unit_type.def.id.clone()),
        fields: (*ratings).clone(),
        formation: grouped.then(|| board.spare_group_name(*side).into()).into_iter().collect(),
        ..NewUnit::default()
    };
    let what = match unit_type {
        Some(unit_type) => format!("{} × {}", *count, isolated(&unit_type.def.label)),
        None => counted(*count, rules.unit_noun()),
    };
    let foot = html! {
        <div class="buttons">
            <button type="button" class="button primary" onclick={scene.play(Move::Add { side: *side, units: vec![unit; *count] })}>
                { format!("Add {what}") }
            </button>
            <button type="button" class="button" onclick={scene.send(Message::Close)}>{ "Done" }</button>
        </div>
    };

    let sides = board.sides().iter().map(|&side| {
        Choice::new(side, format!("{} ({})", isolated(board.name(side)), board.units_of(side).len()))
    });
    let types =
        rules.types.iter().enumerate().map(|(index, unit_type)| Choice::new(index, &unit_type.def.label));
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
                <Chips<SideId> legend="Side" choices={Vec::from_iter(sides)} chosen={*side} on_pick={on_message.reform(Message::ShowSide)} />
                if rules.types.len() > 1 {
                    <Chips<usize> legend="Type" choices={Vec::from_iter(types)} chosen={*type_index} on_pick={on_type} />
                }
                <Chips<usize>
                    legend="How many"
                    class="numbers"
                    choices={Vec::from(COUNTS.map(|count| Choice::new(count, count)))}
                    chosen={*count}
                    on_pick={move |picked| count.set(picked)}
                />
                { rating_controls(rules, unit_type, &ratings) }
                <div class="flag">
                    <Tick label="Put them in a group of their own" ticked={*grouped} on_change={move |ticked| grouped.set(ticked)} />
                </div>
                <div class="buttons">
                    <button type="button" class="button" onclick={scene.send(Message::Open(Panel::ImportRoster))}>
                        { "From a spreadsheet" }
                    </button>
                </div>
            </div>
        </Frame>
    }
}

/// A control for each field that a unit keeps for a campaign. A choice that its type makes is not asked again.
fn rating_controls(rules: &Rules, unit_type: Option<&Preset>, ratings: &UseStateHandle<Data>) -> Html {
    let unit = match fresh_unit(rules, unit_type, ratings) {
        Ok(unit) => unit,
        Err(error) => return html! { <Problem message={error.to_string()} /> },
    };
    let is_set_by_type = |field: &Var| {
        field.kind != Type::Number
            && unit_type.is_some_and(|unit_type| unit_type.def.values.find(field.id()).is_some())
    };
    let is_rating = |field: &&Var| {
        field.owner == Owner::Unit && field.lasts == Lasts::Campaign && holds(&field.when, &unit)
    };
    let controls = rules.fields.iter().filter(is_rating).filter(|field| !is_set_by_type(field)).map(|field| {
        let (ratings, var) = (ratings.clone(), field.clone());
        let on_pick = move |value| {
            let mut changed = (*ratings).clone();
            changed.set(var.id(), var.data(value));
            ratings.set(changed);
        };
        html! { <Control key={field.id()} var={field.clone()} value={unit.get(field)} highest={field.max} {on_pick} /> }
    });
    html! { <div class="slots">{ for controls }</div> }
}
