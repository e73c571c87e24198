//! A game's units, from a spreadsheet or an army list, and to a spreadsheet.

mod downloads;
mod panel;
mod preview;

pub use panel::ImportRoster;
