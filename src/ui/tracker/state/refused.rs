//! Why a tap did nothing.

use crate::game::{MoveError, NobodyToTest, UndoError};
use crate::play::Refusal;
use crate::store::ChangeError;

/// It displays as a sentence for the player.
#[derive(Debug, thiserror::Error)]
pub enum Refused {
    #[error(transparent)]
    Move(#[from] ChangeError<MoveError>),
    #[error(transparent)]
    Undo(#[from] ChangeError<UndoError>),
    #[error(transparent)]
    Test(#[from] Refusal),
    #[error(transparent)]
    NobodyToTest(#[from] NobodyToTest),
    #[error("This game’s rules are not here.")]
    NoRules,
}
