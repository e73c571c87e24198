//! The rules engine: from a pack to its sheet, results and odds.
//!
//! [`pack`] is the format as written, and [`Rules`] a pack that has passed every check. Each [`Action`]
//! runs the same stages: exemptions, lines summed into a score and a target, bands, overrides, changes.

pub mod api;
mod check;
pub mod explore;
pub mod expr;
mod format;
pub mod house;
mod library;
mod model;
mod run;
pub mod wording;
mod words;

pub use check::MAX_PACK_VALUES;
pub use format::pack;
pub use format::patch::{Change, MAX_CHANGES, Patch};
#[cfg(feature = "site")]
pub use format::schema::schema;
pub use library::author;
pub use library::packs::Library;
pub use library::share::{MAX_SHARED_BYTES, Shared};
pub use model::action::{Action, Band, Case, Dice, Effect, Line, Outcome, Pick, Table, Total, Trigger};
pub use model::chart::{Axis, Chart, Deck};
pub use model::system::{Paste, Phase, Preset, Rules, State, Whose};
pub use model::var::{Lasts, Owner, Timing, Values, Var};
pub use run::forecast::MAX_REPEATS;
pub use run::form::Worth;
pub use run::outlook::{Possibility, Prospect};
pub use run::resolve::{FollowUp, Progress, Reading, Resolution, Rolled, Step, Thrown};
pub use run::stages::Throw;
pub use words::marks::{Mark, MarkKind};
pub use words::{search, sheet};

pub use crate::data::Faults;
