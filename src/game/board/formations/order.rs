//! The roster's order, which keeps each formation together under its commander.

use std::collections::HashMap;

use super::formation::Formation;
use crate::data::PutInOrder;
use crate::game::board::ids::{SideId, UnitId};
use crate::game::board::keys;
use crate::game::board::rows::Board;

/// A line of a side's order of battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterEntry {
    Formation(Formation),
    Unit(UnitId),
}

impl RosterEntry {
    fn formation(self) -> Option<Formation> {
        match self {
            RosterEntry::Formation(formation) => Some(formation),
            RosterEntry::Unit(_) => None,
        }
    }
}

/// Where a unit or a formation stands among those directly inside one formation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    Commander,
    Place(usize),
}

impl Board {
    /// A side's formations and units in the roster's order, each formation before all that is in it.
    pub fn order_of_battle(&self, side: SideId) -> Vec<RosterEntry> {
        self.outline(&Formation::whole(side), &self.units_of(side))
    }

    /// Some of a formation's units, given in the roster's order, with the formations inside it that hold them.
    pub fn outline(&self, within: &Formation, units: &[UnitId]) -> Vec<RosterEntry> {
        let mut entries = Vec::new();
        let mut last = within.clone();
        for &unit in units {
            let place = self.place_of(unit);
            let shared =
                place.path.iter().zip(&last.path).take_while(|(ours, theirs)| ours == theirs).count();
            let entered = (shared + 1..=place.depth()).map(|depth| place.at_depth(depth));
            entries.extend(entered.map(RosterEntry::Formation));
            entries.push(RosterEntry::Unit(unit));
            last = place;
        }
        entries
    }

    /// A side's formations at every depth, in the roster's order.
    pub fn formations_of(&self, side: SideId) -> Vec<Formation> {
        self.order_of_battle(side).into_iter().filter_map(RosterEntry::formation).collect()
    }

    /// The units and formations directly inside this one, in the roster's order.
    pub fn entries_in(&self, formation: &Formation) -> Vec<RosterEntry> {
        let mut entries = self.outline(formation, &self.units_in(formation));
        entries.retain(|entry| self.parent_of(entry).as_ref() == Some(formation));
        entries
    }

    /// The formations directly inside this one, in the roster's order.
    pub fn formations_in(&self, formation: &Formation) -> Vec<Formation> {
        self.entries_in(formation).into_iter().filter_map(RosterEntry::formation).collect()
    }

    /// The formation that a unit or a formation is directly in. A whole side is in none.
    pub fn parent_of(&self, entry: &RosterEntry) -> Option<Formation> {
        match entry {
            RosterEntry::Unit(unit) => Some(self.place_of(*unit)),
            RosterEntry::Formation(formation) => formation.parent(),
        }
    }

    /// The units by their places, except that a formation stands where its first unit does, with its commander first.
    pub(in crate::game::board) fn in_roster_order(&self, mut units: Vec<UnitId>) -> Vec<UnitId> {
        units.put_in_order_by_key(|unit| self.row(*unit).count(keys::PLACE));
        let mut first_places = HashMap::new();
        let mut ranked: Vec<(Vec<Precedence>, UnitId)> = Vec::new();
        for (place, unit) in units.into_iter().enumerate() {
            let own = self.place_of(unit);
            let first_place = |depth| *first_places.entry(own.at_depth(depth)).or_insert(place);
            let mut rank: Vec<_> = (1..=own.depth()).map(first_place).map(Precedence::Place).collect();
            rank.extend(self.is_marked_commander(unit).then_some(Precedence::Commander));
            rank.push(Precedence::Place(place));
            ranked.push((rank, unit));
        }
        ranked.put_in_order();
        ranked.into_iter().map(|(_, unit)| unit).collect()
    }
}
