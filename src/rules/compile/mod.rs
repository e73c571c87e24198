//! From a pack as written to [`Rules`](crate::rules::Rules) that can be run.
//!
//! Compiling looks names up, gives out slots, parses and types expressions, and builds the model. It does not
//! judge a pack, which is the job of [`check`](super::check). It objects only to what it can't make sense of,
//! and to more work than its budget allows. Its errors are values without words, so that a program that runs
//! only packs known to be sound carries neither the checks nor their messages.
//!
//! After an error it leaves the faulty part out, or puts a stand-in there, and goes on. That lets the checks
//! list every fault at once, but such rules must never be run.
//!
//! Start at [`system`]. A [`context`] serves the whole pack, and a [`scope`] one action or the unit.

mod action;
mod bands;
mod budget;
mod chart;
mod context;
mod deck;
mod dice;
mod error;
mod line;
mod names;
mod outcome;
mod pick;
mod scope;
mod settings;
mod stage;
mod system;
mod trigger;
mod var;
mod var_formulas;

pub use budget::{MAX_EXPRESSION_BYTES, MAX_WRITTEN_OUT, VALUE_BYTES};
pub use dice::faces;
pub use error::{CompileError, MAX_AXIS_KEYS, MAX_SIDES, MAX_VALUE_DEPTH, Problem};
pub use line::{MAX_LINES, written_lines};
pub use stage::{Stage, StagedFormula};
pub use system::{Compilation, Compiled, compile};
