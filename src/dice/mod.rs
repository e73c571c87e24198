//! Dice: their faces, fair throws and exact distributions.
//!
//! One primitive serves every rule: some dice whose faces are worth points, summed. A pool that counts
//! successes is dice whose faces are worth 0 or 1.

mod chance;
mod die;
mod distribution;
mod recent;

pub use chance::{Chance, Notation};
pub use die::{Die, Entropy, Face, fair_index};
pub use distribution::Distribution;
pub use recent::RecentDistributions;
