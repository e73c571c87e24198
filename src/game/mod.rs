//! A game in progress: its sides and units, its turns, its history and its save.
//!
//! The [`Board`] holds plain data by id, so it outlives any change to the rules. A [`Move`] is tried on a copy
//! of the board, and the difference becomes an [`Event`]. The one list of events serves undo, the log and the save.

mod board;
mod draft;
pub mod file;
mod history;
mod moves;
mod muster;
mod owed;
mod report;
pub mod roster;
mod save;
mod take;
mod taker;
mod turn;
mod values;

pub use board::{Board, GAME, Row};
pub use history::{Event, FORMAT, Game, Heading};
pub use moves::Move;
pub use muster::{MAX_SIDES, MAX_UNITS, Recruit};
pub use owed::Owed;
pub use report::{kept_values, standing};
pub use save::{Save, Store, Update};
pub use take::Test;
pub use taker::{Taker, resolve_with, roll_all};
pub use turn::{Answer, Clock, Question};
pub use values::{fresh_unit, offered_inputs};
