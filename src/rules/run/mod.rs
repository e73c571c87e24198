//! Running an action: its form, its result and its odds.
//!
//! Every action goes through the same [`stages`]: exemptions, lines summed into a score and a target, bands,
//! overrides and changes. [`resolve`](resolve::resolve) takes one way through them, and [`ways`] takes every way.

mod blank_cells;
mod cup;
mod error;
pub(super) mod forecast;
mod form;
mod odds;
mod query;
mod ranges;
mod reading;
mod resolution;
mod resolve;
mod stages;
mod throw;
pub(super) mod ways;
mod worth;

pub use error::RunError;
pub use forecast::{MAX_REPEATS, forecast};
pub use form::Form;
pub use odds::{Odds, Possibility};
pub use query::{read_query, write_query, write_query_of};
pub use reading::{Fate, Reading, Rolled};
pub use resolution::{Comparison, FollowUp, Resolution, Step};
pub use resolve::{Progress, Thrown, resolve, roll};
pub use throw::Throw;
pub use ways::outcome_chances;
pub use worth::Worth;
