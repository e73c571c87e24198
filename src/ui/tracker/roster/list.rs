//! The sides' tabs, and one side's rows in their order, with those out of play folded away.

use yew::prelude::*;

use super::fields::main_tally;
use super::row::Row;
use crate::game::{SideId, UnitId, UnitOrSide};
use crate::rules::wording::{counted, isolated, plural};
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::scene::Scene;

/// The browser skips a whole block of this many units while it is off the screen.
const BLOCK: usize = 12;

#[derive(PartialEq, Properties)]
pub struct RosterProps {
    pub scene: Scene,
    /// The row whose own controls are open.
    pub expanded: Option<UnitOrSide>,
}

#[component]
pub fn Roster(RosterProps { scene, expanded }: &RosterProps) -> Html {
    let Scene { rules, board, side, .. } = scene;
    let show_out = use_state(|| false);
    let is_showing_out = *show_out;
    let (units, noun) = (board.units_of(*side), rules.unit_noun());

    // One that still has a test due, or is being changed, stays in view.
    let can_be_folded = |&unit: &UnitId| {
        board.is_out(rules, unit) && *expanded != Some(unit.into()) && board.due_tests(rules, unit).is_empty()
    };
    let out: Vec<UnitId> = units.iter().copied().filter(can_be_folded).collect();
    let hidden = if is_showing_out { &[][..] } else { &out };

    html! {
        <>
            <div class="chips sides" role="group" aria-label="Side">
                { for board.sides().iter().map(|side| side_tab(scene, *side)) }
            </div>
            <div class="tools">
                <button type="button" class="button" onclick={scene.send(Message::Open(Panel::AddUnits))}>
                    { format!("Add {}", plural(noun)) }
                </button>
                <button type="button" class="button" onclick={scene.send(test_several(Vec::new()))}>{ "Test several" }</button>
            </div>
            if let Some(tally) = main_tally(rules).filter(|_| !units.is_empty()) {
                <small class="column-name" aria-hidden="true">{ &**tally.label() }</small>
            }
            <div class="roster">
                for rows in blocks(scene, &units, hidden, *expanded) {
                    <div class={(rows.len() >= BLOCK).then_some("block")}>{ for rows }</div>
                }
            </div>
            if units.is_empty() {
                <p class="lede">{ format!("{} has no {} yet.", isolated(board.name(*side)), plural(noun)) }</p>
            }
            if !out.is_empty() {
                <button type="button" class="button out-fold" onclick={move |_| show_out.set(!is_showing_out)}>
                    { format!("{} {} out of play", if is_showing_out { "Hide" } else { "Show" }, counted(out.len(), noun)) }
                </button>
            }
        </>
    }
}

fn test_several(picked: Vec<UnitId>) -> Message {
    Message::OpenTestForSeveral { picked, action: None }
}

fn side_tab(scene: &Scene, side: SideId) -> Html {
    let Scene { rules, board, .. } = scene;
    let rows = board.units_of(side).into_iter().map(UnitOrSide::from).chain([side.into()]);
    let due = rows.filter(|who| !board.due_tests(rules, *who).is_empty()).count();
    html! {
        <button type="button" class="chip" aria-pressed={(side == scene.side).to_string()} onclick={scene.send(Message::ShowSide(side))}>
            <span>{ isolated(board.name(side)) }</span>
            { " " }
            if due > 0 {
                <span class="due-count">{ format!("{due} due") }</span>
            }
        </button>
    }
}

/// The side's own row if it takes tests, and then its units under their groups' headings. A unit keeps its block
/// whichever others are `hidden`, so that it is not drawn again when they are.
fn blocks(
    scene: &Scene,
    units: &[UnitId],
    hidden: &[UnitId],
    expanded: Option<UnitOrSide>,
) -> Vec<Vec<Html>> {
    let Scene { rules, board, side, .. } = scene;
    let row = |who: UnitOrSide| html! { <Row key={who.number()} scene={scene.clone()} {who} expanded={expanded == Some(who)} /> };

    let mut blocks = vec![Vec::new(); units.len().div_ceil(BLOCK).max(1)];
    if !board.menu(rules, *side).is_empty() {
        blocks[0].push(row((*side).into()));
    }
    let mut last_group = None;
    for (place, &unit) in units.iter().enumerate().filter(|(_, unit)| !hidden.contains(unit)) {
        let rows = &mut blocks[place / BLOCK];
        let group = board.group(unit);
        if let Some(name) = group.filter(|_| group != last_group) {
            let members = units.iter().copied().filter(|other| board.together(unit, *other));
            rows.push(group_heading(scene, name, members.collect()));
        }
        last_group = group;
        rows.push(row(unit.into()));
    }
    blocks
}

fn group_heading(scene: &Scene, name: &str, members: Vec<UnitId>) -> Html {
    html! {
        <div key={format!("group {name}")} class="group-head">
            <h2>{ isolated(name) }</h2>
            <button type="button" class="button" aria-label={format!("Test all of {name}")} onclick={scene.send(test_several(members))}>
                { "Test all" }
            </button>
        </div>
    }
}
