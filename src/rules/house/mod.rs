//! What a player can change in a pack, and the way from those changes to a [`Patch`](crate::rules::Patch).
//!
//! A [`House`] lists a system's [`Topic`]s. Each has a form of [`Control`]s, which take the player's [`Entry`]s and
//! write them into a *working copy*: the pack's data with the house rules in place. Saving compares the working copy
//! with the pack, so the patch always holds just what differs. [`ScenarioRules`] use the same forms for one game's changes.

mod cautions;
mod control;
mod controls;
mod effect;
mod input;
mod listing;
mod new_ids;
mod revising;
mod scenario;
mod throws;
mod topic;
mod totals;

pub use cautions::{Caution, cautions};
pub use control::Control;
pub use input::{Alternative, Entry, Input, NumberBox};
pub use revising::House;
pub use scenario::ScenarioRules;
pub use topic::{Topic, TopicKind};
