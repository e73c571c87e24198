//! Resolving an action with the dice that were thrown.

use super::cup::{Cup, Halt};
use super::error::RunError;
use super::odds::Odds;
use super::reading::{Fate, Reading};
use super::resolution::{Comparison, Resolution, Step};
use super::stages::{Ending, Verdict, Working};
use super::throw::Throw;
use crate::dice::Entropy;
use crate::rules::expr::Slot;
use crate::rules::{Action, Case, OutcomeIndex, Values};

/// How often a test is thrown again before it is given up as one that can't end.
const MAX_ATTEMPTS: usize = 1000;

/// What is known of the dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Thrown {
    /// Faces and totals, in the order thrown.
    Dice(Vec<Reading>),
    /// Only the outcome that the player's own dice gave.
    Outcome(OutcomeIndex),
}

impl Thrown {
    /// The faces and totals, of which a bare outcome has none.
    pub fn readings(&self) -> &[Reading] {
        match self {
            Thrown::Dice(readings) => readings,
            Thrown::Outcome(_) => &[],
        }
    }
}

/// How far the dice so far take an action.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    Needs(Throw),
    Done(Box<Resolution>),
}

impl Progress {
    /// The resolution, unless the readings that were `given` are too few.
    pub fn finished(self, given: usize) -> Result<Resolution, RunError> {
        match self {
            Progress::Done(resolution) => Ok(*resolution),
            Progress::Needs(throw) => Err(RunError::TooFewDice { given, wanted: throw.text() }),
        }
    }
}

/// Resolves an action as far as `thrown` goes. A face or total that can't be thrown, dice left over, or an outcome
/// that can't happen is refused.
pub fn resolve(action: &Action, values: &Values, thrown: &Thrown) -> Result<Progress, RunError> {
    match thrown {
        Thrown::Dice(readings) => run(action, values, Cup::new(&mut readings.clone(), None)),
        Thrown::Outcome(outcome) => {
            Ok(Progress::Done(Box::new(Odds::of(action, values)?.declare(action, values, *outcome)?)))
        }
    }
}

/// Throws whatever dice are still needed after `readings`, and adds their faces to it.
pub fn roll(
    action: &Action,
    values: &Values,
    readings: &mut Vec<Reading>,
    entropy: Entropy,
) -> Result<Resolution, RunError> {
    run(action, values, Cup::new(readings, Some(entropy)))?.finished(readings.len())
}

impl Odds {
    /// Takes the player's word for the outcome of a throw against these odds.
    pub fn declare(
        &self,
        action: &Action,
        values: &Values,
        outcome: OutcomeIndex,
    ) -> Result<Resolution, RunError> {
        let possibility = self.possible.iter().find(|possibility| possibility.outcome == outcome);
        let way = &possibility.ok_or(RunError::ImpossibleOutcome)?.way;
        if way.throws == 0 {
            return run(action, values, Cup::new(&mut Vec::new(), None))?.finished(0);
        }
        if action.outcomes[outcome].needs_dice {
            return Err(RunError::NeedsTotal);
        }
        // The odds may have been worked out for another unit, whose other fields differ.
        let mut ending = way.ending.clone();
        ending.state.copy(&action.vars, values);
        let mut resolution = Resolution::new(action, ending, "");
        resolution.thrown_for = self.throw.is_some().then(|| self.headline.clone());
        resolution.steps = Step::before_throwing(action, values);
        Ok(resolution)
    }
}

fn run(action: &Action, values: &Values, mut cup: Cup) -> Result<Progress, RunError> {
    match finish(action, values, &mut cup) {
        Ok(resolution) => {
            cup.check_all_used()?;
            Ok(Progress::Done(Box::new(Resolution { dice: cup.rolled, ..resolution })))
        }
        Err(Halt::Short(throw)) => Ok(Progress::Needs(*throw)),
        Err(Halt::Refused(error)) => Err(error),
    }
}

/// Takes the test, and then any second chance.
fn finish(action: &Action, values: &Values, cup: &mut Cup) -> Result<Resolution, Halt> {
    if let Some(case) = action.exemption(values) {
        let ending = Ending { outcome: case.outcome, is_exempt: true, state: values.clone() };
        return Ok(Resolution::new(action, ending, &case.def.text));
    }
    let first = throw_until_it_stands(action, values, cup, "")?;
    let Some(case) = first.ending.second_chance(action).filter(|_| cup.used > 0) else { return Ok(first) };
    let why_again = format!("{}: a second chance", case.def.text.trim_end_matches('.'));
    let second = throw_until_it_stands(action, values, cup, &why_again)?;
    let reason = if second.reason.is_empty() { why_again } else { format!("{why_again}. {}", second.reason) };
    Ok(Resolution { reason: reason.into(), ..second })
}

/// Goes through the stages until the throw is not void. Whatever was thrown before counts for nothing.
fn throw_until_it_stands(
    action: &Action,
    values: &Values,
    cup: &mut Cup,
    why_again: &str,
) -> Result<Resolution, Halt> {
    let mut voided_by: Option<&Case> = None;
    for _ in 0..MAX_ATTEMPTS {
        let used_before = cup.used;
        cup.rolled.iter_mut().for_each(|die| die.fate = Fate::Rethrown);
        // Each line's step is kept in the line's place, though the fixed ones are added first.
        let mut steps = vec![None; action.lines.len()];
        let mut working = Working::start(action, values, &mut note_modifiers(action, &mut steps));
        loop {
            let Some(throw) = working.next_throw(&mut note_modifiers(action, &mut steps))? else { break };
            let throw = Throw { why_again: why_again.into(), ..throw };
            let fall = cup.pour(&throw)?;
            steps[throw.line] =
                Some(Step::of_throw(&action.lines[throw.line], &throw, fall.total, &working.state));
            working.add_throw(&throw, &fall);
        }

        match working.judge() {
            Verdict::Again(_) if cup.used == used_before => break,
            Verdict::Again(case) => voided_by = Some(case),
            Verdict::Outcome(outcome, overridden_by) => {
                let compared = comparison(action, &working.state);
                let ending = Ending { outcome, is_exempt: false, state: working.state };
                let reason = overridden_by.or(voided_by).map_or("", |case| &case.def.text);
                let steps = steps.into_iter().flatten().collect();
                return Ok(Resolution { steps, compared, ..Resolution::new(action, ending, reason) });
            }
        }
    }
    Err(RunError::AlwaysVoid.into())
}

fn note_modifiers(action: &Action, steps: &mut [Option<Step>]) -> impl FnMut(usize, i32, &Values) {
    |line, amount, state| steps[line] = Step::of_modifier(&action.lines[line], amount, state)
}

/// There is none for dice with named faces, whose points mean nothing to a player.
fn comparison(action: &Action, state: &Values) -> Option<Comparison> {
    let is_read_by_name = action.lines.iter().any(|line| line.face_names(state).is_some());
    (action.has_dice() && !is_read_by_name).then(|| Comparison {
        score: state.at(Slot::SCORE),
        target: action.has_target().then(|| state.at(Slot::TARGET)),
    })
}
