//! Sides and units: their names, and which belongs to which.
//!
//! Whatever adds, moves or removes one leaves the board in need of [`Board::arrange`].

use super::event_id::RowKey;
use super::ids::{RowId, SideId, UnitId, UnitOrSide};
use super::keys;
use super::row::stored_count;
use super::rows::Board;
use crate::data::{Data, PutInOrder};
use crate::rules::{Preset, Rules};

impl Board {
    pub fn name(&self, row: impl Into<RowId>) -> &str {
        self.row(row).get(keys::NAME).text()
    }

    /// Its name, with its side's if a unit of another side has the same.
    pub fn full_name(&self, row: impl Into<RowId>) -> String {
        let id = row.into();
        let name = self.name(id);
        if let RowId::Unit(unit) = id {
            let side = self.side_of(unit);
            if self.units().iter().any(|&other| self.name(other) == name && self.side_of(other) != side) {
                return format!("{name} ({})", self.name(side));
            }
        }
        name.into()
    }

    /// The name of whatever is stored under this key, even if it has been removed.
    pub fn name_at(&self, key: RowKey) -> String {
        if key == RowKey::GAME { "the game".into() } else { self.full_name(self.id_of(key)) }
    }

    /// Its [`Board::full_name`], for showing.
    pub fn shown_name(&self, row: impl Into<RowId>) -> String {
        self.isolate_names(&self.full_name(row))
    }

    /// Words about this game, such as a line of its log, for showing: no name in them reorders its neighbours.
    pub fn isolate_names(&self, words: &str) -> String {
        self.right_to_left_names.isolate_in(words)
    }

    pub fn first_side(&self) -> SideId {
        self.sides()[0]
    }

    /// A unit's side, or the side itself. A unit that is not on the board counts as the first side's.
    pub fn side_of(&self, who: impl Into<UnitOrSide>) -> SideId {
        match who.into() {
            UnitOrSide::Side(side) => side,
            UnitOrSide::Unit(unit) => {
                let stored = SideId::read(self.row(unit).get(keys::SIDE));
                stored.unwrap_or_else(|| self.first_side())
            }
        }
    }

    /// A side's units, in the roster's order.
    pub fn units_of(&self, side: SideId) -> Vec<UnitId> {
        self.units().iter().copied().filter(|unit| self.side_of(*unit) == side).collect()
    }

    /// The names of a side's units, with any that have only just been added.
    pub(in crate::game) fn unit_names(&self, side: SideId) -> impl Iterator<Item = &str> {
        let is_of_side = move |id: &RowId| matches!(*id, RowId::Unit(unit) if self.side_of(unit) == side);
        self.existing().filter(is_of_side).map(|id| self.name(id))
    }

    /// The type that a unit was added as, if the rules still have it.
    pub fn unit_type<'a>(&self, rules: &'a Rules, unit: UnitId) -> Option<&'a Preset> {
        let id = self.row(unit).text(keys::TYPE)?;
        rules.types.iter().find(|kind| *kind.def.id == *id)
    }

    pub(in crate::game) fn add_side(&mut self, name: &str) -> SideId {
        let side = SideId(self.unused_key());
        self.set(side, keys::PLACE, self.last_place());
        self.rename(side, name);
        side
    }

    /// Adds a unit with no values, after all the others.
    pub(in crate::game) fn add_unit(&mut self, name: &str, side: SideId, kind: Option<&Preset>) -> UnitId {
        let unit = UnitId(self.unused_key());
        self.rename(unit, name);
        self.set_side(unit, side);
        self.set(unit, keys::PLACE, self.last_place());
        self.set(unit, keys::TYPE, kind.map_or(Data::Null, |kind| Data::from(&kind.def.id)));
        unit
    }

    pub(in crate::game) fn rename(&mut self, row: impl Into<RowId>, name: &str) {
        self.set(row, keys::NAME, name.into());
    }

    pub(in crate::game) fn set_side(&mut self, unit: UnitId, side: SideId) {
        self.set(unit, keys::SIDE, side.into());
    }

    /// Puts units in this order. Their own places are dealt out again, so only the rows that move are changed.
    pub(in crate::game) fn reorder(&mut self, order: &[UnitId]) {
        let mut places: Vec<_> = order.iter().map(|unit| self.row(*unit).count(keys::PLACE)).collect();
        places.put_in_order();
        for (unit, place) in order.iter().zip(places) {
            self.set(*unit, keys::PLACE, place.map_or(Data::Null, stored_count));
        }
    }

    /// Takes it out of the game. Its row stays, so its id is never used again.
    pub(in crate::game) fn remove(&mut self, who: impl Into<UnitOrSide>) {
        self.set(who.into(), keys::REMOVED, true.into());
    }

    /// Puts back what was removed.
    pub(in crate::game) fn reinstate(&mut self, who: impl Into<UnitOrSide>) {
        self.set(who.into(), keys::REMOVED, Data::Null);
    }
}
