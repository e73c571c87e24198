//! The form for a test in a game, from filling it in to its result.

mod filling_in;
mod finished_test;
mod game_tap;
mod game_test;
mod opening;
mod party;
mod situation;
mod unit_form;

pub use finished_test::FinishedTest;
pub use game_tap::GameTap;
pub use game_test::GameTest;
pub use opening::NobodyToTest;
pub use party::Party;
pub use situation::LastSituation;
pub use unit_form::{UnitForm, offered_inputs};
