//! What a form offers, and what its controls are worth.
//!
//! The engine adds up any combination of inputs. Only a form rules out the impossible ones.

use crate::rules::expr::{Expr, Slots, Type};
use crate::rules::{Action, Line, Timing, Total, Values, Var, wording};

/// What one value of a field or input brings to a test.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Worth {
    pub amount: i32,
    /// Whether it is a starting number rather than a modifier.
    pub is_base: bool,
}

impl Worth {
    /// As a control shows it. Only a modifier has a sign, and one of 0 shows nothing.
    pub fn text(self) -> String {
        match self {
            Worth { amount: 0, .. } => String::new(),
            Worth { amount, is_base: true } => wording::number(amount),
            Worth { amount, .. } => wording::signed(amount),
        }
    }
}

/// An action as a player fills it in.
#[derive(Clone, Copy)]
pub struct Form<'a> {
    action: &'a Action,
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
        values.set(chosen, value);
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
        self.action.consult_charts(values);
    }

    /// The values that the look of `var`'s control depends on: its own, its limit's, those in its modifiers, and
    /// those that pick a chart's cell for it.
    pub fn bearing_on(self, var: &Var) -> Slots {
        let limit = var.at_most.iter().map(|most| most.reads);
        let lines = self.action.lines.iter().filter(|line| line.fixed && var.is_in(line.reads));
        let charts = self.action.charts.iter().filter(|chart| chart.supplies.slot == var.slot);
        let reads = limit.chain(lines.map(|line| line.reads)).chain(charts.map(|chart| chart.reads()));
        reads.collect::<Slots>() | var.slot
    }

    /// The sum of the modifiers that read `var`, were it set to `value`. Where they move both the score and the
    /// target, it is what they come to on the score.
    pub fn worth(self, values: &Values, var: &Var, value: i32) -> Worth {
        let mut values = values.clone();
        values.set(var, value);
        let is_on_score = self.lines_of(var).any(|line| line.to == Total::Score);
        let mut worth = Worth::default();
        for line in self.lines_of(var) {
            let sign = if is_on_score && line.to == Total::Target { -1 } else { 1 };
            worth.amount =
                worth.amount.saturating_add(line.amount(&values).unwrap_or(0).saturating_mul(sign));
            worth.is_base |= line.def.base;
        }
        worth
    }

    /// The lines that `var`'s control accounts for. A flag only switches a starting number on, which is no modifier.
    fn lines_of(self, var: &Var) -> impl Iterator<Item = &'a Line> {
        let counts = |line: &&Line| !(line.def.base && var.kind == Type::Flag);
        self.action.lines.iter().filter(|line| line.fixed && var.is_in(line.reads)).filter(counts)
    }

    /// A limit binds only where the form shows everything that it reads.
    fn binding(self, limit: &Option<Expr>) -> Option<&Expr> {
        limit.as_ref().filter(|limit| limit.reads.is_within(self.shown))
    }
}
