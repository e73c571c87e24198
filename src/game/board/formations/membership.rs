//! Which formation each unit is in.

use super::formation::{Formation, MAX_FORMATION_DEPTH};
use crate::data::{Data, Text};
use crate::game::board::ids::UnitId;
use crate::game::board::keys;
use crate::game::board::rows::Board;

impl Board {
    /// The names that lead to a unit's formation. There are none if it is directly under its side.
    pub fn path_of(&self, unit: UnitId) -> Vec<Text> {
        self.stored_path(unit).cloned().collect()
    }

    /// One name is stored as a text, and several as a list.
    pub(in crate::game::board) fn stored_path(&self, unit: UnitId) -> impl Iterator<Item = &Text> {
        let stored = self.row(unit).get(keys::GROUP);
        let names = stored.items().iter().chain([stored]).filter_map(|name| match name {
            Data::Text(name) if !name.is_empty() => Some(name),
            _ => None,
        });
        names.take(MAX_FORMATION_DEPTH)
    }

    /// The smallest formation that the unit is in, which may be its whole side.
    pub fn place_of(&self, unit: UnitId) -> Formation {
        Formation { side: self.side_of(unit), path: self.path_of(unit) }
    }

    /// The smallest formation that the unit is in, unless it is directly under its side.
    pub fn formation_of(&self, unit: UnitId) -> Option<Formation> {
        Some(self.place_of(unit)).filter(|formation| !formation.is_whole_side())
    }

    /// Whether a unit is in this formation, or in one inside it.
    pub fn is_in(&self, unit: UnitId, formation: &Formation) -> bool {
        self.stored_path(unit).take(formation.depth()).eq(&formation.path)
            && self.side_of(unit) == formation.side
    }

    /// Its units in the roster's order, with its commander and those of the formations inside it.
    pub fn units_in(&self, formation: &Formation) -> Vec<UnitId> {
        self.units().iter().copied().filter(|unit| self.is_in(*unit, formation)).collect()
    }

    /// The smallest formation that holds all these units, if there are any and they are of one side.
    pub fn common_formation(&self, units: &[UnitId]) -> Option<Formation> {
        let holds_all = |formation: &Formation| units.iter().all(|unit| self.is_in(*unit, formation));
        self.place_of(*units.first()?).and_above().find(holds_all)
    }

    /// Whether it is in the game: a whole side is even while it has no units.
    pub fn has_formation(&self, formation: &Formation) -> bool {
        self.exists(formation.side)
            && (formation.is_whole_side() || self.units().iter().any(|unit| self.is_in(*unit, formation)))
    }

    /// Its own name, or its side's if it is the whole of that.
    pub fn formation_name<'a>(&'a self, formation: &'a Formation) -> &'a str {
        formation.path.last().map_or_else(|| self.name(formation.side), Text::as_ref)
    }

    /// Its name, with those of all that it is part of below its side: "1st Brigade, 2nd Division".
    pub fn full_formation_name(&self, formation: &Formation) -> String {
        if formation.is_whole_side() {
            return self.name(formation.side).into();
        }
        formation.path.iter().rev().map(|name| &**name).collect::<Vec<_>>().join(", ")
    }

    /// What a formation of an `earlier` board is on this one, where it may have been renamed or moved.
    pub fn follow_formation(&self, earlier: &Board, formation: &Formation) -> Option<Formation> {
        if self.has_formation(formation) {
            return Some(formation.clone());
        }
        let members = earlier.units_in(formation);
        let first = *members.first()?;
        let levels_below = earlier.place_of(first).depth() - formation.depth();
        let successor = self.place_of(first).and_above().nth(levels_below)?;
        (!earlier.has_formation(&successor) && self.units_in(&successor) == members).then_some(successor)
    }

    /// Puts a unit in a formation of its side.
    pub(in crate::game) fn set_path(&mut self, unit: UnitId, path: &[Text]) {
        let stored = match path {
            [] => Data::Null,
            [only] => only.into(),
            names => names.iter().map(Data::from).collect(),
        };
        self.set(unit, keys::GROUP, stored);
    }
}
