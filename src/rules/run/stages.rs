//! The stages of an action, one at a time. Resolving takes one way through them and the odds take every
//! way, so the two can't disagree.

use super::error::RunError;
use crate::data::Text;
use crate::dice::{Die, Face};
use crate::rules::expr::{Slot, holds};
use crate::rules::{
    Action, Assignments, Case, Dice, Effect, Line, MAX_DICE, MAX_POINTS, OutcomeIndex, Total, Values, wording,
};

/// Dice that are to be thrown.
#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    /// The index of its line.
    pub line: usize,
    pub label: Text,
    /// "D6", or the die's label.
    pub name: Text,
    /// What a pool's points are called; empty where dice are simply added.
    pub counts: Text,
    pub die: Die,
    pub count: u32,
}

impl Throw {
    /// "2D6", "1 average die".
    pub fn text(&self) -> String {
        wording::dice(self.count as i32, &self.name)
    }

    /// What a player is asked to read off it: "Enemy 1D6", "2D6, the total", "4D6, how many sixes".
    pub fn name_and_dice(&self) -> String {
        let dice = if self.label.is_empty() {
            self.text()
        } else {
            format!("{} {}", wording::isolated(&self.label), self.text())
        };
        match &*self.counts {
            _ if self.is_single() => dice,
            "" => format!("{dice}, the total"),
            counts => format!("{dice}, how many {counts}"),
        }
    }

    /// "Blank on 6: throw again.", if the die has any blanks.
    pub fn blanks(&self) -> Option<String> {
        let blanks = self.die.faces.iter().filter(|face| face.points.is_none());
        let blanks: Vec<i32> = blanks.map(|face| face.shows).collect();
        (!blanks.is_empty()).then(|| format!("Blank on {}: throw again.", wording::list(&blanks)))
    }

    /// Whether a player reads it by its face, rather than by a total.
    pub fn is_single(&self) -> bool {
        self.count == 1 && self.counts.is_empty()
    }
}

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
            } else if let Effect::Throw { dice, count, .. } = &line.effect
                && holds(&line.when, &self.state)
                && let Some(dice) = dice.get(&self.state)
            {
                let count = count.as_ref().map_or(dice.item.count, |count| count.value(&self.state));
                return self.throw(index, &dice.item, count.max(0)).map(Some);
            }
        }
        Ok(None)
    }

    /// Adds what a throw came to.
    pub fn add_throw(&mut self, throw: &Throw, total: i32) {
        let line = &self.action.lines[throw.line];
        if let Effect::Throw { slot, .. } = line.effect {
            self.state.put(slot, total);
        }
        self.add(line, total);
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

    fn add(&mut self, line: &Line, amount: i32) {
        let slot = match line.to {
            Total::Score => Slot::SCORE,
            Total::Target => Slot::TARGET,
            Total::Pool => Slot::POOL,
            Total::Nothing => return,
        };
        self.state.put(slot, self.state.at(slot).saturating_add(amount));
    }

    fn throw(&mut self, line: usize, dice: &Dice, count: i32) -> Result<Throw, RunError> {
        if count > MAX_DICE {
            return Err(RunError::TooManyDice { count, limit: MAX_DICE });
        }
        let def = dice.def.as_deref();
        let mut faces = Vec::new();
        for (place, &shows) in dice.faces.iter().enumerate() {
            self.state.put(Slot::FACE, shows);
            let listed = def.and_then(|def| def.points.get(place).copied());
            let worked_out = dice.worth.as_ref().map(|worth| worth.value(&self.state));
            let points = worked_out.or(listed).unwrap_or(shows).clamp(-MAX_POINTS, MAX_POINTS);
            let is_blank = def.is_some_and(|def| def.again.contains(&shows));
            faces.push(Face { shows, points: (!is_blank).then_some(points) });
        }
        let counts = def.map(|def| self.state.fill_in(&def.counts, &self.action.vars));
        Ok(Throw {
            line,
            label: self.action.lines[line].label.clone(),
            name: dice.name.clone(),
            counts: counts.unwrap_or_default().into(),
            die: Die { faces },
            count: count as u32,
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

    /// An enemy unit's fields afterwards.
    pub fn enemy_after(&self, action: &Action, enemy: &Values) -> Values {
        let mut state = self.state.clone();
        state.copy(action.fields(), enemy);
        let mut after = enemy.clone();
        if !self.is_exempt {
            action.assign(&action.enemy, &state, &mut after);
        }
        action.assign(&action.outcomes[self.outcome].enemy, &state, &mut after);
        after
    }
}
