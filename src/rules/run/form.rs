//! What a form offers, and what a tap on it does.
//!
//! The engine adds up any combination of inputs. Only a form rules out the impossible ones.

use crate::rules::expr::{Expr, Slots};
use crate::rules::{Action, Timing, Values, Var};

/// An action as a player fills it in.
#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub(super) action: &'a Action,
    /// The fields and inputs that it can show.
    shown: Slots,
}

impl<'a> Form<'a> {
    pub fn of(action: &'a Action) -> Form<'a> {
        let mut shown = action.reads | action.inputs().iter().map(|var| var.slot).collect::<Slots>();
        if !action.has_dice() {
            shown |= action.writes;
        }
        for chart in action.charts.iter().filter(|chart| !chart.is_blank()) {
            shown |= chart.reads();
        }
        Form { action, shown }
    }

    /// The fields and inputs that bear on the action just now.
    pub fn offered(self, values: &Values) -> impl Iterator<Item = &'a Var> {
        self.action.vars.iter().filter(move |var| var.is_in(self.shown) && self.allows(var, values))
    }

    /// Those of them that may be chosen after the roll.
    pub fn later_choices(self, values: &Values) -> impl Iterator<Item = &'a Var> {
        self.offered(values).filter(|var| var.timing != Timing::Before)
    }

    /// Whether a field or input can be anything but its default just now.
    pub fn allows(self, var: &Var, values: &Values) -> bool {
        !var.off && self.binding(&var.when).is_none_or(|when| when.holds(values))
    }

    /// The highest value that is offered.
    pub fn highest(self, var: &Var, values: &Values) -> i32 {
        if self.binding(&var.at_most).is_some() { var.highest(values) } else { var.max }
    }

    /// The values after a tap: the new value is in, and whatever can't go with it is out.
    pub fn choose(self, values: &Values, chosen: &Var, value: i32) -> Values {
        let mut values = values.clone();
        self.action.imply(&mut values, chosen, value);
        values.set(chosen, value);
        self.note_answer(chosen, &mut values);
        let excludes = |a: &Var, b: &Var| a.def.excludes.contains(&b.def.id);
        for var in &self.action.vars {
            if value != 0 && (excludes(chosen, var) || excludes(var, chosen)) {
                values.set(var, 0);
            }
        }
        self.settle(&mut values);
        values
    }

    /// As [`Form::choose`], where every field holds a real unit's value, so that inputs follow the fields.
    pub fn choose_for_unit(self, values: &Values, chosen: &Var, value: i32) -> Values {
        let mut after = self.choose(values, chosen, value);
        let changed = after.differences(&self.action.vars, values);
        self.fill_in_from_unit(&mut after, changed);
        after
    }

    /// Works out again each input that is filled in from one of the `changed` fields.
    pub fn fill_in_from_unit(self, values: &mut Values, changed: Slots) {
        for input in self.action.inputs() {
            if let Some(from_unit) = input.from_unit.as_ref().filter(|from| from.reads.overlaps(changed)) {
                values.set(input, from_unit.value(values));
            }
        }
        self.settle(values);
    }

    /// Puts whatever would not be offered back within bounds, and consults the charts.
    pub fn settle(self, values: &mut Values) {
        for var in &self.action.vars {
            let kept = values.get(var).min(self.highest(var, values));
            values.set(var, if self.allows(var, values) { kept } else { var.default });
        }
        self.consult_charts(values);
    }

    /// The values that the look of `var`'s control depends on: its own, its limit's, those in its modifiers, and
    /// those that pick a chart's cell for it.
    pub fn bearing_on(self, var: &Var) -> Slots {
        let limit = var.at_most.iter().map(|most| most.reads);
        let lines = self.action.lines.iter().filter(|line| line.fixed && var.is_in(line.reads));
        let charts = self.action.charts_of(var).map(|chart| chart.reads());
        limit.chain(lines.map(|line| line.reads)).chain(charts).collect::<Slots>() | var.slot
    }

    /// Whether two sets of values have the same odds, as they differ in nothing that the form could show.
    pub fn has_same_odds(self, one: &Values, other: &Values) -> bool {
        self.action.vars.iter().all(|var| !var.is_in(self.shown) || one.get(var) == other.get(var))
            && self.check_answered(one) == self.check_answered(other)
    }

    /// A limit binds only where the form shows everything that it reads.
    fn binding(self, limit: &Option<Expr>) -> Option<&Expr> {
        limit.as_ref().filter(|limit| limit.reads.is_within(self.shown))
    }
}
