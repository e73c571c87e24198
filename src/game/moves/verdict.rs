//! The moves that change the comments and the winner.

use super::error::MoveError;
use super::pending::PendingMove;

#[derive(Clone, Debug, PartialEq)]
pub enum VerdictMove {}

impl VerdictMove {
    /// Makes the move, and gives its label for the log.
    pub(super) fn make(&self, _pending: &mut PendingMove) -> Result<String, MoveError> {
        match *self {}
    }
}
