//! Why a move is refused.

use crate::data::Text;
use crate::game::board::MAX_FORMATION_DEPTH;
use crate::game::board::MarkError;
use crate::rules::InputError;
use crate::rules::wording::isolated;

pub const MAX_SIDES: usize = 8;
pub const MAX_UNITS: usize = 1000;

/// Why a move was refused. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum MoveError {
    #[error("That is no longer in the game.")]
    NotInGame,
    #[error("That side is no longer in the game.")]
    NoSuchSide,
    #[error("That formation is no longer in the game.")]
    NoSuchFormation,
    #[error("There is already a formation called {} there. Rename one of them first.", isolated(.0))]
    FormationNameTaken(Text),
    #[error("A formation can’t be put inside itself.")]
    InsideItself,
    #[error("Formations can be nested {MAX_FORMATION_DEPTH} deep at most.")]
    NestedTooDeep,
    #[error("The rules no longer have that action.")]
    NoSuchAction,
    #[error("The rules no longer have that value.")]
    NoSuchValue,
    #[error("{label} must be {allowed}.")]
    OutOfRange { label: Text, allowed: String },
    /// A new unit was given a field that the rules lack, or a value that it can't take.
    #[error(transparent)]
    UnfitField(#[from] InputError),
    #[error("A name can’t be empty.")]
    EmptyName,
    #[error("A game can have {MAX_SIDES} sides at most.")]
    TooManySides,
    #[error("A game can have {MAX_UNITS} units at most.")]
    TooManyUnits,
    #[error("A game needs at least one side.")]
    LastSide,
    #[error("There is nothing to add.")]
    NothingToAdd,
    #[error("It can go no further.")]
    EndOfRoster,
    #[error("Pick who takes the test.")]
    NobodyPicked,
    #[error("There is none of those left to draw.")]
    NotInBag,
    #[error("None of those has been drawn.")]
    NotDrawn,
    #[error("There is no roll to change.")]
    NoRollToChange,
    #[error("A scenario is set up, and not played. Start a game from it.")]
    ScenarioNotPlayed,
    #[error(transparent)]
    Mark(#[from] MarkError),
}
