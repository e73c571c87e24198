//! What a form offers, what its controls are worth, and how its values go into a URL.
//!
//! The engine adds up any combination of inputs. Only a form rules out the impossible ones.

use crate::rules::expr::{Expr, Slots, Type};
use crate::rules::{Action, Line, Owner, Rules, Timing, Total, Values, Var, wording};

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

impl Action {
    /// The fields and inputs that its form can show.
    fn shown(&self) -> Slots {
        let mut shown = if self.has_dice() { self.reads } else { self.reads | self.writes };
        for chart in self.charts.iter().filter(|chart| !chart.is_blank()) {
            shown |= 1 << chart.rows.var.slot | 1 << chart.columns.var.slot;
        }
        self.inputs().iter().fold(shown, |shown, var| shown | 1 << var.slot)
    }

    /// A limit binds only where the form shows everything that it reads.
    fn binding<'a>(&self, limit: &'a Option<Expr>) -> Option<&'a Expr> {
        limit.as_ref().filter(|limit| limit.reads & !self.shown() == 0)
    }

    pub(in crate::rules) fn allows(&self, var: &Var, values: &Values) -> bool {
        !var.off && self.binding(&var.when).is_none_or(|when| when.holds(values))
    }

    /// The fields and inputs that bear on the action just now.
    pub fn offered<'a>(&'a self, values: &'a Values) -> impl Iterator<Item = &'a Var> {
        let shown = self.shown();
        self.vars.iter().filter(move |var| var.is_in(shown) && self.allows(var, values))
    }

    /// Those of them that may be chosen after the roll.
    pub fn later_choices<'a>(&'a self, values: &'a Values) -> impl Iterator<Item = &'a Var> {
        self.offered(values).filter(|var| var.timing != Timing::Before)
    }

    /// The highest value that a form offers.
    pub fn highest(&self, var: &Var, values: &Values) -> i32 {
        if self.binding(&var.at_most).is_some() { var.highest(values) } else { var.max }
    }

    /// The values after a tap: the new value is in, and whatever can't go with it is out.
    pub fn choose(&self, values: &Values, chosen: &Var, value: i32) -> Values {
        let mut values = values.clone();
        values.set(chosen, value);
        let excludes = |a: &Var, b: &Var| a.def.excludes.contains(&b.def.id);
        for var in &self.vars {
            if value != 0 && (excludes(chosen, var) || excludes(var, chosen)) {
                values.set(var, 0);
            }
        }
        self.settle(&mut values);
        values
    }

    /// Puts whatever a form would not offer back within bounds, and consults the charts.
    pub fn settle(&self, values: &mut Values) {
        for var in &self.vars {
            let kept = values.get(var).min(self.highest(var, values));
            values.set(var, if self.allows(var, values) { kept } else { var.default });
        }
        self.consult_charts(values);
    }

    /// The values that the look of `var`'s control depends on: its own, its limit's, those in its modifiers, and
    /// those that pick a chart's cell for it.
    pub fn bearing_on(&self, var: &Var) -> Slots {
        let own = 1 << var.slot | var.at_most.as_ref().map_or(0, |most| most.reads);
        let lines = self.lines.iter().filter(|line| line.fixed && var.is_in(line.reads));
        let charts = self.charts.iter().filter(|chart| chart.supplies.slot == var.slot);
        let slots = lines.fold(own, |slots, line| slots | line.reads);
        charts.fold(slots, |slots, chart| slots | 1 << chart.rows.var.slot | 1 << chart.columns.var.slot)
    }

    /// The lines that `var`'s control accounts for. A flag only switches a starting number on, which is no modifier.
    fn lines_of<'a>(&'a self, var: &'a Var) -> impl Iterator<Item = &'a Line> {
        let counts = move |line: &&Line| !(line.def.base && var.kind == Type::Flag);
        self.lines.iter().filter(move |line| line.fixed && var.is_in(line.reads)).filter(counts)
    }

    /// The sum of the modifiers that read `var`, were it set to `value`. Where they move both the score and the
    /// target, it is what they come to on the score.
    pub fn worth(&self, values: &Values, var: &Var, value: i32) -> Worth {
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

    /// Copies into `values` the inputs of `other` that belong to the side, the game or the house.
    pub fn carry_lasting(&self, other: &Action, from: &Values, values: &mut Values) {
        for theirs in other.vars.iter().filter(|var| var.owner != Owner::Unit) {
            if let Some(own) = self.vars.iter().find(|var| var.def.path == theirs.def.path) {
                values.set(own, from.get(theirs));
            }
        }
    }

    /// The form for another unit: the preset, with what is not the unit's own kept.
    pub fn next_unit(&self, values: &Values) -> Values {
        let mut next = self.preset();
        self.carry_lasting(self, values, &mut next);
        self.settle(&mut next);
        next
    }

    /// The values in a URL's query. An empty query is the preset; otherwise what is not given is at its
    /// default. What is unknown or unfit is left out and described.
    pub fn from_query(&self, query: &str) -> (Values, Vec<String>) {
        let mut values = if query.is_empty() { self.preset() } else { self.defaults() };
        let mut problems = Vec::new();
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (id, text) = pair.split_once('=').unwrap_or((pair, ""));
            if let Err(problem) =
                Var::find(&self.vars, id).and_then(|var| var.parse(text).map(|value| values.set(var, value)))
            {
                problems.push(problem);
            }
        }
        self.consult_charts(&mut values);
        (values, problems)
    }
}

impl Rules {
    /// The query that [`Action::from_query`] reads back as these values, with or without the house rules.
    pub fn query(&self, action: &Action, values: &Values) -> String {
        let in_preset = |var: &Var| action.preset.iter().any(|(slot, _)| *slot == var.slot);
        let pairs = action.vars.iter().filter_map(|var| {
            let value = values.get(var);
            let patched = self.is_changed(&var.def.path) && var.is_in(action.reads);
            (value != var.default || in_preset(var) || patched).then(|| match &var.kind {
                Type::Choice(ids) => format!("{}={}", var.id(), ids[value as usize]),
                _ => format!("{}={}", var.id(), var.data(value)),
            })
        });
        pairs.collect::<Vec<_>>().join("&")
    }
}
