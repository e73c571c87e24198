//! A test as it is drawn: its controls, the bar that throws, and the result.
//!
//! They hold none of the test's state. Each draws a [`Test`](crate::play::Test) and reports taps to its owner. They
//! size themselves in `em` and lay out by container queries, with no inline styles, so the app and the embeds
//! share them even under a strict content policy.

mod bar;
mod control;
mod controls;
mod dice;
mod headline;
mod number;
mod own_dice;
mod quick_form;
mod result;
mod revise;

pub use bar::RollBar;
pub use control::Control;
pub use controls::{Controls, Setting};
pub use own_dice::{NumberPad, asking_for};
pub use quick_form::QuickForm;
pub use result::ResultCard;
