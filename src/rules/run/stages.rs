//! The stages of an action, one at a time. Resolving takes one way through them and the odds take every
//! way, so the two can't disagree.

use super::error::RunError;
use super::throw::Throw;
use crate::data::Text;
use crate::dice::{Die, Face, Fall, Handful, Keep};
use crate::rules::expr::{Expr, Slot, holds};
use crate::rules::{
    Action, Assignments, Case, Dice, Effect, Line, MAX_DICE, OutcomeIndex, SecondChance, ThrowFigure, Total,
    Values, wording,
};

/// How a finished throw is judged.
pub(super) enum Verdict<'a> {
    /// The outcome, and the case that overrode the bands, if one did.
    Outcome(OutcomeIndex, Option<&'a Case>),
    /// The throw is void, and is made again.
    Again(&'a Case),
}

/// Hears of each modifier as it is added: its line's index, its amount, and the values before it.
pub(super) type Listener<'a> = &'a mut dyn FnMut(usize, i32, &Values);

/// An action's arithmetic, as far as it has got.
#[derive(Clone)]
pub(super) struct Working<'a> {
    action: &'a Action,
    /// The fields and inputs, the running totals, and each throw so far.
    pub state: Values,
    next_line: usize,
}

impl<'a> Working<'a> {
    /// Sets the target, and adds every line that is known before any throw.
    pub fn start(action: &'a Action, values: &Values, listener: Listener) -> Working<'a> {
        let mut state = Values::default();
        state.copy(&action.vars, values);
        state.put(Slot::TARGET, action.target.as_ref().map_or(0, |target| target.value(values)));
        let mut working = Working { action, state, next_line: 0 };
        for (index, line) in action.lines.iter().enumerate().filter(|(_, line)| line.fixed) {
            if let Some(amount) = line.amount(&working.state) {
                listener(index, amount, &working.state);
                working.add(line, amount);
            }
        }
        working
    }

    /// Adds the other lines as far as the next throw, which it returns. There is none once every line is added.
    pub fn next_throw(&mut self, listener: Listener) -> Result<Option<Throw>, RunError> {
        let lines = self.action.lines.iter().enumerate().skip(self.next_line);
        for (index, line) in lines.filter(|(_, line)| !line.fixed) {
            self.next_line = index + 1;
            if let Some(amount) = line.amount(&self.state) {
                listener(index, amount, &self.state);
                self.add(line, amount);
            } else if let Effect::Throw { dice, count, rethrow, .. } = &line.effect
                && holds(&line.when, &self.state)
                && let Some(dice) = dice.get(&self.state)
            {
                let count = count.as_ref().map_or(dice.item.count, |count| count.value(&self.state));
                return self.throw(index, &dice.item, count.max(0), rethrow).map(Some);
            }
        }
        Ok(None)
    }

    /// Adds what a throw came to.
    pub fn add_throw(&mut self, throw: &Throw, fall: &Fall) {
        let line = &self.action.lines[throw.line];
        if let Effect::Throw { slot, .. } = line.effect {
            self.state.put(slot, fall.total);
        }
        for (figure, value) in self.figures_of(line).zip(&fall.figures) {
            self.state.put(figure.slot, *value);
        }
        self.add(line, fall.total);
    }

    /// Reads the bands and the overrides, once every line is added.
    pub fn judge(&mut self) -> Verdict<'a> {
        let Working { action, state, .. } = self;
        let margin = state.at(Slot::SCORE).saturating_sub(state.at(Slot::TARGET));
        state.put(Slot::MARGIN, margin);

        let table = action.tables.iter().find(|table| holds(&table.when, state));
        let band = table.and_then(|table| table.bands.iter().find(|band| band.reaches(margin, state)));
        let outcome = band.map_or(action.otherwise, |band| band.outcome);
        state.put(Slot::BAND, outcome.0 as i32);

        if let Some(case) = action.again.iter().find(|case| case.when.holds(state)) {
            return Verdict::Again(case);
        }
        let case = action.after.iter().find(|case| case.when.holds(state));
        Verdict::Outcome(case.map_or(outcome, |case| case.outcome), case)
    }

    /// What the action reads of a line's throw, besides its total.
    fn figures_of(&self, line: &'a Line) -> impl Iterator<Item = &'a ThrowFigure> + use<'a> {
        let is_its =
            |figure: &&ThrowFigure| matches!(line.effect, Effect::Throw { slot, .. } if slot == figure.throw);
        self.action.figures.iter().filter(is_its)
    }

    fn add(&mut self, line: &Line, amount: i32) {
        let slot = match line.to {
            Total::Score => Slot::SCORE,
            Total::Target => Slot::TARGET,
            Total::Pool => Slot::POOL,
            Total::Nothing => return,
        };
        self.state.put(slot, self.state.at(slot).saturating_add(amount));
    }

    fn throw(
        &mut self,
        line: usize,
        dice: &Dice,
        count: i32,
        rethrow: &Option<Expr>,
    ) -> Result<Throw, RunError> {
        if count > MAX_DICE {
            return Err(RunError::TooManyDice { count, limit: MAX_DICE });
        }
        let def = dice.def.as_deref();
        let mut faces = Vec::new();
        for (place, &shows) in dice.faces.iter().enumerate() {
            self.state.put(Slot::FACE, shows);
            faces.push(Face { shows, points: dice.points(place, &self.state) });
        }
        let counts = def.map(|def| self.state.fill_in(&def.counts, &self.action.vars));
        let mut handful = Handful {
            die: Die { faces },
            count: count as u32,
            rethrown: dice.rethrown(rethrow, &self.state),
            explodes: dice.explodes,
            keep: dice.keep,
            figures: self.figures_of(&self.action.lines[line]).map(|read| read.figure).collect(),
        };
        if handful.kept() == handful.count {
            handful.keep = Keep::All;
        }
        Ok(Throw {
            line,
            label: self.action.lines[line].label.clone(),
            name: dice.name.clone(),
            counts: counts.unwrap_or_default().into(),
            handling: wording::handling(
                &handful.rethrown,
                handful.explodes.then(|| handful.top_face()),
                handful.keep,
            ),
            why_again: Text::default(),
            dice: handful,
        })
    }
}

/// Where an action has ended: its outcome, and the values that the outcome's changes are worked out from.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::rules) struct Ending {
    pub outcome: OutcomeIndex,
    /// Whether an exemption gave the outcome, so that nothing was thrown.
    pub is_exempt: bool,
    pub state: Values,
}

impl Ending {
    /// The fields of the unit that took the test, afterwards.
    pub fn unit_after(&self, action: &Action) -> Values {
        let mut unit = Values::default();
        unit.copy(action.fields(), &self.state);
        for assignments in self.assignments(action) {
            action.assign(assignments, &self.state, &mut unit);
        }
        unit
    }

    /// The changes to that unit: the action's own, and then the outcome's, which beat them.
    pub fn assignments<'a>(&self, action: &'a Action) -> impl Iterator<Item = &'a Assignments> {
        (!self.is_exempt).then_some(&action.set).into_iter().chain([&action.outcomes[self.outcome].set])
    }

    /// The changes to an enemy unit, likewise.
    pub fn enemy_assignments<'a>(&self, action: &'a Action) -> impl Iterator<Item = &'a Assignments> {
        (!self.is_exempt).then_some(&action.enemy).into_iter().chain([&action.outcomes[self.outcome].enemy])
    }

    /// Another unit's fields after these changes, which are worked out from its own.
    pub fn other_after<'a>(
        &self,
        action: &Action,
        other: &Values,
        changes: impl Iterator<Item = &'a Assignments>,
    ) -> Values {
        let mut state = self.state.clone();
        state.copy(action.fields(), other);
        let mut after = other.clone();
        for assignments in changes {
            action.assign(assignments, &state, &mut after);
        }
        after
    }

    /// The case that has the whole test thrown again, if this is its first ending.
    pub fn second_chance<'a>(&self, action: &'a Action) -> Option<&'a SecondChance> {
        let applies =
            |case: &&SecondChance| case.on.contains(&self.outcome) && holds(&case.when, &self.state);
        action.second_chances.iter().find(applies)
    }
}
