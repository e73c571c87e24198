//! The moves that change a scenario.

use super::error::MoveError;
use super::pending::PendingMove;

#[derive(Clone, Debug, PartialEq)]
pub enum ScenarioMove {}

impl ScenarioMove {
    /// Makes the move, and gives its label for the log.
    pub(super) fn make(&self, _pending: &mut PendingMove) -> Result<String, MoveError> {
        match *self {}
    }
}
