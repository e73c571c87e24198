//! The form for a test in a game, from filling it in to its result.

mod finished_test;
mod throws;
mod unit_form;

pub use finished_test::FinishedTest;
pub use throws::{resolve_with, roll_all};
pub use unit_form::{UnitForm, offered_inputs};
