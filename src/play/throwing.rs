//! The two ways to results: the app's dice and cards, or the player's own.

use super::entrant::{Entrant, Prompt, resolve_with_first};
use super::result::{DiceBy, TestResult};
use super::tap::Refusal;
use crate::data::Text;
use crate::dice::Entropy;
use crate::rules::{Action, Progress, Thrown, roll};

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
    for (place, entrant) in picked(entrants)? {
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
        let thrown = match entrant.prompt(action, drawn, by_throw)? {
            Prompt::Outcome(odds) => {
                Thrown::Outcome(entrant.marked_outcome(action, odds).ok_or_else(missing)?)
            }
            _ => match resolve_with_first(action, values, entrant.readings().unwrap_or_default())? {
                (Progress::Done(_), thrown) => thrown,
                (Progress::Needs(_), _) => return Err(missing()),
            },
        };
        Ok(TestResult::of(action, place, values.clone(), thrown, DiceBy::Player)?)
    };
    picked(entrants)?.map(result).collect()
}

fn picked(entrants: &[Entrant]) -> Result<impl Iterator<Item = (usize, &Entrant)>, Refusal> {
    if !entrants.iter().any(|entrant| entrant.picked) {
        return Err(Refusal::NobodyPicked);
    }
    Ok(entrants.iter().enumerate().filter(|(_, entrant)| entrant.picked))
}
