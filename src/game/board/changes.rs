//! The difference between two boards, as an event stores it.

use super::ids::RowId;
use super::rows::Board;
use crate::data::Data;

/// How many numbers a new row may skip.
const MAX_GAP: usize = 10_000;

crate::records! {
    /// The entries of one row that differ, before and after.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Change {
        pub row: i32,
        pub was: Data,
        pub now: Data,
    }
}

/// Changes were made to some other board than this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it does not follow from the events before it")]
pub struct Mismatch;

impl Board {
    /// The rows that differ from those of an earlier board, oldest first.
    pub(in crate::game) fn rows_changed_since(&self, earlier: &Board) -> impl Iterator<Item = RowId> {
        let numbers = (0..self.row_count()).filter(|number| self.row_at(*number) != earlier.row_at(*number));
        numbers.map(|number| self.id_at(number))
    }

    /// The changes that lead here from an earlier board.
    pub(in crate::game) fn changes_since(&self, earlier: &Board) -> Vec<Change> {
        let change = |id: RowId| {
            let (was, now) = (earlier.row(id), self.row(id));
            Change { row: id.number() as i32, was: was.difference(now), now: now.difference(was) }
        };
        self.rows_changed_since(earlier).map(change).collect()
    }

    /// The board once these changes are made.
    pub(in crate::game) fn after(&self, changes: &[Change]) -> Result<Board, Mismatch> {
        let mut board = self.clone();
        for change in changes {
            board.replace(change.row, &change.was, &change.now)?;
        }
        board.arrange();
        Ok(board)
    }

    /// The board as it was before these changes.
    pub(in crate::game) fn before(&self, changes: &[Change]) -> Result<Board, Mismatch> {
        let mut board = self.clone();
        for change in changes {
            board.replace(change.row, &change.now, &change.was)?;
        }
        board.arrange();
        Ok(board)
    }

    /// Replaces a row's `old` entries with the `new`.
    fn replace(&mut self, row: i32, old: &Data, new: &Data) -> Result<(), Mismatch> {
        let number = usize::try_from(row)
            .ok()
            .filter(|number| *number <= self.row_count() + MAX_GAP)
            .ok_or(Mismatch)?;
        let id = self.id_at(number);
        let keys = || old.entries().iter().chain(new.entries()).map(|(key, _)| key);
        if keys().any(|key| self.row(id).get(key) != old.get(key)) {
            return Err(Mismatch);
        }
        for key in keys() {
            self.set(id, key, new.get(key).clone());
        }
        Ok(())
    }
}
