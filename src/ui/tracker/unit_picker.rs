//! Picking one of some units, or none.

use yew::prelude::*;

use super::buttons::{chip_row, toggle_chip};
use crate::game::{Board, UnitId};
use crate::ui::components::{Choice, Dropdown};
use crate::ui::events::send;

/// The most units that are offered as chips. More go in a list that drops down.
const MOST_CHIPS: usize = 12;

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
        1..=MOST_CHIPS => {
            let chip = |&unit: &UnitId| {
                let is_chosen = chosen == Some(unit);
                toggle_chip(&board.shown_name(unit), is_chosen, send(&on_pick, (!is_chosen).then_some(unit)))
            };
            chip_row(legend, units.iter().map(chip))
        }
        _ => {
            let mut choices = vec![Choice::new(None, "Nobody")];
            choices.extend(
                units.iter().map(|&unit| Choice::new(Some(unit), board.shown_name(unit)).with_id(unit)),
            );
            html! {
                <label class="name-box">
                    <span class="legend">{ legend }</span>
                    <span><Dropdown<Option<UnitId>> {choices} {chosen} {on_pick} /></span>
                </label>
            }
        }
    }
}
