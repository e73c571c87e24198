//! A game as its list of events.

pub(super) mod game;
pub(super) mod report;
