//! The roster: a row for each unit of the side on show.

mod fields;
mod list;
mod row;
mod row_controls;
mod standing;

pub use fields::highest_value;
pub use list::Roster;
pub use standing::standing;
