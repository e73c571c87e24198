//! Whatever is opened from a roster opens as a panel, over it or beside it, so the roster keeps its place and is not drawn again.

mod add_units;
pub mod corrections;
mod edit_unit;
mod end_phase;
pub mod frame;
mod import_roster;
mod log;
mod mine;
mod open;
mod settings;
pub mod test;

pub use open::open_panel;
