//! An action's form: its controls, the bar that throws, and the result. All take props only.

mod bar;
mod control;
mod controls;
mod die;
mod number;
mod result;
mod slot;
mod taken;

pub use bar::{RollBar, odds_bars};
pub use control::control;
pub use controls::controls;
pub use die::dice;
pub use result::result_card;
pub use taken::Taken;
