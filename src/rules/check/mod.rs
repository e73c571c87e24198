//! Everything that can be wrong with a pack, each with its path and in words for its author.
//!
//! A pack's size, shape and ids are checked first. It is then [compiled](super::compile), the compiler's errors
//! are put into words, and the result is checked a subject at a time. [`passes`] has the order. Each pass is a
//! plain function that reads the pack and adds to the [`findings`].
//!
//! A shared part is checked only if something uses it, since a house rule may leave one behind.

mod actions;
mod bands;
mod charts;
mod compile_errors;
mod dice;
mod findings;
mod formulas;
mod heading;
mod lines;
mod notes;
mod odds;
mod outcomes;
mod passes;
mod sections;
mod size;
mod turn;
mod units;
mod used;
mod vars;

pub use odds::try_odds;
pub use passes::{Edition, check};
pub use size::MAX_PACK_VALUES;
