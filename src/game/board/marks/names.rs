//! The markers and tallies that have been named in a game. The game's own row lists them, each under a key of its own.

use std::ops::RangeInclusive;

use super::error::{MAX_MARK_NAME_LENGTH, MAX_TALLY, MarkError};
use crate::data::{Data, PutInOrder, Text};
use crate::game::board::ids::RowId;
use crate::game::board::row::stored_count;
use crate::game::board::rows::Board;

/// What a name of the players' own stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkerOrTally {
    Marker,
    Tally,
}

impl MarkerOrTally {
    pub fn noun(self) -> &'static str {
        match self {
            MarkerOrTally::Marker => "marker",
            MarkerOrTally::Tally => "tally",
        }
    }

    pub fn plural(self) -> &'static str {
        match self {
            MarkerOrTally::Marker => "markers",
            MarkerOrTally::Tally => "tallies",
        }
    }

    /// How many names one [`MarkList`] can have.
    pub fn most(self) -> usize {
        match self {
            MarkerOrTally::Marker => 40,
            MarkerOrTally::Tally => 12,
        }
    }

    /// The key under which a row has its own marker or count.
    pub(super) fn key(self, name: &str) -> String {
        format!("{}.{name}", self.noun())
    }
}

/// Those who share a list of names, so that a side's victory points are no tally of a unit's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearers {
    Units,
    Sides,
    Game,
}

impl Bearers {
    /// Those that a row is one of.
    pub fn of(row: impl Into<RowId>) -> Bearers {
        match row.into() {
            RowId::Unit(_) => Bearers::Units,
            RowId::Side(_) => Bearers::Sides,
            RowId::Game => Bearers::Game,
        }
    }

    pub fn markers(self) -> MarkList {
        MarkList { kind: MarkerOrTally::Marker, bearers: self }
    }

    pub fn tallies(self) -> MarkList {
        MarkList { kind: MarkerOrTally::Tally, bearers: self }
    }

    /// What their tallies can count. A score can fall below zero, and a unit's losses can't.
    pub fn tally_range(self) -> RangeInclusive<i32> {
        match self {
            Bearers::Units => 0..=MAX_TALLY,
            Bearers::Sides | Bearers::Game => -MAX_TALLY..=MAX_TALLY,
        }
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Bearers::Units => "the units",
            Bearers::Sides => "the sides",
            Bearers::Game => "the whole game",
        }
    }

    fn id(self) -> &'static str {
        match self {
            Bearers::Units => "units",
            Bearers::Sides => "sides",
            Bearers::Game => "game",
        }
    }

    fn lasting_key(self, tally: &str) -> String {
        format!("lasting.{}.{tally}", self.id())
    }
}

/// One of a game's lists of names, such as that of the units' markers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkList {
    pub kind: MarkerOrTally,
    pub bearers: Bearers,
}

impl MarkList {
    /// The key in the game's row that holds a name's place in the list.
    fn key(self, name: &str) -> String {
        format!("{}.{}.{name}", self.kind.plural(), self.bearers.id())
    }
}

/// What was typed as the name of a marker or a tally, on one line and with single spaces.
pub fn mark_name(typed: &str) -> Result<Text, MarkError> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Err(MarkError::NoName),
        1..=MAX_MARK_NAME_LENGTH => Ok(name.into()),
        length => Err(MarkError::NameTooLong(length)),
    }
}

impl Board {
    /// A list's names, in the order in which they were first given.
    pub fn mark_names(&self, list: MarkList) -> Vec<Text> {
        let prefix = list.key("");
        let mut listed: Vec<_> = self.row(RowId::Game).under(&prefix).collect();
        listed.put_in_order_by_key(|(_, place)| place.number());
        listed.into_iter().map(|(name, _)| name.into()).collect()
    }

    /// The tallies that the players keep for every unit, the first named first.
    pub fn own_tally_names(&self) -> Vec<Text> {
        self.mark_names(Bearers::Units.tallies())
    }

    /// A name as a list has it, whatever its letter case.
    pub fn listed_name(&self, list: MarkList, name: &str) -> Option<Text> {
        let name = name.to_lowercase();
        self.mark_names(list).into_iter().find(|listed| listed.to_lowercase() == name)
    }

    /// Whether a tally's counts are kept for the next battle.
    pub fn is_tally_lasting(&self, bearers: Bearers, name: &str) -> bool {
        self.row(RowId::Game).has(&bearers.lasting_key(name))
    }

    /// The name of the marker or tally that a key of the game's row lists, if it lists one.
    pub(in crate::game::board) fn mark_listed_by(key: &str) -> Option<&str> {
        let (plural, rest) = key.split_once('.')?;
        let (_, name) = rest.split_once('.')?;
        [MarkerOrTally::Marker.plural(), MarkerOrTally::Tally.plural()].contains(&plural).then_some(name)
    }

    /// Adds a name to the end of a list, unless it is there. Gives it as the list has it.
    pub(in crate::game) fn list_name(&mut self, list: MarkList, typed: &str) -> Result<Text, MarkError> {
        let name = mark_name(typed)?;
        if let Some(listed) = self.listed_name(list, &name) {
            return Ok(listed);
        }
        let MarkList { kind, bearers } = list;
        let names = self.mark_names(list);
        if names.len() >= kind.most() {
            let bearers = bearers.in_words();
            return Err(MarkError::TooMany { most: kind.most(), plural: kind.plural(), bearers });
        }
        let last_place = names.last().and_then(|last| self.row(RowId::Game).count(&list.key(last)));
        self.set(RowId::Game, &list.key(&name), stored_count(last_place.map_or(1, |place| place + 1)));
        Ok(name)
    }

    /// Renames a marker or a tally on all who have it, and gives its new name.
    pub(in crate::game) fn rename_mark(
        &mut self,
        list: MarkList,
        name: &str,
        typed: &str,
    ) -> Result<Text, MarkError> {
        let new_name = mark_name(typed)?;
        if let Some(other) = self.listed_name(list, &new_name).filter(|listed| **listed != *name) {
            return Err(MarkError::NameTaken(other));
        }
        let old_entries = self.entries_for(list, self.expect_listed(list, name)?);
        for ((row, old_key), (_, new_key)) in old_entries.into_iter().zip(self.entries_for(list, &new_name)) {
            let value = self.row(row).get(&old_key).clone();
            self.set(row, &old_key, Data::Null);
            self.set(row, &new_key, value);
        }
        Ok(new_name)
    }

    /// Takes a marker or a tally out of the game, and off all who have it.
    pub(in crate::game) fn drop_mark(&mut self, list: MarkList, name: &str) -> Result<(), MarkError> {
        for (row, key) in self.entries_for(list, self.expect_listed(list, name)?) {
            self.set(row, &key, Data::Null);
        }
        Ok(())
    }

    pub(in crate::game) fn set_tally_lasting(
        &mut self,
        bearers: Bearers,
        name: &str,
        is_lasting: bool,
    ) -> Result<(), MarkError> {
        let key = bearers.lasting_key(self.expect_listed(bearers.tallies(), name)?);
        self.set(RowId::Game, &key, if is_lasting { true.into() } else { Data::Null });
        Ok(())
    }

    fn expect_listed<'a>(&self, list: MarkList, name: &'a str) -> Result<&'a str, MarkError> {
        let is_listed = self.row(RowId::Game).has(&list.key(name));
        if is_listed { Ok(name) } else { Err(MarkError::NoSuchName(name.into())) }
    }

    /// Every row and key that can hold something for a name.
    fn entries_for(&self, list: MarkList, name: &str) -> Vec<(RowId, String)> {
        let mut entries = vec![(RowId::Game, list.key(name))];
        if list.kind == MarkerOrTally::Tally {
            entries.push((RowId::Game, list.bearers.lasting_key(name)));
        }
        let bearers = self.row_ids().into_iter().filter(|row| Bearers::of(*row) == list.bearers);
        entries.extend(bearers.map(|row| (row, list.kind.key(name))));
        entries
    }
}
