//! Rosters from spreadsheets and army lists, and to spreadsheets. `docs/rosters.md` is the manual.
//!
//! Reading is kind about form and open about meaning. Whatever is inferred from a roster's layout becomes a
//! [`Note`], whatever is unknown becomes a [`Problem`], and the rest is still read.

mod army_list;
mod cell;
mod columns;
mod contents;
mod export;
mod formation;
mod header;
mod list_layout;
mod list_line;
mod names;
mod notes;
mod on_board;
mod order_of_battle;
mod outline;
mod read;
mod roster_being_read;
mod rows;
mod table;
mod table_unit;
mod tallies;
mod types;
mod unit_being_read;

pub use contents::{MAX_PROBLEMS, MAX_UNITS, Problem, Roster, RosterUnit};
pub use export::{Separator, export, template};
pub use notes::{Inference, Note};
pub use on_board::{new_unit, spell_as_on, units_on};
pub use outline::LoneNames;
pub use read::{MAX_BYTES, NotText, RosterTooLarge, check_size};
