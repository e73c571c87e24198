//! Moving a unit or a formation up or down the roster.

use yew::prelude::*;

use crate::game::{Direction, FormationMove, Move, RosterEntry, can_shift};
use crate::ui::tracker::buttons::button_or_off;
use crate::ui::tracker::scene::Scene;

pub fn shift_buttons(scene: &Scene, entry: &RosterEntry) -> Html {
    let button = |direction: Direction| {
        let step = match entry.clone() {
            RosterEntry::Unit(unit) => Move::Shift { unit, direction },
            RosterEntry::Formation(formation) => {
                Move::Formation(FormationMove::Shift { formation, direction })
            }
        };
        let onclick = can_shift(&scene.board, entry, direction).then(|| scene.play(step));
        button_or_off(&format!("Move {direction}"), onclick)
    };
    html! {
        <div class="control" role="group" aria-label="Place in the roster">
            <div class="legend">{ "Place in the roster " }<small aria-live="polite">{ place(scene, entry) }</small></div>
            <div class="buttons" data-counts-taps="">{ button(Direction::Up) }{ button(Direction::Down) }</div>
        </div>
    }
}

/// What it comes after, since a phone's panel hides the roster.
fn place(Scene { board, .. }: &Scene, entry: &RosterEntry) -> String {
    let Some(parent) = board.parent_of(entry) else { return String::new() };
    let neighbours = board.entries_in(&parent);
    let words = match neighbours.iter().take_while(|other| *other != entry).last() {
        Some(RosterEntry::Unit(unit)) => format!("After {}", board.name(*unit)),
        Some(RosterEntry::Formation(formation)) => format!("After {}", board.formation_name(formation)),
        None => format!("First in {}", board.formation_name(&parent)),
    };
    board.isolate_names(&words)
}
