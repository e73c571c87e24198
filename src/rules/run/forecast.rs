//! Where a unit stands after taking the same test again and again.

use super::error::RunError;
use super::ways::{Budget, Way, ways};
use crate::dice::Chance;
use crate::rules::{Action, Rules, Values};

/// The most repeats in a forecast.
pub const MAX_REPEATS: u32 = 10;

/// The fields that a unit may have, each set with its chance.
pub type Spread = Vec<(Values, Chance)>;

/// After each of `repeats` tests, every state that the unit can be in, with its exact chance. A repeat starts from
/// the state that the last one left, with the same inputs. A unit out of play stops testing.
pub fn forecast(
    rules: &Rules,
    action: &Action,
    values: &Values,
    repeats: u32,
) -> Result<Vec<Spread>, RunError> {
    forecast_by(rules, action, values, repeats, |_| {}, ways)
}

/// As [`forecast`], where `prepare` readies each test's values, and `ways` gives every way that it can end.
pub(in crate::rules) fn forecast_by(
    rules: &Rules,
    action: &Action,
    values: &Values,
    repeats: u32,
    prepare: impl Fn(&mut Values),
    ways: impl Fn(&Action, &Values, &mut Budget) -> Result<Vec<Way>, RunError>,
) -> Result<Vec<Spread>, RunError> {
    let mut latest: Option<(Values, Vec<Way>)> = None;
    let mut one_test = |unit: &Values, budget: &mut Budget| -> Result<Spread, RunError> {
        if rules.is_out(unit) {
            return Ok(vec![(unit.clone(), Chance::certain())]);
        }
        let mut values = values.clone();
        values.copy(&rules.fields, unit);
        prepare(&mut values);
        let walked = match latest.take() {
            Some(walked) if end_alike(action, &walked.0, &values) => walked,
            _ => (values.clone(), ways(action, &values, budget)?),
        };
        let mut spread = Spread::new();
        for way in &mut latest.insert(walked).1 {
            budget.spend(u64::from(action.weight) + spread.len() as u64)?;
            way.ending.state.copy(&rules.fields, &values);
            add_to(&mut spread, &way.ending.unit_after(action), &way.chance);
        }
        Ok(spread)
    };

    let mut budget = Budget::default();
    let mut unit = Values::default();
    unit.copy(&rules.fields, values);
    let start = vec![(unit, Chance::certain())];
    // What one test does to each state that has been reached, since most are reached again and again.
    let mut known: Vec<(Values, Spread)> = Vec::new();
    let mut spreads: Vec<Spread> = Vec::new();
    for _ in 0..repeats.min(MAX_REPEATS) {
        let mut next = Spread::new();
        for (unit, chance) in spreads.last().unwrap_or(&start) {
            let place = known.iter().position(|(from, _)| from == unit).unwrap_or(known.len());
            budget.spend(place as u64)?;
            if place == known.len() {
                known.push((unit.clone(), one_test(unit, &mut budget)?));
            }
            for (after, step) in &known[place].1 {
                let bits = chance.bits() + step.bits();
                budget.spend(20 + bits / 4 + bits * bits / 4096 + next.len() as u64)?;
                add_to(&mut next, after, &chance.times(step));
            }
        }
        spreads.push(next);
    }
    Ok(spreads)
}

/// Whether two tests differ only in what their results go on to change, such as a tally of hits.
fn end_alike(action: &Action, one: &Values, other: &Values) -> bool {
    let swaying = action.vars.iter().filter(|var| var.is_in(action.sways));
    swaying.chain(action.deck.iter().flat_map(|deck| &deck.by)).all(|var| one.get(var) == other.get(var))
}

fn add_to(spread: &mut Spread, unit: &Values, chance: &Chance) {
    match spread.iter_mut().find(|(known, _)| known == unit) {
        Some((_, sum)) => sum.add(chance),
        None => spread.push((unit.clone(), chance.clone())),
    }
}
