//! Markers, each on or off at a tap.

use yew::prelude::*;

use crate::data::Text;
use crate::game::{Bearers, MarkMove, Move, RowId};
use crate::rules::wording::isolated;
use crate::ui::components::{chip, chip_row};
use crate::ui::tracker::scene::Scene;

/// Offered for units before any has been named.
const COMMON_MARKERS: [&str; 4] = ["In square", "In column", "In cover", "Hidden"];

/// The common markers, and then the game's own. A common one keeps its place once it is used, and gives way to any
/// field or state of the rules that has its name.
pub fn offered_markers(Scene { rules, board, .. }: &Scene, row: RowId) -> Vec<Text> {
    let list = Bearers::of(row).markers();
    let is_in_rules = |name: &str| {
        let states = rules.states.iter().map(|state| &state.def.label);
        rules
            .fields
            .iter()
            .map(|field| field.label())
            .chain(states)
            .any(|label| label.eq_ignore_ascii_case(name))
    };
    let common =
        COMMON_MARKERS.into_iter().filter(|name| list.bearers == Bearers::Units && !is_in_rules(name));
    let common: Vec<Text> =
        common.map(|name| board.listed_name(list, name).unwrap_or_else(|| name.into())).collect();
    let mut own = board.mark_names(list);
    own.retain(|name| !common.contains(name));
    [common, own].concat()
}

/// A chip for each of these names, pressed where the row has that marker.
pub fn marker_chips(scene: &Scene, row: RowId, names: Vec<Text>) -> Html {
    let chip_for = |name: Text| {
        let (label, is_on) = (isolated(&name), scene.board.has_marker(row, &name));
        let step =
            if is_on { MarkMove::TakeMarkerOff { row, name } } else { MarkMove::PutMarker { row, name } };
        chip(&label, is_on, scene.play(Move::Mark(step)))
    };
    html! {
        if !names.is_empty() {
            { chip_row("Markers", names.into_iter().map(chip_for).collect()) }
        }
    }
}
