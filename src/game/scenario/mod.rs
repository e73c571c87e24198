//! Making a scenario of a game: finding where its play began, and taking its set-up without its losses.

mod contents;
mod opening;
mod set_up;

pub use contents::{Contents, WornUnit};
pub use set_up::{SetUp, Start};
