//! What is in a formation, and moving units in and out of it.

use yew::prelude::*;

use crate::game::{Condition, Formation, FormationMove, Move, Posting, RosterEntry, UnitId};
use crate::rules::wording::isolated;
use crate::ui::components::chip;
use crate::ui::tracker::buttons::button_or_off;
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::scene::Scene;
use crate::ui::tracker::unit_picker::unit_chips;

/// A button for each unit and formation that is directly in it, which opens that one's panel.
pub fn member_list(scene: &Scene, formation: &Formation) -> Html {
    let Scene { rules, board, .. } = scene;
    let strengths = board.strengths(rules, formation.side);
    let button = |name: &str, standing: String, panel: Panel| {
        html! {
            <button type="button" class="button" onclick={scene.send(Message::Open(panel))}>
                <span>{ isolated(name) }</span>{ " " }<small>{ standing }</small>
            </button>
        }
    };
    let line = |entry: RosterEntry| match entry {
        RosterEntry::Unit(unit) => html! {
            <li key={unit.to_string()}>{ button(board.name(unit), how_it_stands(scene, unit), Panel::Unit(unit)) }</li>
        },
        RosterEntry::Formation(inner) => html! {
            <li key={format!("formation {}", board.formation_name(&inner))} class="inner-formation">
                { button(board.formation_name(&inner), strengths[&inner].to_string(), Panel::Formation(inner.clone())) }
            </li>
        },
    };
    html! { <ul class="formation-members">{ for board.entries_in(formation).into_iter().map(line) }</ul> }
}

/// "Commander", "Disordered · In reserve".
fn how_it_stands(Scene { rules, board, .. }: &Scene, unit: UnitId) -> String {
    let role = board.command_of(unit).map(|_| "Commander");
    let fields = board.fields(rules, unit);
    let states: Vec<&str> = match board.condition(rules, unit) {
        Condition::Gone => vec!["Out of play"],
        Condition::Shaken => {
            let telling = rules
                .states_of(&fields)
                .filter(|state| Condition::given_by(state, &fields) == Condition::Shaken);
            telling.map(|state| &*state.def.label).collect()
        }
        Condition::GoodOrder if board.counts_in_strength(rules, unit) => vec!["In good order"],
        Condition::GoodOrder => Vec::new(),
    };
    let reserve = (board.posting(unit) == Posting::InReserve).then_some("In reserve");
    role.into_iter().chain(states).chain(reserve).collect::<Vec<_>>().join(" · ")
}

#[derive(PartialEq, Properties)]
pub struct MoveUnitsProps {
    pub scene: Scene,
    pub formation: Formation,
}

/// The side's units, to be picked and then moved together: directly into the formation, or out to what it is part of.
#[component]
pub fn MoveUnits(MoveUnitsProps { scene, formation }: &MoveUnitsProps) -> Html {
    let board = &scene.board;
    let picked = use_state(Vec::<UnitId>::new);
    let units = board.units_of(formation.side);

    let chip_for = |unit: UnitId| {
        let (is_picked, picked) = (picked.contains(&unit), picked.clone());
        let toggle = move |_| {
            let mut units = picked.to_vec();
            units.retain(|other| *other != unit);
            units.extend((!is_picked).then_some(unit));
            picked.set(units);
        };
        chip(&isolated(board.name(unit)), is_picked, toggle.into())
    };
    let button = |verb: &str, to: &Formation, can_move: &dyn Fn(UnitId) -> bool| {
        let units: Vec<UnitId> =
            units.iter().copied().filter(|unit| picked.contains(unit) && can_move(*unit)).collect();
        let onclick = (!units.is_empty()).then(|| {
            let (step, picked) = (FormationMove::Assign { units, to: to.clone() }, picked.setter());
            scene.play_with(move |_: MouseEvent| {
                picked.set(Vec::new());
                Move::Formation(step.clone())
            })
        });
        button_or_off(verb, onclick)
    };
    let inward = if formation.is_whole_side() { "Take them out of their formations" } else { "Move them in" };
    html! {
        <div class="moving-units">
            <div class="buttons">
                { button(inward, formation, &|unit| board.place_of(unit) != *formation) }
                if let Some(parent) = formation.parent() {
                    { button("Take them out", &parent, &|unit| board.is_in(unit, formation)) }
                }
            </div>
            { unit_chips(board, "Pick those to move", &units, &chip_for) }
        </div>
    }
}
