//! What a player can change in a pack, and the way from those changes to a [`Patch`](crate::rules::Patch).
//!
//! A [`House`] lists a system's [`Topic`]s. Each has a [form](super::editing), whose controls
//! write into a *working copy*: the pack's data with the house rules in place. Saving compares the working copy
//! with the pack, so the patch always holds just what differs. [`ScenarioRules`] use the same forms for one game's changes.

mod cautions;
mod controls;
mod effect;
mod listing;
mod revising;
mod scenario;
mod throws;
mod topic;
mod totals;

pub use cautions::{Caution, cautions};
pub use listing::ADDED;
pub use revising::House;
pub use scenario::ScenarioRules;
pub use topic::{Topic, TopicKind};
