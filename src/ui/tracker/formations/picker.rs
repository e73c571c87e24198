//! Picking a formation, one level at a time, or making a new one at any level.

use yew::prelude::*;

use crate::game::{Board, Formation, MAX_FORMATION_DEPTH};
use crate::rules::wording::isolated;
use crate::ui::components::{chip, chip_row};
use crate::ui::events::send;

/// A row of chips for the side of `chosen`, and another for each formation on the way down to it. It need not be in
/// the game yet. A formation that is `moving` is left out, since it can't go inside itself.
pub fn formation_picker(
    board: &Board,
    legend: &str,
    chosen: &Formation,
    moving: Option<&Formation>,
    on_pick: &Callback<Formation>,
) -> Html {
    let row = |depth: usize| {
        let parent = chosen.at_depth(depth);
        let (legend, stop_here) = match parent.path.last() {
            None => (legend.into(), "None"),
            Some(name) => (format!("Within {}", isolated(name)), "Directly in it"),
        };
        let mut inner = board.formations_in(&parent);
        let on_the_way = chosen.at_depth(depth + 1);
        if on_the_way != parent && !inner.contains(&on_the_way) {
            inner.push(on_the_way);
        }
        let chip_for = |formation: &Formation| {
            let name = isolated(board.formation_name(formation));
            chip(&name, formation.contains(chosen), send(on_pick, formation.clone()))
        };
        let stop = chip(stop_here, parent == *chosen, send(on_pick, parent.clone()));
        let others = inner.iter().filter(|formation| Some(*formation) != moving).map(chip_for);
        let new = html! {
            <button type="button" class="chip new-formation" aria-label="New formation" onclick={send(on_pick, board.new_formation_in(&parent))}>
                { "+ New" }
            </button>
        };
        chip_row(&legend, [stop].into_iter().chain(others).chain([new]).collect())
    };
    let rows = (0..=chosen.depth()).take(MAX_FORMATION_DEPTH).map(row);
    html! { <div class="formation-picker">{ for rows }</div> }
}
