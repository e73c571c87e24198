//! The moves that change notes, markers and tallies.

use super::error::MoveError;
use super::pending::PendingMove;

#[derive(Clone, Debug, PartialEq)]
pub enum MarkMove {}

impl MarkMove {
    /// Makes the move, and gives its label for the log.
    pub(super) fn make(&self, _pending: &mut PendingMove) -> Result<String, MoveError> {
        match *self {}
    }
}
