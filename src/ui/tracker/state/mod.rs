//! An open game, and what each message does to it. This is the whole way from a tap to the save.

mod other_phones;
mod other_tabs;
mod refused;
mod testing;
mod tracker;
mod viewing;

pub use tracker::{Presence, Tracker};
