//! The rules engine: from a pack to its sheet, results and odds.
//!
//! [`pack`] is the format as written, and [`Rules`] a pack that has passed every check. Each [`Action`]
//! runs the same stages: exemptions, lines summed into a score and a target, bands, overrides, changes.

mod action;
pub mod api;
pub mod author;
mod check;
pub mod explore;
pub mod expr;
mod forecast;
mod form;
mod formula;
pub mod house;
mod library;
mod mark;
mod odds;
pub mod pack;
mod patch;
mod prospect;
mod resolve;
#[cfg(feature = "site")]
mod schema;
pub mod search;
mod share;
pub mod sheet;
mod supply;
mod system;
mod telling;
mod var;
mod walk;
pub mod wording;

pub use action::{Action, Band, Case, Dice, Effect, Line, Outcome, Pick, Table, Total, Trigger};
pub use check::MAX_PACK_VALUES;
pub use forecast::MAX_REPEATS;
pub use form::Worth;
pub use library::Library;
pub use mark::{Mark, MarkKind};
pub use patch::{Change, MAX_CHANGES, Patch};
pub use prospect::{Possibility, Prospect};
pub use resolve::{FollowUp, Progress, Reading, Resolution, Rolled, Step, Thrown};
#[cfg(feature = "site")]
pub use schema::schema;
pub use share::{MAX_SHARED_BYTES, Shared};
pub use supply::{Axis, Chart, Deck};
pub use system::{Paste, Phase, Preset, Rules, State, Whose};
pub use var::{Lasts, Owner, Timing, Values, Var};
pub use walk::Throw;

pub use crate::data::Faults;
