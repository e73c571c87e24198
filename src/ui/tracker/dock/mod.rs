//! What stays under the thumb on a roster: the latest result, undo, and the turn.

mod bar;
mod news;
mod outcome;

pub use bar::turn_bar;
pub use outcome::outcome;
