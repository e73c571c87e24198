//! The panels for a test: one unit's, and one that several take together. Both draw a
//! [`GameTest`](crate::game::GameTest), and send its taps to the tracker.

mod last_time;
mod member;
mod pickers;
mod roll_call;
mod several;
pub mod tabs;
mod unit;

pub use several::SeveralTest;
pub use unit::UnitTest;
