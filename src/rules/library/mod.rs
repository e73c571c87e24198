//! Where packs come from: those that Steady ships, a player's own, and those that a club shares.

pub mod author;
pub(super) mod packs;
pub(super) mod share;
