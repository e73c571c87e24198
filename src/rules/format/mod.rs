//! What is written down: a pack, and house rules as changes to one.

pub(super) mod additions;
pub(super) mod dice;
pub(super) mod formula;
pub(super) mod keywords;
pub mod pack;
pub(super) mod patch;
#[cfg(feature = "site")]
pub(super) mod schema;
