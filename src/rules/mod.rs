//! The rules engine: from a pack to its sheet, results and odds.
//!
//! [`pack`] is the format as written. A [`Library`] compiles a pack into [`Rules`], and checks it unless it is
//! known to be sound. Each [`Action`] runs the same stages: exemptions, lines summed into a score and a target,
//! bands, void throws, overrides, second chances, changes.

pub mod api;
pub mod builder;
mod check;
mod compile;
pub mod editing;
pub mod explore;
pub mod expr;
mod format;
pub mod house;
mod ids;
mod library;
mod model;
mod run;
pub mod wording;
mod words;

pub use check::MAX_PACK_VALUES;
pub use format::keywords::{Lasts, NoteKind, Owner, TakenBy, Timing, Tone, Total, Whose};
pub use format::pack;
pub use format::patch::{Change, MAX_CHANGES, Patch};
#[cfg(feature = "site")]
pub use format::schema::schema;
pub use ids::{ActionIndex, OutcomeIndex, SystemId};
pub use library::author;
#[cfg(not(target_arch = "wasm32"))]
pub use library::folder::{FileFault, FolderError};
pub use library::packs::Library;
pub use library::share::{MAX_SHARED_BYTES, Shared};
pub use model::{
    Action, Assignments, Axis, AxisKey, Band, Case, Chart, Deck, Dice, Effect, Implication, InputError, Line,
    MAX_DICE, MAX_POINTS, Outcome, Paste, Phase, Pick, PickCase, Preset, Report, Rules, SecondChance, State,
    Table, ThrowFigure, Trigger, UnfitValue, Values, Var,
};
pub use run::{
    Comparison, Fate, FollowUp, Form, MAX_REPEATS, Odds, Possibility, Progress, Reading, Resolution, Rolled,
    RunError, Step, Throw, Thrown, Worth, forecast, outcome_chances, read_query, resolve, roll, write_query,
    write_query_of,
};
pub use words::changes::describe_change;
pub use words::marks::{Mark, MarkKind};
pub use words::{marks, search, sheet};

pub use crate::data::Faults;
