//! A finished action: its outcome, its arithmetic, and what it leads to.

use super::form::Form;
use super::reading::Rolled;
use super::stages::{Ending, Working};
use super::throw::Throw;
use crate::data::Text;
use crate::rules::expr::holds;
use crate::rules::{Action, ActionIndex, Effect, Line, OutcomeIndex, Rules, Total, Values, Var, wording};

/// A line of the arithmetic.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub label: String,
    pub value: i32,
    pub to: Total,
    /// The value as it is printed: signed for a modifier, plain for dice and starting numbers.
    pub text: String,
}

impl Step {
    /// The modifiers that are known before any throw, or any card.
    pub fn before_throwing(action: &Action, values: &Values) -> Vec<Step> {
        let mut steps = Vec::new();
        Working::start(action, values, &mut |line, amount, state| {
            let line = &action.lines[line];
            if !action.deck.as_ref().is_some_and(|deck| deck.supplies.is_in(line.reads)) {
                steps.extend(Step::of_modifier(line, amount, state));
            }
        });
        steps
    }

    /// A modifier that adds nothing has no step.
    pub(super) fn of_modifier(line: &Line, value: i32, state: &Values) -> Option<Step> {
        let Effect::Add { amount, per } = &line.effect else { return None };
        let label = match (amount.get(state), per) {
            (Some(option), _) if amount.by.is_some() => format!("{}: {}", line.label, option.label),
            (_, Some(per)) if per.value(state) != 1 && line.def.per_label.is_empty() => {
                format!("{} ×{}", line.label, per.value(state))
            }
            _ => line.label.to_string(),
        };
        let text = if line.def.base { wording::number(value) } else { wording::signed(value) };
        (value != 0 || line.def.base).then_some(Step { label, value, to: line.to, text })
    }

    pub(super) fn of_throw(line: &Line, throw: &Throw, value: i32, state: &Values) -> Step {
        let mut label = if line.label.is_empty() {
            throw.modified_by(0)
        } else {
            format!("{} ({})", line.label, throw.text())
        };
        if !throw.counts.is_empty() {
            label = format!("{label}: {}", throw.counts);
        }
        let place = throw.dice.die.faces.iter().position(|face| face.points == Some(value));
        let name = line.face_names(state).zip(place).and_then(|(names, place)| names.get(place));
        Step { label, value, to: line.to, text: name.map_or_else(|| wording::number(value), Text::to_string) }
    }
}

/// The score, and what it was compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub score: i32,
    /// Absent where the bands read the score itself.
    pub target: Option<i32>,
}

/// The action that a result calls for next.
#[derive(Clone, Debug, PartialEq)]
pub struct FollowUp {
    pub action: ActionIndex,
    /// Its values: the unit as it now is, and the inputs that the result settles.
    pub values: Values,
}

/// A finished action.
#[derive(Clone, Debug, PartialEq)]
pub struct Resolution {
    pub outcome: OutcomeIndex,
    /// The exemption or override that gave it, or why the dice were thrown again.
    pub reason: Text,
    /// The faces that are known. None are invented for totals or bare outcomes.
    pub dice: Vec<Rolled>,
    /// What was to be thrown and needed, where only the outcome is known: "2D6, need 8+".
    pub thrown_for: Option<String>,
    pub steps: Vec<Step>,
    /// Absent where the dice are not known, or are read by the names on their faces.
    pub compared: Option<Comparison>,
    /// Each figure or remark that the outcome reports.
    pub reports: Vec<String>,
    /// The unit's fields afterwards.
    pub unit: Values,
    pub(super) ending: Ending,
}

impl Resolution {
    /// One with no dice and no arithmetic yet.
    pub(super) fn new(action: &Action, ending: Ending, reason: &str) -> Resolution {
        let reports = action.outcomes[ending.outcome].reports.iter();
        let reports = reports.filter(|report| holds(&report.when, &ending.state)).map(|report| match &report
            .figure
        {
            Some(figure) => format!("{}: {}", report.def.label, wording::number(figure.value(&ending.state))),
            None => report.def.label.to_string(),
        });
        Resolution {
            outcome: ending.outcome,
            reason: reason.into(),
            dice: Vec::new(),
            thrown_for: None,
            steps: Vec::new(),
            compared: None,
            reports: reports.collect(),
            unit: ending.unit_after(action),
            ending,
        }
    }

    /// Whether it has the same effect as another, however it came about.
    pub fn has_same_effect(&self, other: &Resolution) -> bool {
        self.outcome == other.outcome && self.unit == other.unit && self.reports == other.reports
    }

    /// Whether it gives one of the unit's fields a value, even the one that it had.
    pub fn sets(&self, action: &Action, field: &Var) -> bool {
        self.ending.assignments(action).flatten().any(|(slot, _)| *slot == field.slot)
    }

    /// An enemy unit's fields afterwards.
    pub fn enemy_after(&self, action: &Action, enemy: &Values) -> Values {
        self.ending.other_after(action, enemy, self.ending.enemy_assignments(action))
    }

    /// The fields afterwards of another unit of the formation that took the test.
    pub fn member_after(&self, action: &Action, member: &Values) -> Values {
        self.ending.other_after(action, member, self.ending.assignments(action))
    }

    /// The fields afterwards of the commander who gave the order.
    pub fn commander_after(&self, action: &Action, commander: &Values) -> Values {
        self.ending.other_after(action, commander, std::iter::once(&action.outcomes[self.outcome].commander))
    }

    /// A form's values, with the side's and the game's inputs as this result leaves them for the next test.
    pub fn values_after(&self, action: &Action, values: &Values) -> Values {
        let mut after = values.clone();
        action.assign(&action.outcomes[self.outcome].next_test, &self.ending.state, &mut after);
        after
    }

    /// The action that it calls for next, if any.
    pub fn follow_up(&self, rules: &Rules, action: &Action) -> Option<FollowUp> {
        let state = &self.ending.state;
        let outcome = &action.outcomes[self.outcome];
        let next = &rules.actions[outcome.then.filter(|_| holds(&outcome.then_when, state))?];
        let mut values = next.for_unit(&self.unit);
        next.carry_lasting(action, &self.values_after(action, state), &mut values);
        next.assign(&outcome.with, state, &mut values);
        Form::of(next).consult_charts(&mut values);
        Some(FollowUp { action: next.index, values })
    }
}
