//! A game in progress: its sides and units, its turns, its history and its save.
//!
//! The [`Board`] holds plain data by id, so it outlives any change to the rules. A [`Move`] is tried on a copy
//! of the board, and the difference becomes an [`Event`]. The one list of events serves undo, the log and the save.

mod board;
pub mod file;
mod form;
mod history;
mod moves;
pub mod roster;
mod save;

pub use board::fields::{fresh_unit, offered_inputs};
pub use board::rows::{Board, GAME, Row};
pub use form::unit_form::{UnitForm, resolve_with, roll_all};
pub use history::game::{Event, FORMAT, Game, Heading};
pub use history::report::{kept_values, standing};
pub use moves::forces::{MAX_SIDES, MAX_UNITS, NewUnit};
pub use moves::make::Move;
pub use moves::take_test::FinishedTest;
pub use moves::triggers::DueTest;
pub use moves::turn::{Answer, Clock, Question};
pub use save::{Save, Store, Update};
