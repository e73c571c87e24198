//! All that the players keep for one unit, one side or the game.

use yew::prelude::*;

use super::markers::{marker_chips, offered_markers};
use super::naming::Naming;
use super::own_tallies::tally_lines;
use crate::game::{Bearers, MAX_NOTE_LENGTH, MarkMove, Move, RowId, UnitId};
use crate::ui::components::TextBox;
use crate::ui::tracker::buttons::labelled_box;
use crate::ui::tracker::scene::Scene;

pub fn marks_editor(scene: &Scene, row: RowId) -> Html {
    let board = &scene.board;
    let note = board.note(row).unwrap_or_default();
    let on_finish = scene.play_with(move |text| Move::Mark(MarkMove::Note { row, text }));
    html! {
        <div class="stack" role="group" aria-label={format!("Markers, tallies and note: {}", board.name(row))}>
            { marker_chips(scene, row, offered_markers(scene, row)) }
            { tally_lines(scene, row, &board.own_tallies(row)) }
            <Naming scene={scene.clone()} {row} />
            { labelled_box("Note", html! { <TextBox value={note.to_string()} lines={3} most={MAX_NOTE_LENGTH} {on_finish} /> }) }
            if note.chars().count() * 2 > MAX_NOTE_LENGTH {
                <small>{ format!("A note can have {MAX_NOTE_LENGTH} characters at most.") }</small>
            }
        </div>
    }
}

/// The markers that the game has named, the players' tallies after the one in the unit's head, and its whole note.
pub fn marks_in_use(scene: &Scene, unit: UnitId) -> Html {
    let tallies = scene.board.own_tallies(unit);
    html! {
        <div class="stack marks-in-use">
            { marker_chips(scene, unit.into(), scene.board.mark_names(Bearers::Units.markers())) }
            { tally_lines(scene, unit.into(), tallies.get(1..).unwrap_or_default()) }
            if let Some(note) = scene.board.note(unit) {
                <p class="own-note" dir="auto">{ note }</p>
            }
        </div>
    }
}
