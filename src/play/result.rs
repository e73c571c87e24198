//! One unit's result, and the choices that the rules still allow it after the roll.

use crate::dice::Entropy;
use crate::rules::{
    Action, Form, Outcome, OutcomeIndex, Progress, Reading, Resolution, RunError, Throw, Thrown, Values, Var,
    resolve, roll,
};

/// The most values of a later choice that are each tried, to show where they lead.
const MOST_REVISIONS: i32 = 40;

/// Who threw the dice, or drew the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiceBy {
    App,
    Player,
}

/// A test that one entrant has taken, with all that went into it.
#[derive(Clone, Debug, PartialEq)]
pub struct TestResult {
    /// The entrant's place in [`Test::entrants`](super::Test::entrants).
    pub entrant: usize,
    /// The values that it was taken with, including any card and any choice after the roll.
    pub values: Values,
    pub thrown: Thrown,
    pub resolution: Resolution,
    pub dice_by: DiceBy,
}

/// Another value for an input that may be chosen after the roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Revision {
    pub value: i32,
    pub leads_to: LeadsTo,
}

/// What a choice after the roll would come to.
#[derive(Clone, Debug, PartialEq)]
pub enum LeadsTo {
    Outcome(OutcomeIndex),
    /// A further throw, and those readings of it that would finish the test.
    Throw(Throw, Vec<Reading>),
}

impl TestResult {
    /// The result that these dice give. Too few of them are refused.
    pub fn of(
        action: &Action,
        entrant: usize,
        mut values: Values,
        thrown: Thrown,
        dice_by: DiceBy,
    ) -> Result<TestResult, RunError> {
        Form::of(action).note_answers(&mut values);
        let resolution = resolve(action, &values, &thrown)?.finished(thrown.readings().len())?;
        Ok(TestResult { entrant, values, thrown, resolution, dice_by })
    }

    pub fn outcome<'a>(&self, action: &'a Action) -> &'a Outcome {
        &action.outcomes[self.resolution.outcome]
    }

    /// The inputs that may still be chosen. A bare outcome has no dice for them to work on.
    pub fn later_choices<'a>(&self, action: &'a Action) -> impl Iterator<Item = &'a Var> {
        let has_dice = matches!(self.thrown, Thrown::Dice(_));
        Form::of(action).later_choices(&self.values).filter(move |_| has_dice)
    }

    /// Each value of `var` that would make a difference, or `None` if it has too many values to try them all.
    pub fn revisions(&self, action: &Action, var: &Var) -> Option<Vec<Revision>> {
        let others = (var.min..=var.max).filter(|value| *value != self.values.get(var));
        let revision = |value| Some(Revision { value, leads_to: self.leads_to(action, var, value)? });
        (var.max - var.min < MOST_REVISIONS).then(|| others.filter_map(revision).collect())
    }

    /// There is none for a value that changes nothing, or that can't go with the dice already thrown.
    fn leads_to(&self, action: &Action, var: &Var, value: i32) -> Option<LeadsTo> {
        let values = self.values_with(action, var, value).ok()?;
        match resolve(action, &values, &self.thrown).ok()? {
            Progress::Done(resolution) if resolution.has_same_effect(&self.resolution) => None,
            Progress::Done(resolution) => Some(LeadsTo::Outcome(resolution.outcome)),
            Progress::Needs(throw) => {
                let finishes = |reading: &Reading| {
                    matches!(resolve(action, &values, &self.followed_by(*reading)), Ok(Progress::Done(_)))
                };
                let readings = match self.dice_by {
                    DiceBy::Player => Reading::all_of(&throw).into_iter().filter(finishes).collect(),
                    DiceBy::App => Vec::new(),
                };
                Some(LeadsTo::Throw(throw, readings))
            }
        }
    }

    /// The result from the same dice with another value. A further throw is `reading`, or else is rolled.
    pub(super) fn revised(
        &self,
        action: &Action,
        var: &Var,
        value: i32,
        reading: Option<Reading>,
        entropy: Entropy,
    ) -> Result<TestResult, RunError> {
        let values = self.values_with(action, var, value)?;
        if let Some(reading) = reading {
            return TestResult::of(action, self.entrant, values, self.followed_by(reading), self.dice_by);
        }
        let mut readings = self.thrown.readings().to_vec();
        let resolution = roll(action, &values, &mut readings, entropy)?;
        Ok(TestResult { values, thrown: Thrown::Dice(readings), resolution, ..*self })
    }

    /// Its values after a later choice, unless that leads to a blank cell of a chart.
    fn values_with(&self, action: &Action, var: &Var, value: i32) -> Result<Values, RunError> {
        let form = Form::of(action);
        let values = form.choose(&self.values, var, value);
        form.check_answered(&values).map(|()| values)
    }

    fn followed_by(&self, reading: Reading) -> Thrown {
        Thrown::Dice([self.thrown.readings(), &[reading]].concat())
    }
}
