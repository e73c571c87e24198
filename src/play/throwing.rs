//! The two ways to results: the app's dice and cards, or the player's own.

use super::entrant::{Entrant, Prompt, resolve_with_first};
use super::result::{DiceBy, TestResult};
use super::tap::Refusal;
use crate::data::Text;
use crate::dice::Entropy;
use crate::rules::{Action, Form, Progress, Thrown, roll};

/// Throws for each entrant that is picked, or once for them all where the action has a shared throw. Cards are
/// added to `drawn`.
pub fn by_app(
    action: &Action,
    entrants: &[Entrant],
    drawn: &mut Vec<Text>,
    entropy: Entropy,
) -> Result<Vec<TestResult>, Refusal> {
    let mut readings = Vec::new();
    let mut results = Vec::new();
    for (place, entrant) in picked(action, entrants)? {
        let mut values = entrant.values().clone();
        if let Some(deck) = entrant.deck(action) {
            deck.draw(drawn, &mut values, entropy);
        }
        if !action.def.shared_throw {
            readings.clear();
        }
        let (resolution, thrown) = match resolve_with_first(action, &values, &readings)? {
            (Progress::Done(resolution), thrown) => (*resolution, thrown),
            (Progress::Needs(_), _) => {
                (roll(action, &values, &mut readings, entropy)?, Thrown::Dice(readings.clone()))
            }
        };
        results.push(TestResult { entrant: place, values, thrown, resolution, dice_by: DiceBy::App });
    }
    Ok(results)
}

/// The results of what has been entered for each entrant that is picked. `by_throw` is as for [`Entrant::prompt`].
pub fn by_player(
    action: &Action,
    entrants: &[Entrant],
    drawn: &[Text],
    by_throw: bool,
) -> Result<Vec<TestResult>, Refusal> {
    let result = |(place, entrant): (usize, &Entrant)| {
        let missing = || Refusal::DiceMissing(entrant.name.clone());
        let values = entrant.values();
        let (resolution, thrown) = match entrant.prompt(action, drawn, by_throw)? {
            Prompt::Outcome(odds) => {
                let outcome = entrant.marked_outcome(action, odds).ok_or_else(missing)?;
                (odds.declare(action, values, outcome)?, Thrown::Outcome(outcome))
            }
            _ => match resolve_with_first(action, values, entrant.readings().unwrap_or_default())? {
                (Progress::Done(resolution), thrown) => (*resolution, thrown),
                (Progress::Needs(_), _) => return Err(missing()),
            },
        };
        Ok(TestResult { entrant: place, values: values.clone(), thrown, resolution, dice_by: DiceBy::Player })
    };
    picked(action, entrants)?.map(result).collect()
}

/// Those who take the test, with their places. Each must have a whole form.
fn picked<'a>(
    action: &Action,
    entrants: &'a [Entrant],
) -> Result<impl Iterator<Item = (usize, &'a Entrant)> + use<'a>, Refusal> {
    let picked = entrants.iter().enumerate().filter(|(_, entrant)| entrant.picked);
    if picked.clone().next().is_none() {
        return Err(Refusal::NobodyPicked);
    }
    for (_, entrant) in picked.clone() {
        let not_ready = |error| Refusal::NotReady(entrant.name.clone(), error);
        Form::of(action).check_answered(entrant.values()).map_err(not_ready)?;
    }
    Ok(picked)
}
