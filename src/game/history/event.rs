//! One entry in a game's history.

use crate::data::{Faults, Text};
use crate::game::board::{Change, Mismatch};

crate::records! {
    /// A move that was made, or the undoing or redoing of one. It is never worked out again, since the rules
    /// may change.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Event {
        pub label: Text,
        /// Its dice, arithmetic and effects, as the log prints them.
        pub lines: Vec<Text>,
        pub changes: Vec<Change>,
        /// The index of the event that this one takes back.
        pub undo: Option<i32>,
        /// The index of the event that this one puts back.
        pub redo: Option<i32>,
    }
}

impl Event {
    /// Whether it is a move, rather than an undo or a redo.
    pub fn is_move(&self) -> bool {
        self.undo.is_none() && self.redo.is_none()
    }

    /// Its label, and its lines indented beneath.
    pub fn text(&self) -> String {
        self.lines.iter().fold(format!("{}\n", self.label), |text, line| text + "  " + line + "\n")
    }
}

/// What is wrong with a stored event.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EventError {
    #[error(transparent)]
    Malformed(#[from] Faults),
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
    #[error("it undoes or redoes the wrong event")]
    WrongTarget,
    #[error("it leaves the game with no sides")]
    NoSides,
}
