//! How a test's outcomes vary with one field or input.

use super::figure::{Bar, Figure, Rank, Series};
use super::question::{Question, VersionOfTest, ways_to_end};
use crate::rules::expr::{Slots, Type};
use crate::rules::run::ways::{Budget, by_outcome};
use crate::rules::{Action, Form, Outcome, RunError, Timing, Var};

/// The most values of a plain number that are charted.
const MAX_NUMBERS: i32 = 13;

/// A value that has a bar.
struct ChartedValue {
    value: i32,
    label: String,
}

impl<'a> Question<'a> {
    /// The fields and inputs that can be varied. The first is the likeliest to be wanted.
    pub fn variables(self) -> Vec<&'a Var> {
        let offered = Form::of(self.action).offered(self.values);
        let mut variables: Vec<&Var> =
            offered.filter(|var| var.timing != Timing::After && !self.is_supplied(var)).collect();
        let figures = figures_read(self.action);
        if let Some(best) = variables.iter().position(|var| var.kind != Type::Flag && var.is_in(figures)) {
            variables[..=best].rotate_right(1);
        }
        variables
    }

    /// The chance of each outcome at each value of `var`. A long range is charted around the present value.
    pub fn as_it_varies(self, var: &Var) -> Result<Figure, RunError> {
        let charted = self.charted_values(var);
        let current = charted.iter().rposition(|charted| charted.value <= self.values.get(var));
        let (form, mut figure) = (Form::of(self.action), Figure::default());
        let mut budget = Budget::default();
        for (place, ChartedValue { value, label }) in charted.iter().enumerate() {
            let values = form.choose(self.values, var, *value);
            if form.check_answered(&values).is_err() {
                figure.left_blank.push(label.clone());
                continue;
            }
            let question = Question { values: &values, ..self };
            for VersionOfTest { version, action, values, .. } in question.versions(Some(var)) {
                figure.start_bar(Bar { is_current: current == Some(place), ..Bar::new(label, version) });
                let odds = by_outcome(action, &ways_to_end(action, &values, &mut budget)?);
                for (outcome, chance) in action.outcomes.iter().zip(&odds) {
                    if !chance.is_never() {
                        figure.add(outcome_series(action, outcome), chance);
                    }
                }
            }
        }
        if figure.bars.is_empty() {
            form.check_answered(self.values)?;
        }
        Ok(figure.finish())
    }

    /// Whether a card, or a filled cell of a chart, gives this input its value.
    fn is_supplied(self, var: &Var) -> bool {
        self.action.deck.as_ref().is_some_and(|deck| deck.supplies.slot == var.slot)
            || self.action.chart_giving(var, self.values).is_some()
    }

    /// The start of each of `var`'s named steps, or else its values one by one.
    fn charted_values(self, var: &Var) -> Vec<ChartedValue> {
        let highest = Form::of(self.action).highest(var, self.values);
        if !var.steps.is_empty() {
            let steps = var.steps.iter().filter(|(from, _)| *from <= highest);
            return steps
                .map(|(from, label)| ChartedValue { value: *from, label: label.to_string() })
                .collect();
        }
        let count = if var.kind == Type::Number { MAX_NUMBERS } else { highest + 1 };
        let first = (self.values.get(var) - count / 2).min(highest + 1 - count).max(var.min);
        let last = highest.min(first + count - 1);
        (first..=last).map(|value| ChartedValue { value, label: var.text(value) }).collect()
    }
}

/// The fields and inputs that go into the target, a modifier's amount or a card's value, and don't only switch a
/// modifier on.
fn figures_read(action: &Action) -> Slots {
    let target = action.target.iter().map(|target| target.reads);
    let amounts = action
        .lines
        .iter()
        .map(|line| line.reads - line.when.as_ref().map_or(Slots::NONE, |when| when.reads));
    let card = action.deck.iter().flat_map(|deck| &deck.by).map(|by| Slots::from(by.slot));
    target.chain(amounts).chain(card).collect()
}

/// Outcomes run from the best to the worst, whichever way the pack lists them.
fn outcome_series(action: &Action, outcome: &Outcome) -> Series {
    let listed = outcome.index.0 as i32;
    let place = if action.outcomes[0].is_good() { listed } else { -listed };
    let rank = if outcome.is_good() { Rank::GoodOutcome(place) } else { Rank::Ordinary(place) };
    Series { label: outcome.def.label.to_string(), tone: outcome.def.tone, rank }
}
