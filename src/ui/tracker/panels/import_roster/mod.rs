//! A game's units, from a spreadsheet or an army list, and to a spreadsheet.

mod downloads;
mod panel;
mod preview;
mod units_read;

pub use panel::ImportRoster;
