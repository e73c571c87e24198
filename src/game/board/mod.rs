//! The state of a game.

pub(super) mod fields;
pub(super) mod rows;
