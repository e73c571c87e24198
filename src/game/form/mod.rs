//! The form for a test in a game, from filling it in to its result.

mod finished_test;
mod game_test;
mod unit_form;

pub use finished_test::FinishedTest;
pub use game_test::{GameTap, GameTest, NobodyToTest, Party};
pub use unit_form::{UnitForm, offered_inputs};
