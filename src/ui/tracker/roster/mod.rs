//! The roster: a row for each unit of the side on show.

mod fields;
mod list;
mod row;
mod row_controls;
mod standing;

pub use fields::{changes_in_play, highest_value, main_tally};
pub use list::Roster;
pub use standing::standing;
