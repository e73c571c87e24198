//! A test, or a change that needs no dice.

use std::ops::Index;

use super::chart::Chart;
use super::deck::Deck;
use super::line::{Line, ThrowFigure};
use super::outcome::{Assignments, Case, Outcome, SecondChance, Table};
use super::preset::{Implication, Preset};
use super::trigger::Trigger;
use super::values::Values;
use super::var::Var;
use crate::data::{Named, Text, Words};
use crate::rules::expr::{Expr, Slot, Slots};
use crate::rules::{ActionIndex, OutcomeIndex, Owner, TakenBy, Total, pack};

/// A test, or a change that needs no dice.
pub struct Action {
    pub def: Named<pack::Action>,
    pub index: ActionIndex,
    /// Every field of the unit, and then the action's own inputs.
    pub vars: Vec<Var>,
    pub(in crate::rules) field_count: usize,
    /// The fields and inputs that it depends on.
    pub reads: Slots,
    /// Those of them that bear on which outcome it has.
    pub sways: Slots,
    /// The fields that it can change.
    pub writes: Slots,
    /// How many operations one way through it takes at most.
    pub(in crate::rules) weight: u32,
    pub(in crate::rules) preset: Vec<(Slot, i32)>,
    pub compare: Vec<Preset>,
    pub(in crate::rules) implications: Vec<Implication>,
    pub offer: Option<Expr>,
    pub triggers: Vec<Trigger>,
    pub exempt: Vec<Case>,
    pub target: Option<Expr>,
    pub lines: Vec<Line>,
    /// What it reads of its throws, besides their totals.
    pub figures: Vec<ThrowFigure>,
    pub tables: Vec<Table>,
    pub again: Vec<Case>,
    pub after: Vec<Case>,
    pub second_chances: Vec<SecondChance>,
    pub otherwise: OutcomeIndex,
    pub set: Assignments,
    pub enemy: Assignments,
    pub outcomes: Vec<Outcome>,
    pub charts: Vec<Chart>,
    pub deck: Option<Deck>,
    /// The named values that it uses.
    pub values: Vec<Named<pack::Value>>,
    /// The named dice that it throws.
    pub dice: Vec<Named<pack::Dice>>,
    /// Everything that it is made from.
    pub(in crate::rules) uses: Vec<Part>,
}

/// A part of a pack that an action is made from.
#[derive(PartialEq)]
pub(in crate::rules) struct Part {
    pub path: Text,
    pub notes: Words,
}

impl Action {
    pub fn id(&self) -> &str {
        &self.def.id
    }

    pub fn fields(&self) -> &[Var] {
        &self.vars[..self.field_count]
    }

    pub fn inputs(&self) -> &[Var] {
        &self.vars[self.field_count..]
    }

    /// Every field and input at its default.
    pub fn defaults(&self) -> Values {
        Values::defaults(&self.vars)
    }

    /// The values that a form opens on.
    pub fn preset(&self) -> Values {
        self.defaults().with(&self.preset)
    }

    /// Whether the preset gives this field or input a value.
    pub fn presets(&self, var: &Var) -> bool {
        self.preset.iter().any(|(slot, _)| *slot == var.slot)
    }

    /// The field or input in this slot.
    pub fn var(&self, slot: Slot) -> Option<&Var> {
        // Slots are given out in rising order.
        let place = self.vars.binary_search_by_key(&slot, |var| var.slot).ok()?;
        self.vars.get(place)
    }

    /// This unit's fields, with every input at its default.
    pub fn for_unit(&self, unit: &Values) -> Values {
        let mut values = self.defaults();
        values.copy(self.fields(), unit);
        values
    }

    /// Whether it ever throws dice.
    pub fn has_dice(&self) -> bool {
        self.lines.iter().any(Line::is_throw)
    }

    /// Whether it throws dice or draws a card.
    pub fn has_chance(&self) -> bool {
        self.has_dice() || self.deck.is_some()
    }

    /// Whether a value of this input is a house rule. Where a chart has been filled in, the chart is the house rule,
    /// and a value for one of its blanks is not.
    pub fn is_house_value(&self, var: &Var) -> bool {
        let has_chart = self.charts_of(var).any(|chart| !chart.is_blank());
        var.owner == Owner::House && !has_chart
    }

    /// Whether its score is compared with a number, and not read off the bands as it is.
    pub fn has_target(&self) -> bool {
        self.target.is_some() || self.lines.iter().any(|line| line.to == Total::Target)
    }

    /// Whether a side takes it as a whole, and not one unit.
    pub fn is_for_sides(&self) -> bool {
        self.def.owner == TakenBy::Side
    }

    /// Whether a formation takes it as a whole, with one throw.
    pub fn is_for_formations(&self) -> bool {
        self.def.owner == TakenBy::Formation
    }

    /// Whether any of these slots holds a figure of a throw, such as its highest die.
    pub fn reads_figures(&self, reads: Slots) -> bool {
        self.figures.iter().any(|figure| reads.contains(figure.slot))
    }

    /// The input that is filled in from the commander who gives the order.
    pub fn commanders_input(&self) -> Option<&Var> {
        self.inputs().iter().find(|input| input.from_friend.is_some())
    }

    /// The exemption that holds, if any does.
    pub fn exemption(&self, values: &Values) -> Option<&Case> {
        self.exempt.iter().find(|case| case.when.holds(values))
    }

    /// Whether an exemption, a band or an override gives this outcome.
    pub(in crate::rules) fn leads_to(&self, outcome: OutcomeIndex) -> bool {
        self.exempt.iter().chain(&self.after).any(|case| case.outcome == outcome)
            || self.tables.iter().any(|table| table.bands.iter().any(|band| band.outcome == outcome))
    }

    /// Whether it takes values from an enemy unit, or changes one.
    pub fn is_opposed(&self) -> bool {
        self.vars.iter().any(|var| var.from_enemy.is_some())
            || !self.enemy.is_empty()
            || self.outcomes.iter().any(|outcome| !outcome.enemy.is_empty())
    }

    /// Whether one of its own `vars` is an input, and not a field.
    pub fn is_input(&self, var: &Var) -> bool {
        self.inputs().iter().any(|input| input.slot == var.slot)
    }

    /// Whether this outcome does anything to an enemy unit.
    pub fn changes_enemy(&self, outcome: OutcomeIndex) -> bool {
        !self.enemy.is_empty() || !self.outcomes[outcome].enemy.is_empty()
    }

    /// Works out each assignment from `from`, and sets it in `into`, within its range.
    pub fn assign(&self, assignments: &[(Slot, Expr)], from: &Values, into: &mut Values) {
        for (slot, expr) in assignments {
            if let Some(var) = self.var(*slot) {
                into.set(var, expr.value(from));
            }
        }
    }

    /// Copies into `values` the inputs of `other` that belong to the side, the game or the house.
    pub fn carry_lasting(&self, other: &Action, from: &Values, values: &mut Values) {
        for theirs in other.vars.iter().filter(|var| var.owner != Owner::Unit) {
            if let Some(own) = self.vars.iter().find(|var| var.def.path == theirs.def.path) {
                values.set(own, from.get(theirs));
            }
        }
    }

    /// The values of another version of this action, as this one's. Those that were not at their default stay where
    /// they still fit, and the rest are at this one's defaults.
    pub fn take_over(&self, other: &Action, from: &Values) -> Values {
        let mut values = self.defaults();
        for theirs in other.vars.iter().filter(|var| from.get(var) != var.default) {
            if let Some(own) = self.vars.iter().find(|var| var.id() == theirs.id())
                && let Ok(value) = own.read(&theirs.data(from.get(theirs)))
            {
                values.set(own, value);
            }
        }
        self.consult_charts(&mut values);
        values
    }

    /// Sets what it implies that `chosen` becomes `value`. The inputs that its present value implied go back to their
    /// defaults first.
    pub fn imply(&self, values: &mut Values, chosen: &Var, value: i32) {
        let implied_by = |value: i32| {
            let fitting =
                self.implications.iter().filter(move |it| it.slot == chosen.slot && it.value == value);
            fitting.flat_map(|it| &it.sets).filter_map(|&(slot, implied)| Some((self.var(slot)?, implied)))
        };
        for (var, implied) in implied_by(values.get(chosen)) {
            if self.is_input(var) && values.get(var) == implied {
                values.set(var, var.default);
            }
        }
        for (var, implied) in implied_by(value) {
            values.set(var, implied);
        }
    }

    /// The charts that can supply an input.
    pub fn charts_of(&self, input: &Var) -> impl Iterator<Item = &Chart> {
        self.charts.iter().filter(|chart| chart.supplies.slot == input.slot)
    }

    /// The chart that gives an input its value just now: the last that applies and has the cell filled in.
    pub fn chart_giving(&self, input: &Var, values: &Values) -> Option<&Chart> {
        self.charts_of(input).filter(|chart| chart.cell(values).is_some()).last()
    }

    /// Sets each input that a filled cell of a chart supplies.
    pub fn consult_charts(&self, values: &mut Values) {
        for chart in &self.charts {
            if let Some(value) = chart.cell(values) {
                values.set(&chart.supplies, value);
            }
        }
    }
}

impl Index<ActionIndex> for Vec<Action> {
    type Output = Action;

    fn index(&self, index: ActionIndex) -> &Action {
        &self[index.0]
    }
}
