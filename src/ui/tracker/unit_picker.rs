//! Picking one of some units, or none. They are shown under their formations.

use yew::prelude::*;

use super::buttons::{control, labelled_box};
use crate::game::{Board, UnitId};
use crate::rules::wording::isolated;
use crate::ui::components::{Choice, ChoiceGroup, Select, Selection, chip};
use crate::ui::events::send;

/// The most units that are offered as chips. More go in a list that drops down.
const MOST_CHIPS: usize = 12;

/// Some units that are directly in one formation.
struct Block {
    heading: String,
    units: Vec<UnitId>,
}

/// There is no picker where there is nobody to pick.
pub fn unit_picker(
    board: &Board,
    legend: &str,
    units: &[UnitId],
    chosen: Option<UnitId>,
    on_pick: Callback<Option<UnitId>>,
) -> Html {
    match units.len() {
        0 => Html::default(),
        1..=MOST_CHIPS => unit_chips(board, legend, units, &|unit| {
            let is_chosen = chosen == Some(unit);
            chip(&board.shown_name(unit), is_chosen, send(&on_pick, (!is_chosen).then_some(unit)))
        }),
        _ => unit_list_box(board, legend, units, chosen, on_pick),
    }
}

/// A `chip` for each unit, under a legend. Their formations are named if they are in more than one.
pub fn unit_chips(board: &Board, legend: &str, units: &[UnitId], chip: &dyn Fn(UnitId) -> Html) -> Html {
    let blocks = blocks(board, units);
    let rows = html! {
        for Block { heading, units } in &blocks {
            <div>
                if blocks.len() > 1 {
                    <small class="chips-heading">{ heading }</small>
                }
                <div class="chips">{ for units.iter().copied().map(chip) }</div>
            </div>
        }
    };
    control(legend, rows)
}

/// A [`unit_list`] under its label.
pub fn unit_list_box(
    board: &Board,
    label: &str,
    units: &[UnitId],
    chosen: Option<UnitId>,
    on_pick: Callback<Option<UnitId>>,
) -> Html {
    labelled_box(label, html! { <span>{ unit_list(board, "Nobody", units, chosen, on_pick) }</span> })
}

/// A list that drops down, and shows `nobody` while none of these units is chosen.
pub fn unit_list(
    board: &Board,
    nobody: &str,
    units: &[UnitId],
    chosen: Option<UnitId>,
    on_pick: Callback<Option<UnitId>>,
) -> Html {
    let choice = |unit: UnitId| Choice::new(Some(unit), board.shown_name(unit)).with_id(unit);
    let group = |Block { heading, units }| ChoiceGroup {
        heading: heading.into(),
        choices: units.into_iter().map(choice).collect(),
    };
    let groups: Vec<_> = blocks(board, units).into_iter().map(group).collect();
    let chosen = chosen.filter(|unit| units.contains(unit));
    html! { <Select selection={Selection::new(&[Choice::new(None, nobody)], &groups, &chosen, on_pick)} /> }
}

/// The units by the formations that they are directly in, in the order in which those first appear.
fn blocks(board: &Board, units: &[UnitId]) -> Vec<Block> {
    let has_several_sides = units.iter().any(|unit| board.side_of(*unit) != board.side_of(units[0]));
    let mut blocks: Vec<Block> = Vec::new();
    let mut places = Vec::new();
    for &unit in units {
        let place = board.place_of(unit);
        if let Some(known) = places.iter().position(|other| *other == place) {
            blocks[known].units.push(unit);
            continue;
        }
        let mut heading = board.isolate_names(&board.full_formation_name(&place));
        if has_several_sides && !place.is_whole_side() {
            heading += &format!(" ({})", isolated(board.name(place.side)));
        }
        blocks.push(Block { heading, units: vec![unit] });
        places.push(place);
    }
    blocks
}
