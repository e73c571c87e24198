//! The forms that change a pack, which house rules and the builder share.
//!
//! A form is a list of [`Control`]s. Each shows its part of a *working copy*, which is a pack as plain data, and writes a
//! player's [`Entry`] into it. A working copy need not be sound, so these forms read only the data, and never compiled rules.
//! No condition is ever typed: a list offers those that the pack's own fields allow.

pub(super) mod conditions;
mod control;
pub(super) mod deck;
pub(super) mod following;
mod input;
pub(super) mod known;
pub(super) mod line;
pub(super) mod list;
pub(super) mod new_ids;
pub(super) mod outcome;
pub(super) mod removal;
pub(super) mod special;
pub(super) mod state;
pub(super) mod trigger;

pub use control::Control;
pub(super) use following::follow;
pub use input::{Alternative, Entry, Input, NumberBox};
