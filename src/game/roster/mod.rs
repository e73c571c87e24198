//! Rosters from and to spreadsheets. `docs/rosters.md` is the manual.
//!
//! Reading is kind about form and strict about meaning: whatever is unknown or ambiguous becomes a
//! [`Problem`], and the rest is still read.

mod cell;
mod contents;
mod export;
mod header;
mod on_board;
mod order_of_battle;
mod read;
mod rows;
mod table;
mod unit_being_read;

pub use contents::{MAX_PROBLEMS, Problem, Roster, RosterUnit};
pub use export::{export, template};
pub use on_board::{new_unit, units_on};
pub use read::{MAX_BYTES, MAX_UNITS, RosterTooLarge, check_size};
