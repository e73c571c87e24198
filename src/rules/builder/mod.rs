//! Making a pack on plain forms. It begins as a [`Starter`], and each [`Step`] has a form for one side of it.
//!
//! The forms are made of the same [controls](super::editing) as those of house rules, and write straight into the pack.
//! They touch only the parts that they know, so any pack can be opened, and whatever else it has is kept.

mod building;
mod dice;
mod due;
mod faults;
mod game;
mod modifiers;
mod needed;
mod results;
mod specials;
mod starter;
mod step;
mod test;
mod units;

pub use building::{Building, Page};
pub use faults::Flaw;
pub use starter::{STARTERS, Starter};
pub use step::Step;
