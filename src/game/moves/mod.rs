//! Everything that a player can do to a game.

pub(super) mod forces;
pub(super) mod make;
pub(super) mod pending;
pub(super) mod take_test;
pub(super) mod triggers;
pub(super) mod turn;
