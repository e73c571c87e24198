//! Which units are still in play, and who they can fight or call on.

use super::ids::{UnitId, UnitOrSide};
use super::rows::Board;
use crate::rules::expr::Expr;
use crate::rules::{Rules, Var};

impl Board {
    /// Whether a unit is out of play. A side never is.
    pub fn is_out(&self, rules: &Rules, who: impl Into<UnitOrSide>) -> bool {
        who.into().unit().is_some_and(|unit| rules.is_out(&self.fields(rules, unit)))
    }

    /// Of how many of these units a condition holds.
    pub fn count(&self, rules: &Rules, units: &[UnitId], condition: &Expr) -> i32 {
        units.iter().filter(|unit| condition.holds(&self.fields(rules, **unit))).count() as i32
    }

    /// A unit, and the rest of its group that are in play.
    pub(in crate::game) fn with_its_group(&self, rules: &Rules, unit: UnitId) -> Vec<UnitId> {
        if self.group(unit).is_none() {
            return vec![unit];
        }
        let belongs =
            |other: UnitId| other == unit || self.together(unit, other) && !self.is_out(rules, other);
        self.units().iter().copied().filter(|other| belongs(*other)).collect()
    }

    /// The units in play that can oppose it: the other sides', or its own side's if no other has any.
    pub fn enemies(&self, rules: &Rules, who: impl Into<UnitOrSide>) -> Vec<UnitId> {
        let who = who.into();
        let side = self.side_of(who);
        let is_alone = self.units().iter().all(|unit| self.side_of(*unit) == side);
        let opposes = |unit: UnitId| if is_alone { who != unit.into() } else { self.side_of(unit) != side };
        self.units().iter().copied().filter(|unit| opposes(*unit) && !self.is_out(rules, *unit)).collect()
    }

    /// The other units of its side that are in play, and can fill this input.
    pub fn friends(&self, rules: &Rules, who: impl Into<UnitOrSide>, input: &Var) -> Vec<UnitId> {
        let who = who.into();
        let can_fill = |unit: UnitId| {
            let fields = self.fields(rules, unit);
            !rules.is_out(&fields) && input.among.as_ref().is_none_or(|among| among.holds(&fields))
        };
        let mut friends = self.units_of(self.side_of(who));
        friends.retain(|&unit| who != unit.into() && can_fill(unit));
        friends
    }
}
