//! A unit's own controls, and the notes, markers and tallies that the players keep for a unit, a side or the game.
//!
//! A unit's panel has a tab for each of its tests, and one for the unit itself. Every tab starts with the same
//! [`unit_head`], whose height does not change in play, and ends with the tests that are due.

mod due_tests;
mod editor;
mod markers;
mod naming;
mod own_tallies;
mod summary;
mod unit_head;
mod unit_panel;

pub use due_tests::due_tests;
pub use editor::{marks_editor, marks_in_use};
pub use unit_head::unit_head;
pub use unit_panel::unit_panel;
