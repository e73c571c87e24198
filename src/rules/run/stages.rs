//! The stages of an action, one at a time. Resolving takes one way through them and the odds take every
//! way, so the two can't disagree.

use crate::data::Text;
use crate::dice::{Die, Face};
use crate::rules::model::action::holds;
use crate::rules::model::var::{BAND, FACE, MARGIN, POOL, SCORE, TARGET};
use crate::rules::{Action, Case, Effect, Line, Total, Values};

/// The most dice in one throw.
pub const MAX_DICE: i32 = 100;
/// The most that a face can be worth, either way.
pub const MAX_POINTS: i32 = 1000;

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
        crate::rules::wording::dice(self.count as i32, &self.name)
    }

    /// Whether a player reads it by its face, rather than by a total.
    pub fn is_single(&self) -> bool {
        self.count == 1 && self.counts.is_empty()
    }
}

/// How a finished throw is judged.
pub(in crate::rules) enum Verdict<'a> {
    Outcome(usize, Option<&'a Case>),
    Again(&'a Case),
}

impl Line {
    /// What it adds, or `None` if it does not apply or is a throw.
    pub fn amount(&self, values: &Values) -> Option<i32> {
        let Effect::Add { amount, per } = &self.effect else { return None };
        let (_, _, amount) = amount.get(values).filter(|_| holds(&self.when, values))?;
        Some(amount.value(values).saturating_mul(per.as_ref().map_or(1, |per| per.value(values))))
    }

    pub(in crate::rules) fn add(&self, value: i32, values: &mut Values) {
        if let Effect::Throw { slot, .. } = self.effect {
            values.put(slot, value);
        }
        let slot = match self.to {
            Total::Score => SCORE,
            Total::Target => TARGET,
            Total::Pool => POOL,
            Total::Nothing => return,
        };
        values.put(slot, values.at(slot).saturating_add(value));
    }
}

/// Hears of each modifier as it is added: its line's index, its amount, and the values before it.
pub(in crate::rules) type Listener<'a> = &'a mut dyn FnMut(usize, i32, &Values);

impl Action {
    /// The exemption that holds, if any does.
    pub fn exemption(&self, values: &Values) -> Option<&Case> {
        self.exempt.iter().find(|case| case.when.holds(values))
    }

    /// The values with the target set and every fixed line added.
    pub(in crate::rules) fn start(&self, values: &Values, listener: Listener) -> Values {
        let mut state = Values::default();
        state.copy(&self.vars, values);
        state.put(TARGET, self.target.as_ref().map_or(0, |target| target.value(values)));
        for (index, line) in self.lines.iter().enumerate().filter(|(_, line)| line.fixed) {
            if let Some(amount) = line.amount(&state) {
                listener(index, amount, &state);
                line.add(amount, &mut state);
            }
        }
        state
    }

    /// Adds the other lines from `from` on, as far as the next throw, which it returns.
    pub(in crate::rules) fn advance(
        &self,
        from: usize,
        state: &mut Values,
        listener: Listener,
    ) -> Result<Option<Throw>, String> {
        for (index, line) in self.lines.iter().enumerate().skip(from).filter(|(_, line)| !line.fixed) {
            if let Some(amount) = line.amount(state) {
                listener(index, amount, state);
                line.add(amount, state);
            } else if let Effect::Throw { dice, count, .. } = &line.effect
                && holds(&line.when, state)
                && let Some((_, _, dice)) = dice.get(state)
            {
                let count = count.as_ref().map_or(dice.count, |count| count.value(state)).max(0);
                if count > MAX_DICE {
                    return Err(format!("this calls for {count} dice; the limit is {MAX_DICE}"));
                }
                let def = dice.def.as_deref();
                let mut faces = Vec::new();
                for (place, &shows) in dice.faces.iter().enumerate() {
                    state.put(FACE, shows);
                    let listed = def.and_then(|def| def.points.get(place).copied());
                    let points =
                        dice.worth.as_ref().map(|worth| worth.value(state)).or(listed).unwrap_or(shows);
                    let blank = def.is_some_and(|def| def.again.contains(&shows));
                    faces.push(Face {
                        shows,
                        points: (!blank).then_some(points.clamp(-MAX_POINTS, MAX_POINTS)),
                    });
                }
                return Ok(Some(Throw {
                    line: index,
                    label: line.label.clone(),
                    name: dice.name.clone(),
                    counts: def.map_or_else(Text::default, |def| self.fill(&def.counts, Some(state)).into()),
                    die: Die { faces },
                    count: count as u32,
                }));
            }
        }
        Ok(None)
    }

    /// Reads the bands and the overrides, once every line is added.
    pub(in crate::rules) fn judge(&self, state: &mut Values) -> Verdict<'_> {
        let margin = state.at(SCORE).saturating_sub(state.at(TARGET));
        state.put(MARGIN, margin);
        let table = self.tables.iter().find(|table| holds(&table.when, state));
        let band = table.and_then(|table| {
            table.bands.iter().find(|band| match &band.top {
                Some(top) => top.get(state).is_some_and(|(_, _, top)| margin <= top.value(state)),
                None => true,
            })
        });
        let outcome = band.map_or(self.otherwise, |band| band.outcome);
        state.put(BAND, outcome as i32);
        if let Some(case) = self.again.iter().find(|case| case.when.holds(state)) {
            return Verdict::Again(case);
        }
        let case = self.after.iter().find(|case| case.when.holds(state));
        Verdict::Outcome(case.map_or(outcome, |case| case.outcome), case)
    }

    /// The unit's fields after an outcome.
    pub(in crate::rules) fn unit_after(&self, outcome: usize, exempt: bool, state: &Values) -> Values {
        let mut unit = Values::default();
        unit.copy(self.fields(), state);
        if !exempt {
            self.assign(&self.set, state, &mut unit);
        }
        self.assign(&self.outcomes[outcome].set, state, &mut unit);
        unit
    }

    /// See [`wording::fill`](crate::rules::wording::fill).
    pub(in crate::rules) fn fill(&self, text: &str, values: Option<&Values>) -> String {
        crate::rules::wording::fill(text, &self.vars, values)
    }
}
