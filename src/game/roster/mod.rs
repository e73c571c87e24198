//! Rosters from spreadsheets and army lists, and to spreadsheets and paper. `docs/rosters.md` is the manual.
//!
//! Reading is kind about form and open about meaning. Whatever is inferred from a roster's layout becomes a
//! [`Note`], whatever is unknown becomes a [`Problem`], and the rest is still read.

mod army_list;
mod cell;
mod columns;
mod commanders;
mod contents;
mod export;
mod formation;
mod guard;
mod header;
mod header_report;
mod list_indents;
mod list_layout;
mod list_line;
mod mark_columns;
mod marks_being_read;
mod names;
mod notes;
mod officers;
mod on_board;
mod open_formations;
mod order_of_battle;
mod outline;
mod place;
pub mod printed;
mod read;
mod roster_being_read;
mod rows;
mod table;
mod table_commander;
mod table_unit;
mod tallies;
mod types;
mod unit_being_read;

pub use contents::{MAX_PROBLEMS, MAX_UNITS, NamedCommander, Problem, Roster, RosterUnit};
pub use export::{Separator, export, template};
pub use notes::{Inference, Note};
pub use outline::LoneNames;
pub use place::Place;
pub use read::{MAX_BYTES, NotText, RosterTooLarge, check_size};
