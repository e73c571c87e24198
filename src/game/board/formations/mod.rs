//! Formations: corps, divisions and brigades, one inside another.

use super::ids::{SideId, UnitId};
use super::rows::Board;
use crate::data::Text;
use crate::rules::Rules;

/// A formation of a side, by the names that lead to it from the largest: "I Corps", "1st Division".
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Formation {
    pub side: SideId,
    pub path: Vec<Text>,
}

impl Formation {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", |name| name)
    }
}

/// A line of a side's order of battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterEntry {
    Formation(Formation),
    Unit(UnitId),
}

/// How a unit stands, in the terms that every system shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    GoodOrder,
    Shaken,
    Gone,
}

/// How many of some units are in each [`Condition`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strength {
    pub in_good_order: usize,
    pub shaken: usize,
    pub gone: usize,
}

impl Board {
    /// A side's formations and units in the roster's order, each formation before all that is in it.
    pub fn order_of_battle(&self, side: SideId) -> Vec<RosterEntry> {
        self.units_of(side).into_iter().map(RosterEntry::Unit).collect()
    }

    /// The smallest formation that the unit is in.
    pub fn formation_of(&self, _unit: UnitId) -> Option<Formation> {
        None
    }

    /// Its units, with those of the formations inside it.
    pub fn units_in(&self, _formation: &Formation) -> Vec<UnitId> {
        Vec::new()
    }

    pub fn commander(&self, _formation: &Formation) -> Option<UnitId> {
        None
    }

    pub fn condition(&self, _rules: &Rules, _unit: UnitId) -> Condition {
        Condition::GoodOrder
    }

    pub fn strength(&self, _rules: &Rules, _units: &[UnitId]) -> Strength {
        Strength::default()
    }
}
