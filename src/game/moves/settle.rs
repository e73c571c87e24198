//! Giving the players' word on a conflict.

use super::error::MoveError;
use super::pending::PendingMove;
use super::triggers;
use crate::game::board::{Change, EventId, RowKey, Setting};

/// What an event did to one unit, or all that it did if that stands or falls whole.
#[derive(Clone, Debug, PartialEq)]
pub struct Portion {
    pub event: EventId,
    /// The first row that it changes.
    pub row: RowKey,
    pub changes: Vec<Change>,
}

/// What the players say of two records of one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// The one that has stood so far is right, or they are the same thing.
    Standing,
    /// The one that was set aside is right.
    Other,
    /// They are two things, and both happened.
    Both,
}

/// A ruling, with all that it bears on. [`Conflict::settled_by`](crate::game::Conflict::settled_by) makes one.
#[derive(Clone, Debug, PartialEq)]
pub struct Settlement {
    pub(in crate::game) ruling: Ruling,
    pub(in crate::game) label: String,
    pub(in crate::game) standing: Vec<Portion>,
    pub(in crate::game) other: Vec<Portion>,
}

impl Settlement {
    pub(super) fn make(&self, pending: &mut PendingMove) -> Result<String, MoveError> {
        let (rules, before) = (pending.rules, pending.board.clone());
        let board = &mut pending.board;
        if self.ruling == Ruling::Other {
            for portion in self.standing.iter().rev() {
                board.settle(portion.event, portion.row, false);
                for change in &portion.changes {
                    board.merge(&change.reversed(), Setting::TalliesAndWhatFits(rules));
                }
            }
        }
        for portion in &self.other {
            board.settle(portion.event, portion.row, self.ruling != Ruling::Standing);
            for change in portion.changes.iter().filter(|_| self.ruling != Ruling::Standing) {
                board.merge(change, Setting::OnTop(rules));
            }
        }
        board.arrange();
        if board.sides().is_empty() {
            return Err(MoveError::LastSide);
        }
        // The two together may call for a test that neither did alone.
        for &unit in before.units().iter().filter(|_| self.ruling == Ruling::Both) {
            let (was, now) = (before.fields(rules, unit), pending.board.fields(rules, unit));
            if was != now {
                triggers::change_fields(pending, unit.into(), &was, &now, None);
            }
        }
        Ok(self.label.clone())
    }
}
