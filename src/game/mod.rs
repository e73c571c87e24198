//! A game in progress: its sides and units, its turns and its history.
//!
//! The [`Board`] holds plain data by id, so it outlives any change to the rules. A [`Move`] is tried on a copy
//! of the board, and the difference becomes an [`Event`] of the [`Game`]. The one list of events serves undo,
//! the log and the save.
//!
//! Each folder uses only those before it: `board`, `form`, `moves`, `history`, [`roster`].

mod board;
mod form;
mod history;
mod moves;
pub mod report;
pub mod roster;
pub mod scenario;

pub use board::*;
pub use form::*;
pub use history::*;
pub use moves::*;
