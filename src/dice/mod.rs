//! Dice: their faces, fair throws and exact distributions.
//!
//! One primitive serves every rule: a [`Handful`] of dice whose faces are worth points, summed. A pool that counts
//! successes is dice whose faces are worth 0 or 1. What a throw comes to is a [`Fall`].

mod chance;
mod count;
mod die;
mod distribution;
mod face_by_face;
mod fall;
mod handful;
mod recent;
mod sums;

pub use chance::{Chance, Notation};
pub use die::{Die, Entropy, Face, fair_index};
pub use distribution::Distribution;
pub use fall::{Fall, Figure};
pub use handful::{Handful, Keep, Landing, MAX_EXPLOSIONS};
pub use recent::RecentDistributions;
