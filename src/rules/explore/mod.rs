//! The odds explorer's two questions: how outcomes vary with an input, and how a unit fares test after test.
//!
//! Each is answered for the rules in force and, where house rules make a difference, for the original too.

mod figure;
mod question;
mod repeating;
mod varying;

pub use figure::{Bar, Figure, Series, Version};
pub use question::Question;
