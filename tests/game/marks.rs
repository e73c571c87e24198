//! What the players put on a unit themselves, and what a unit remembers of its tests.

mod last_situation;
mod named;
mod postings;
mod this_turn;

use steady::game::{MarkMove, Move};

use crate::table::Table;

/// Makes a move, and gives its entry in the log.
fn mark(table: &mut Table, step: MarkMove) -> String {
    table.play(Move::Mark(step));
    table.last()
}
