//! The occasions on which a test is due.

use super::outcome::Assignments;
use super::values::Values;
use crate::data::Named;
use crate::rules::expr::{Expr, holds};
use crate::rules::{TakenBy, pack};

/// An occasion for an action. Its expressions read only a unit's fields.
pub struct Trigger {
    pub def: Named<pack::Trigger>,
    pub rises: Option<Expr>,
    pub falls: Option<Expr>,
    pub becomes: Option<Expr>,
    /// Which units are counted, and the count that sets it off. That reads their number.
    pub tally: Option<(Expr, Expr)>,
    pub when: Option<Expr>,
    /// Who must test, and so whose units are counted.
    pub reach: TakenBy,
    /// Inputs that the occasion settles; see [`Action::assign`](super::Action::assign).
    pub with: Assignments,
}

impl Trigger {
    /// Whether this change to a unit sets it off.
    pub fn fires(&self, before: &Values, after: &Values) -> bool {
        let change =
            |expr: &Option<Expr>| expr.as_ref().map(|expr| expr.value(after).cmp(&expr.value(before)));
        let up = Some(std::cmp::Ordering::Greater);
        let down = Some(std::cmp::Ordering::Less);
        (change(&self.rises) == up || change(&self.becomes) == up || change(&self.falls) == down)
            && holds(&self.when, after)
    }

    /// What it watches, as a number that rises when it is set off.
    pub fn watched(&self, unit: &Values) -> Option<i32> {
        let risen = self.rises.as_ref().or(self.becomes.as_ref()).map(|expr| expr.value(unit));
        risen.or_else(|| self.falls.as_ref().map(|expr| expr.value(unit).saturating_neg()))
    }

    /// Whether a unit no longer has the cause that set it off when [`Trigger::watched`] rose from `from`.
    pub fn is_undone(&self, from: i32, unit: &Values) -> bool {
        self.watched(unit).is_some_and(|now| now <= from) || !holds(&self.when, unit)
    }

    /// Whether this change to a unit brings the count to its mark. `all` gives the fields of every unit in
    /// its reach afterwards, and is asked only if this one is newly counted.
    pub fn tips_count(&self, before: &Values, after: &Values, all: &dyn Fn() -> Vec<Values>) -> bool {
        self.tally.as_ref().is_some_and(|(counts, reaches)| {
            counts.holds(after) && !counts.holds(before) && holds(&self.when, after) && {
                let units = all();
                units.iter().filter(|unit| counts.holds(unit)).count() as i32
                    == reaches.value(&[units.len() as i32]).max(1)
            }
        })
    }

    /// Whether the start of this phase sets it off for a unit.
    pub fn fires_in(&self, phase: &str, unit: &Values) -> bool {
        *self.def.phase == *phase && holds(&self.when, unit)
    }
}
