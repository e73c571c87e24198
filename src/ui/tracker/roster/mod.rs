//! The roster: a grid of counters for each side on show, with its formations' headings among them.

mod counter;
mod face;
mod fields;
mod grid;
mod heading;
mod muster;
mod places;
mod sides;
mod strips;
mod tally;

pub use fields::{changes_in_play, highest_value, main_tally};
pub use sides::Roster;
pub use tally::corner_label;
