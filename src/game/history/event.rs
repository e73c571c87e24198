//! One entry in a game's history.

use super::deed::Deed;
use super::sight::MAX_BRANCHES;
use crate::data::{Faults, Text};
use crate::game::board::{Change, EventId, Moment, Rank};

/// A move that was made, or the undoing or redoing of one. It is never worked out again, since the rules may change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Event {
    pub id: EventId,
    /// The latest events that its writer had seen. It had seen just these, and whatever they had.
    pub after: Vec<EventId>,
    /// Format 1 has none.
    pub stamp: Option<Stamp>,
    pub label: Text,
    /// Its dice, arithmetic and effects, as the log prints them.
    pub lines: Vec<Text>,
    pub changes: Vec<Change>,
    /// Format 1 has none.
    pub deed: Option<Deed>,
    /// The move that this event takes back.
    pub undo: Option<EventId>,
    /// The move that this event puts back.
    pub redo: Option<EventId>,
}

/// Who made an event, and when.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    pub author: Author,
    /// The seconds since 1970 began, by its author's clock.
    pub time: u32,
    /// Where the game stood just before it.
    pub moment: Moment,
}

crate::records! {
    /// Whose log an event is in.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Author {
        /// A random id, which is the same for all the logs of one browser.
        pub device: Text,
        /// The player's name, if they have given one.
        pub player: Option<Text>,
    }
}

impl Event {
    /// Whether it is a move, rather than an undo or a redo.
    pub fn is_move(&self) -> bool {
        self.undo.is_none() && self.redo.is_none()
    }

    /// Whether the app made it, and not a player. It can't be undone.
    pub fn is_upkeep(&self) -> bool {
        self.deed == Some(Deed::Upkeep)
            || matches!(self.deed, Some(Deed::CatchUp(_))) && self.label.is_empty()
    }

    /// Whether it ends a phase or a battle.
    pub(super) fn is_ending_for_all(&self) -> bool {
        matches!(self.deed, Some(Deed::EndOfPhase | Deed::EndOfBattle))
    }

    /// Whether a player made it in play, later in the game than this. What such a move sets is not for an earlier
    /// ending to run down. A settlement puts in what was recorded earlier, and so does not count.
    pub(super) fn is_play_after(&self, rank: Rank) -> bool {
        self.stamp.as_ref().is_some_and(|stamp| stamp.moment.rank() > rank)
            && matches!(self.deed, None | Some(Deed::Test(_) | Deed::Change | Deed::Correction))
    }

    /// The id of the browser that it was made in.
    pub fn device(&self) -> Option<&Text> {
        self.stamp.as_ref().map(|stamp| &stamp.author.device)
    }

    /// Whether this device made it, or else one of the two is not known.
    pub(super) fn may_be_by(&self, device: Option<&Text>) -> bool {
        self.device().zip(device).is_none_or(|(own, other)| own == other)
    }

    /// Its label, and its lines indented beneath.
    pub fn text(&self) -> String {
        self.lines.iter().fold(format!("{}\n", self.label), |text, line| text + "  " + line + "\n")
    }

    /// The seconds since 1970 began, by its author's clock.
    pub fn time(&self) -> Option<u32> {
        self.stamp.as_ref().map(|stamp| stamp.time)
    }
}

/// What is wrong with a stored event.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EventError {
    #[error(transparent)]
    Malformed(#[from] Faults),
    #[error("its time is out of range")]
    BadTime,
    #[error("another event has the same id")]
    IdTaken,
    #[error("it does not follow from the events before it")]
    Mismatch,
    #[error("it undoes or redoes the wrong event")]
    WrongTarget,
    #[error("it leaves the game with no sides")]
    NoSides,
    #[error("the game has gone more than {MAX_BRANCHES} ways at once")]
    TooManyBranches,
}
