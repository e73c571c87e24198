//! Formations: corps, divisions and brigades, one inside another, with their commanders and their strengths.
//!
//! A formation has no row of its own. Each unit stores the names that lead to its formation, so a formation lasts
//! for as long as it has a unit.

mod command;
mod formation;
mod membership;
mod naming;
mod order;
mod strength;

pub use formation::{Formation, MAX_FORMATION_DEPTH};
pub use naming::FormationKind;
pub use order::RosterEntry;
pub use strength::{Condition, Strength};
