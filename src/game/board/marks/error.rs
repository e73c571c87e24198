//! The limits on the players' own marks, and why one is refused.

use crate::data::Text;

/// In characters.
pub const MAX_NOTE_LENGTH: usize = 2000;
/// In characters.
pub const MAX_MARK_NAME_LENGTH: usize = 40;
pub const MAX_TALLY: i32 = 9999;

/// Why a note, a marker or a tally was refused. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MarkError {
    #[error("A note can have {MAX_NOTE_LENGTH} characters at most, and this one has {0}.")]
    NoteTooLong(usize),
    #[error("A marker or a tally needs a name.")]
    NoName,
    #[error(
        "The name of a marker or a tally can have {MAX_MARK_NAME_LENGTH} characters at most, and this one has {0}."
    )]
    NameTooLong(usize),
    #[error("“{0}” is in the game already.")]
    NameTaken(Text),
    #[error("“{0}” is no longer in the game.")]
    NoSuchName(Text),
    #[error("A game can have {most} {plural} for {bearers} at most. Drop one to make room.")]
    TooMany { most: usize, plural: &'static str, bearers: &'static str },
    #[error("{name} must be a whole number from {lowest} to {MAX_TALLY}.")]
    OutOfRange { name: Text, lowest: i32 },
}
