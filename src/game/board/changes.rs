//! The difference between two boards, as an event stores it.

use super::event_id::RowKey;
use super::ids::RowId;
use super::keys;
use super::rows::Board;
use crate::data::Data;

crate::records! {
    /// The entries of one row that differ, before and after.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Change {
        pub row: RowKey,
        pub was: Data,
        pub now: Data,
    }
}

impl Change {
    /// The change that takes this one back.
    pub(in crate::game) fn reversed(&self) -> Change {
        Change { row: self.row, was: self.now.clone(), now: self.was.clone() }
    }

    /// Whether it may add, move or remove a side or a unit.
    pub(in crate::game) fn rearranges(&self) -> bool {
        self.keys().any(|key| keys::ORDERING.contains(&key))
    }

    /// Each key that it changes, once.
    pub(super) fn keys(&self) -> impl Iterator<Item = &str> {
        let added = self.now.entries().iter().filter(|(key, _)| self.was.get(key).is_null());
        self.was.entries().iter().chain(added).map(|(key, _)| &**key)
    }
}

impl Board {
    /// The rows that differ from those of an earlier board: the game's, and then the others by their places.
    pub(in crate::game) fn rows_changed_since(&self, earlier: &Board) -> impl Iterator<Item = RowId> {
        self.by_place(self.keys_changed_since(earlier))
    }

    /// The changes that lead here from an earlier board.
    pub(in crate::game) fn changes_since(&self, earlier: &Board) -> Vec<Change> {
        let change = |row: RowKey| {
            let (was, now) = (earlier.row_at(row), self.row_at(row));
            Change { row, was: was.difference(now), now: now.difference(was) }
        };
        self.keys_changed_since(earlier).map(change).collect()
    }

    /// Whether every value that these changes start from is as this board has it.
    pub(in crate::game) fn fits(&self, changes: &[Change]) -> bool {
        changes.iter().all(|change| change.keys().all(|key| self.starts_from(change, key)))
    }

    /// Whether each row that these changes add has the id that this board would give it.
    pub(in crate::game) fn would_name(&self, changes: &[Change]) -> bool {
        let added = changes.iter().map(|change| change.row).filter(|row| !self.has_had(*row));
        added.zip(self.unused_keys()).all(|(row, unused)| row == unused)
    }

    /// Sets every value that these changes leave, whatever it was.
    pub(in crate::game) fn apply(&mut self, changes: &[Change]) {
        self.apply_where(changes, |_, _, _| true);
    }

    /// Sets only the values that are still as these changes found them.
    pub(in crate::game) fn apply_what_fits(&mut self, changes: &[Change]) {
        self.apply_where(changes, Board::starts_from);
    }

    fn apply_where(&mut self, changes: &[Change], is_wanted: fn(&Board, &Change, &str) -> bool) {
        for change in changes {
            for key in change.keys() {
                if is_wanted(self, change, key) {
                    self.set_at(change.row, key, change.now.get(key).clone());
                }
            }
        }
        self.arrange();
    }

    fn starts_from(&self, change: &Change, key: &str) -> bool {
        self.row_at(change.row).get(key) == change.was.get(key)
    }
}
