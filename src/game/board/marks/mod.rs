//! What the players put on a unit, a side or the game themselves: a note, markers and tallies of their own naming,
//! and whether a unit is in reserve or out of play.

mod error;
mod names;
mod on_row;
mod posting;

pub use error::{MAX_MARK_NAME_LENGTH, MAX_NOTE_LENGTH, MAX_TALLY, MarkError};
pub use names::{Bearers, MarkList, MarkerOrTally, mark_name};
pub use on_row::{Marks, OwnTally};
pub use posting::Posting;
