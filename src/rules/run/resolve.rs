//! Resolving an action with the dice that were thrown.

use crate::data::Text;
use crate::dice::{Distribution, Entropy};
use crate::rules::model::action::holds;
use crate::rules::model::var::{SCORE, TARGET};
use crate::rules::run::odds::Budget;
use crate::rules::run::stages::Verdict;
use crate::rules::{Action, Case, Effect, Line, Rules, Throw, Total, Values, wording};

/// How often a test is thrown again before it is given up as one that can't end.
const MAX_THROWS: usize = 1000;
/// The most dice in one result, counting those that are thrown again.
const MAX_ROLLED: usize = 3000;

/// What was seen of a throw: one die's face, or the total of all its dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Face(i32),
    Total(i32),
}

/// What is known of the dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Thrown {
    /// Faces and totals, in the order thrown.
    Dice(Vec<Reading>),
    /// Only the index of the outcome that the player's own dice gave.
    Outcome(usize),
}

/// How far the dice so far take an action.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    Needs(Throw),
    Done(Box<Resolution>),
}

/// One die as it fell.
#[derive(Clone, Debug, PartialEq)]
pub struct Rolled {
    pub face: i32,
    /// The highest face of the die.
    pub sides: i32,
    /// The index of the line that threw it.
    pub line: usize,
    /// Whether it counted for nothing, and was thrown again.
    pub void: bool,
    /// In a pool, whether it scored.
    pub scored: Option<bool>,
}

/// A line of the arithmetic.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub label: String,
    pub value: i32,
    pub to: Total,
    /// The value as it is printed: signed for a modifier, plain for dice and starting numbers.
    pub text: String,
}

/// The action that a result calls for next.
#[derive(Clone, Debug, PartialEq)]
pub struct FollowUp {
    pub action: usize,
    /// Its values: the unit as it now is, and the inputs that the result settles.
    pub values: Values,
}

/// A finished action.
#[derive(Clone, Debug, PartialEq)]
pub struct Resolution {
    /// The index of the outcome.
    pub outcome: usize,
    /// The exemption or override that gave it, or why the dice were thrown again.
    pub reason: Text,
    /// The faces that are known. None are invented for totals or bare outcomes.
    pub dice: Vec<Rolled>,
    pub steps: Vec<Step>,
    /// The score and the target, where the dice are known and the two are compared.
    pub compared: Option<(i32, Option<i32>)>,
    /// Each figure or remark that the outcome reports.
    pub reports: Vec<String>,
    /// The unit's fields afterwards.
    pub unit: Values,
    exempt: bool,
    state: Values,
}

impl Resolution {
    /// Whether it has the same effect as another, however it came about.
    pub fn comes_to(&self, other: &Resolution) -> bool {
        (self.outcome, &self.unit, &self.reports) == (other.outcome, &other.unit, &other.reports)
    }
}

impl Action {
    /// Resolves the action as far as `thrown` goes. A face or total that can't be thrown, dice left over,
    /// or an outcome that can't happen is refused.
    pub fn resolve(&self, values: &Values, thrown: &Thrown) -> Result<Progress, String> {
        match thrown {
            Thrown::Dice(readings) => self.run(values, &mut readings.clone(), None),
            Thrown::Outcome(outcome) => self.declare(values, *outcome),
        }
    }

    /// Throws whatever dice are still needed after `readings`, and adds their faces to it.
    pub fn roll(
        &self,
        values: &Values,
        readings: &mut Vec<Reading>,
        entropy: Entropy,
    ) -> Result<Resolution, String> {
        match self.run(values, readings, Some(entropy))? {
            Progress::Done(resolution) => Ok(*resolution),
            Progress::Needs(throw) => Err(format!("{} could not be thrown", throw.text())),
        }
    }

    /// An enemy unit's fields after a result.
    pub fn enemy_after(&self, resolution: &Resolution, enemy: &Values) -> Values {
        let (mut state, mut after) = (resolution.state.clone(), enemy.clone());
        state.copy(self.fields(), enemy);
        if !resolution.exempt {
            self.assign(&self.enemy, &state, &mut after);
        }
        self.assign(&self.outcomes[resolution.outcome].enemy, &state, &mut after);
        after
    }

    /// A form's values, with the side's and the game's inputs as a result leaves them for the next test.
    pub fn values_after(&self, resolution: &Resolution, values: &Values) -> Values {
        let mut after = values.clone();
        self.assign(&self.outcomes[resolution.outcome].next_test, &resolution.state, &mut after);
        after
    }

    /// The modifiers that are known before any throw.
    pub fn modifiers(&self, values: &Values) -> Vec<Step> {
        let mut steps = Vec::new();
        self.start(values, &mut |line, amount, state| steps.extend(self.lines[line].step(amount, state)));
        steps
    }

    fn declare(&self, values: &Values, outcome: usize) -> Result<Progress, String> {
        let leaves = self.leaves(values, &mut Budget::default())?;
        let leaf =
            leaves.into_iter().find(|leaf| leaf.outcome == outcome).ok_or("no throw gives that result")?;
        if leaf.throws == 0 {
            return self.run(values, &mut Vec::new(), None);
        }
        if self.outcomes[outcome].needs_dice {
            return Err("this result depends on the total thrown".into());
        }
        let steps = self.modifiers(values);
        Ok(Progress::Done(Box::new(Resolution { steps, ..self.finish(outcome, None, false, leaf.state) })))
    }

    fn run(
        &self,
        values: &Values,
        readings: &mut Vec<Reading>,
        entropy: Option<Entropy>,
    ) -> Result<Progress, String> {
        let mut cup = Cup { readings, used: 0, entropy, dice: Vec::new() };
        if let Some(case) = self.exemption(values) {
            cup.check_empty()?;
            return Ok(Progress::Done(Box::new(self.finish(case.outcome, Some(case), true, values.clone()))));
        }
        let mut void = None;
        for _ in 0..MAX_THROWS {
            let mut steps: Vec<Option<Step>> = vec![None; self.lines.len()];
            let mut state =
                self.start(values, &mut |at, amount, state| steps[at] = self.lines[at].step(amount, state));
            let (mut from, used_before) = (0, cup.used);
            while let Some(throw) = self.advance(from, &mut state, &mut |at, amount, state| {
                steps[at] = self.lines[at].step(amount, state)
            })? {
                let (index, line) = (throw.line, &self.lines[throw.line]);
                let total = match cup.take(&throw)? {
                    Ok(total) => total,
                    Err(count) => return Ok(Progress::Needs(Throw { count, ..throw })),
                };
                steps[index] = Some(line.thrown(&throw, total, &state));
                line.add(total, &mut state);
                from = index + 1;
            }
            match self.judge(&mut state) {
                Verdict::Again(_) if cup.used == used_before => break,
                Verdict::Again(case) => {
                    cup.dice.iter_mut().for_each(|die| die.void = true);
                    void = Some(case);
                }
                Verdict::Outcome(outcome, case) => {
                    cup.check_empty()?;
                    let against =
                        self.target.is_some() || self.lines.iter().any(|line| line.to == Total::Target);
                    let compared = (self.has_dice() && !self.reads_by_name(&state))
                        .then(|| (state.at(SCORE), against.then(|| state.at(TARGET))));
                    return Ok(Progress::Done(Box::new(Resolution {
                        dice: cup.dice,
                        steps: steps.into_iter().flatten().collect(),
                        compared,
                        ..self.finish(outcome, case.or(void), false, state)
                    })));
                }
            }
        }
        Err("every throw is void, so the test can't end".into())
    }

    /// Whether its dice have named faces, whose points mean nothing to a player.
    fn reads_by_name(&self, state: &Values) -> bool {
        self.lines.iter().any(|line| line.named_die(state).is_some())
    }

    fn finish(&self, outcome: usize, case: Option<&Case>, exempt: bool, state: Values) -> Resolution {
        let reports = self.outcomes[outcome].report.iter().filter(|(_, _, when)| holds(when, &state));
        Resolution {
            outcome,
            reason: case.map(|case| case.def.text.clone()).unwrap_or_default(),
            dice: Vec::new(),
            steps: Vec::new(),
            compared: None,
            reports: reports
                .map(|(def, figure, _)| match figure {
                    Some(figure) => format!("{}: {}", def.label, wording::number(figure.value(&state))),
                    None => def.label.to_string(),
                })
                .collect(),
            unit: self.unit_after(outcome, exempt, &state),
            exempt,
            state,
        }
    }
}

impl Rules {
    /// The action that a result calls for next, if any.
    pub fn follow_up(&self, action: &Action, resolution: &Resolution) -> Option<FollowUp> {
        let outcome = &action.outcomes[resolution.outcome];
        let index = outcome.then.filter(|_| holds(&outcome.then_when, &resolution.state))?;
        let next = &self.actions[index];
        let mut values = next.for_unit(&resolution.unit);
        next.carry_lasting(action, &action.values_after(resolution, &resolution.state), &mut values);
        next.assign(&outcome.with, &resolution.state, &mut values);
        next.consult_charts(&mut values);
        Some(FollowUp { action: index, values })
    }
}

impl Line {
    /// The printed line for a modifier. One that adds nothing has none.
    fn step(&self, value: i32, state: &Values) -> Option<Step> {
        let Effect::Add { amount, per } = &self.effect else { return None };
        let label = match (amount.get(state), per) {
            (Some((_, option, _)), _) if amount.by.is_some() => format!("{}: {option}", self.label),
            (_, Some(per)) if per.value(state) != 1 => format!("{} ×{}", self.label, per.value(state)),
            _ => self.label.to_string(),
        };
        let text = if self.def.base { wording::number(value) } else { wording::signed(value) };
        (value != 0 || self.def.base).then_some(Step { label, value, to: self.to, text })
    }

    fn thrown(&self, throw: &Throw, value: i32, state: &Values) -> Step {
        let mut label = throw.text();
        if !self.label.is_empty() {
            label = format!("{} ({label})", self.label);
        }
        if !throw.counts.is_empty() {
            label = format!("{label}: {}", throw.counts);
        }
        let place = throw.die.faces.iter().position(|face| face.points == Some(value));
        let name = self.named_die(state).zip(place).and_then(|(names, place)| names.get(place));
        Step { label, value, to: self.to, text: name.map_or_else(|| wording::number(value), Text::to_string) }
    }

    fn named_die(&self, state: &Values) -> Option<&[Text]> {
        let Effect::Throw { dice, .. } = &self.effect else { return None };
        Some(&*dice.get(state)?.2.def.as_ref()?.names).filter(|names| !names.is_empty())
    }
}

/// The dice of one resolution: those already read, and a source of more.
struct Cup<'a, 'e> {
    readings: &'a mut Vec<Reading>,
    used: usize,
    entropy: Option<Entropy<'e>>,
    dice: Vec<Rolled>,
}

impl Cup<'_, '_> {
    /// The throw's total, or else how many dice are still wanted.
    fn take(&mut self, throw: &Throw) -> Result<Result<i32, u32>, String> {
        if let (Some(&Reading::Total(total)), 1..) = (self.readings.get(self.used), throw.count) {
            self.used += 1;
            Budget::default().spend(Distribution::cost(&throw.die, throw.count))?;
            let possible =
                Distribution::of(&throw.die, throw.count).totals().any(|(known, _)| known == total);
            return if possible {
                Ok(Ok(total))
            } else {
                Err(format!("{} can't total {total}", throw.text()))
            };
        }
        let (mut total, mut wanted) = (0, throw.count);
        while wanted > 0 {
            if self.used == MAX_ROLLED {
                return Err(format!("this test goes on for more than {MAX_ROLLED} dice"));
            }
            if self.used == self.readings.len() {
                let Some(entropy) = &mut self.entropy else { return Ok(Err(wanted)) };
                self.readings.push(Reading::Face(throw.die.throw(entropy).shows));
            }
            let Reading::Face(shows) = self.readings[self.used] else {
                return Err("give a throw as its faces or as its total, not as both".into());
            };
            self.used += 1;
            let face = throw.die.face(shows).ok_or_else(|| {
                let faces: Vec<i32> = throw.die.faces.iter().map(|face| face.shows).collect();
                let allowed = wording::list(&faces);
                format!(
                    "die {} is {shows}, a face that the {} lacks. Allowed: {allowed}",
                    self.used, throw.name
                )
            })?;
            self.dice.push(Rolled {
                face: shows,
                sides: throw.die.faces.iter().map(|face| face.shows).max().unwrap_or(0),
                line: throw.line,
                void: face.points.is_none(),
                scored: face.points.filter(|_| !throw.counts.is_empty()).map(|points| points > 0),
            });
            if let Some(points) = face.points {
                (total, wanted) = (total + points, wanted - 1);
            }
        }
        Ok(Ok(total))
    }

    fn check_empty(&self) -> Result<(), String> {
        let (given, used) = (self.readings.len(), self.used);
        if given > used {
            Err(format!("too many dice: {given} given, and this test takes {used}"))
        } else {
            Ok(())
        }
    }
}
