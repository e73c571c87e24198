//! What a unit has done in this turn.

use super::ids::UnitOrSide;
use super::rows::Board;
use crate::rules::{ActionIndex, OutcomeIndex, Rules};

/// How a test came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnResult {
    pub action: ActionIndex,
    pub outcome: OutcomeIndex,
}

impl Board {
    /// The result of its latest test in this turn.
    pub fn result_this_turn(&self, _rules: &Rules, _who: impl Into<UnitOrSide>) -> Option<TurnResult> {
        None
    }

    pub fn has_acted(&self, _who: impl Into<UnitOrSide>) -> bool {
        false
    }
}
