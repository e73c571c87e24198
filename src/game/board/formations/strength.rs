//! How units and formations stand, in the terms that every system shares.

use std::collections::BTreeMap;
use std::fmt;

use super::formation::Formation;
use crate::game::board::ids::{SideId, UnitId};
use crate::game::board::marks::Posting;
use crate::game::board::rows::Board;
use crate::rules::{Rules, State, Values};

/// How a unit stands, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Condition {
    GoodOrder,
    /// Shaken, disordered, pinned or worse, but still in play.
    Shaken,
    Gone,
}

impl Condition {
    /// The worst that the states of a unit with these fields make it.
    pub fn of(rules: &Rules, fields: &Values) -> Condition {
        rules
            .states_of(fields)
            .map(|state| Condition::given_by(state, fields))
            .max()
            .unwrap_or(Condition::GoodOrder)
    }

    /// What one of its states makes a unit with these fields.
    pub fn given_by(state: &State, fields: &Values) -> Condition {
        if state.def.out {
            Condition::Gone
        } else if state.def.staff || state.good_order.as_ref().is_some_and(|still| still.holds(fields)) {
            Condition::GoodOrder
        } else {
            Condition::Shaken
        }
    }
}

/// How many of some units are in each [`Condition`]. It displays as "6 in good order, 2 shaken, 1 gone".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strength {
    pub in_good_order: usize,
    pub shaken: usize,
    pub gone: usize,
}

impl Strength {
    pub fn total(self) -> usize {
        self.in_good_order + self.shaken + self.gone
    }

    fn count(&mut self, condition: Condition) {
        match condition {
            Condition::GoodOrder => self.in_good_order += 1,
            Condition::Shaken => self.shaken += 1,
            Condition::Gone => self.gone += 1,
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} in good order", self.in_good_order)?;
        for (count, word) in [(self.shaken, "shaken"), (self.gone, "gone")] {
            if count > 0 {
                write!(f, ", {count} {word}")?;
            }
        }
        Ok(())
    }
}

impl Board {
    pub fn condition(&self, rules: &Rules, unit: UnitId) -> Condition {
        self.condition_with(rules, unit, &self.fields(rules, unit))
    }

    /// Whether a strength counts it. None counts a command figure, or a leader whom the rules keep apart from the troops.
    pub fn counts_in_strength(&self, rules: &Rules, unit: UnitId) -> bool {
        self.counted_condition(rules, unit).is_some()
    }

    /// The strength of those of these units that count in one. Any in reserve count as they stand.
    pub fn strength(&self, rules: &Rules, units: &[UnitId]) -> Strength {
        let mut strength = Strength::default();
        for condition in units.iter().filter_map(|unit| self.counted_condition(rules, *unit)) {
            strength.count(condition);
        }
        strength
    }

    /// The strength of a whole side and of each of its formations, from one look at each unit.
    pub fn strengths(&self, rules: &Rules, side: SideId) -> BTreeMap<Formation, Strength> {
        let mut strengths = BTreeMap::new();
        strengths.insert(Formation::whole(side), Strength::default());
        for unit in self.units_of(side) {
            let condition = self.counted_condition(rules, unit);
            for formation in self.place_of(unit).and_above() {
                let strength = strengths.entry(formation).or_default();
                if let Some(condition) = condition {
                    strength.count(condition);
                }
            }
        }
        strengths
    }

    fn counted_condition(&self, rules: &Rules, unit: UnitId) -> Option<Condition> {
        let fields = self.fields(rules, unit);
        let is_staff = self.is_command_figure(unit) || rules.states_of(&fields).any(|state| state.def.staff);
        (!is_staff).then(|| self.condition_with(rules, unit, &fields))
    }

    fn condition_with(&self, rules: &Rules, unit: UnitId, fields: &Values) -> Condition {
        if self.posting(unit) == Posting::OutOfPlay {
            Condition::Gone
        } else if self.is_command_figure(unit) {
            Condition::GoodOrder
        } else {
            Condition::of(rules, fields)
        }
    }
}
