//! A system as the engine runs it: every name looked up, and every expression parsed.

mod action;
mod chart;
mod deck;
mod line;
mod outcome;
mod preset;
mod system;
mod trigger;
pub(super) mod values;
mod var;

pub use action::Action;
pub(super) use action::Part;
pub use chart::{Axis, AxisKey, Chart};
pub use deck::Deck;
pub use line::{Dice, Effect, Line, MAX_DICE, MAX_POINTS, Pick, PickCase, ThrowFigure};
pub use outcome::{Assignments, Band, Case, Outcome, Report, SecondChance, Table};
pub use preset::{Implication, Preset};
pub use system::{Paste, Phase, Rules, State};
pub use trigger::Trigger;
pub use values::Values;
pub use var::{InputError, UnfitValue, Var};
