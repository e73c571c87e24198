//! Counting on a tally of the players' own.

use yew::prelude::*;

use crate::game::{Bearers, MarkMove, Move, OwnTally, RowId};
use crate::rules::wording::{isolated, number, signed};
use crate::ui::tracker::buttons::{Step, sign_button, stepper};
use crate::ui::tracker::scene::Scene;

/// The longer step, for tallies such as points.
const STRIDE: i32 = 10;

/// A tally's count, between a minus and a plus.
pub fn own_stepper(scene: &Scene, row: RowId, tally: &OwnTally) -> Html {
    let bearer = scene.board.name(row);
    stepper(
        &number(tally.count),
        Step { name: format!("{} down: {bearer}", tally.name), onclick: step(scene, row, tally, -1) },
        Step { name: format!("{} up: {bearer}", tally.name), onclick: step(scene, row, tally, 1) },
    )
}

/// A line for each of these tallies, which counts in ones and in tens.
pub fn tally_lines(scene: &Scene, row: RowId, tallies: &[OwnTally]) -> Html {
    let stride = |tally: &OwnTally, by: i32| {
        let name = format!("{} {}: {}", tally.name, signed(by), scene.board.name(row));
        sign_button(&signed(by), &name, step(scene, row, tally, by))
    };
    html! {
        if !tallies.is_empty() {
            <ul class="own-tallies">
                for tally in tallies {
                    <li>
                        <span class="legend">{ isolated(&tally.name) }</span>
                        <div class="strides" data-counts-taps="">
                            { stride(tally, -STRIDE) }
                            { own_stepper(scene, row, tally) }
                            { stride(tally, STRIDE) }
                        </div>
                    </li>
                }
            </ul>
        }
    }
}

/// A click handler that moves the count as far as its range allows, unless it is at that end already.
fn step(scene: &Scene, row: RowId, tally: &OwnTally, by: i32) -> Option<Callback<MouseEvent>> {
    let range = Bearers::of(row).tally_range();
    let count = (tally.count + by).clamp(*range.start(), *range.end());
    (count != tally.count)
        .then(|| scene.play(Move::Mark(MarkMove::Tally { row, name: tally.name.clone(), count })))
}
