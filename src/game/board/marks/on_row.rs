//! The note, the markers and the tallies of one unit, one side or the game.

use super::error::{MAX_NOTE_LENGTH, MarkError};
use super::names::{Bearers, MarkerOrTally};
use super::posting::Posting;
use crate::data::{Data, Text};
use crate::game::board::ids::RowId;
use crate::game::board::rows::Board;

const NOTE: &str = "note";

/// A number that the players keep under a name of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnTally {
    pub name: Text,
    pub count: i32,
}

/// All that the players have put on a unit, a side or the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub note: Option<Text>,
    pub markers: Vec<Text>,
    /// A board gives every tally that has been named, even one that stands at 0.
    pub tallies: Vec<OwnTally>,
    pub posting: Posting,
}

impl Board {
    pub fn marks(&self, row: impl Into<RowId>) -> Marks {
        let row = row.into();
        Marks {
            note: self.note(row).map(Text::from),
            markers: self.markers(row),
            tallies: self.own_tallies(row),
            posting: self.posting(row),
        }
    }

    pub fn note(&self, row: impl Into<RowId>) -> Option<&str> {
        self.row(row).text(NOTE)
    }

    /// The markers that it has, in the order in which they were named.
    pub fn markers(&self, row: impl Into<RowId>) -> Vec<Text> {
        let row = row.into();
        let mut names = self.mark_names(Bearers::of(row).markers());
        names.retain(|name| self.has_marker(row, name));
        names
    }

    pub fn has_marker(&self, row: impl Into<RowId>, name: &str) -> bool {
        self.row(row).has(&MarkerOrTally::Marker.key(name))
    }

    /// Its count for each tally that has been named for its kind, the first named first.
    pub fn own_tallies(&self, row: impl Into<RowId>) -> Vec<OwnTally> {
        let row = row.into();
        let range = Bearers::of(row).tally_range();
        let tally = |name: Text| {
            let stored = self.row(row).get(&MarkerOrTally::Tally.key(&name)).number().unwrap_or(0);
            OwnTally { name, count: stored.clamp((*range.start()).into(), (*range.end()).into()) as i32 }
        };
        self.mark_names(Bearers::of(row).tallies()).into_iter().map(tally).collect()
    }

    /// Gives a row these in place of its own, and names the markers and tallies that are new to the game.
    pub(in crate::game) fn set_marks(
        &mut self,
        row: impl Into<RowId>,
        marks: &Marks,
    ) -> Result<(), MarkError> {
        let row = row.into();
        self.clear(row, &MarkerOrTally::Marker.key(""));
        self.clear(row, &MarkerOrTally::Tally.key(""));
        self.set_note(row, marks.note.as_deref())?;
        for name in &marks.markers {
            self.put_marker(row, name)?;
        }
        for OwnTally { name, count } in &marks.tallies {
            self.set_own_tally(row, name, *count)?;
        }
        if let RowId::Unit(unit) = row {
            self.set_posting(unit, marks.posting);
        }
        Ok(())
    }

    /// A note that is blank is none.
    pub(in crate::game) fn set_note(&mut self, row: RowId, note: Option<&str>) -> Result<(), MarkError> {
        let note = note.map(str::trim).filter(|note| !note.is_empty());
        if let Some(length) = note.map(|note| note.chars().count()).filter(|length| *length > MAX_NOTE_LENGTH)
        {
            return Err(MarkError::NoteTooLong(length));
        }
        self.set(row, NOTE, note.map_or(Data::Null, Data::from));
        Ok(())
    }

    /// Puts a marker on a row, and gives its name as the game has it.
    pub(in crate::game) fn put_marker(&mut self, row: RowId, typed: &str) -> Result<Text, MarkError> {
        let name = self.list_name(Bearers::of(row).markers(), typed)?;
        self.set(row, &MarkerOrTally::Marker.key(&name), true.into());
        Ok(name)
    }

    pub(in crate::game) fn take_marker_off(&mut self, row: RowId, name: &str) {
        self.set(row, &MarkerOrTally::Marker.key(name), Data::Null);
    }

    /// Sets a row's count, and gives the tally's name as the game has it.
    pub(in crate::game) fn set_own_tally(
        &mut self,
        row: RowId,
        typed: &str,
        count: i32,
    ) -> Result<Text, MarkError> {
        let bearers = Bearers::of(row);
        let name = self.list_name(bearers.tallies(), typed)?;
        if !bearers.tally_range().contains(&count) {
            return Err(MarkError::OutOfRange { name, lowest: *bearers.tally_range().start() });
        }
        self.set(row, &MarkerOrTally::Tally.key(&name), if count == 0 { Data::Null } else { count.into() });
        Ok(name)
    }

    /// Takes off what lasts a battle: its markers, its posting, and each count that is not lasting. Its note stays.
    pub(in crate::game) fn clear_battle_marks(&mut self, row: RowId) {
        self.clear(row, &MarkerOrTally::Marker.key(""));
        let bearers = Bearers::of(row);
        for name in self.mark_names(bearers.tallies()) {
            if !self.is_tally_lasting(bearers, &name) {
                self.set(row, &MarkerOrTally::Tally.key(&name), Data::Null);
            }
        }
        if let RowId::Unit(unit) = row {
            self.set_posting(unit, Posting::OnTable);
        }
    }
}
