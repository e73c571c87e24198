//! Resolving the forms of several units, whose dice may be shared.

use super::unit_form::UnitForm;
use crate::dice::Entropy;
use crate::rules::{Action, Progress, Reading, Resolution, RunError, Thrown, Values, resolve, roll};

/// Resolves with as many of `readings` as the test takes, which for a shared throw may be fewer than all.
pub fn resolve_with(action: &Action, values: &Values, readings: &[Reading]) -> Result<Progress, RunError> {
    let mut used = 0;
    loop {
        match resolve(action, values, &Thrown::Dice(readings[..used].to_vec()))? {
            Progress::Needs(_) if used < readings.len() => used += 1,
            progress => return Ok(progress),
        }
    }
}

/// Throws for each form, or once for them all where the action has a shared throw.
pub fn roll_all(action: &Action, forms: &[UnitForm], entropy: Entropy) -> Result<Vec<Resolution>, RunError> {
    let (mut readings, mut results) = (Vec::new(), Vec::new());
    for form in forms {
        if !action.def.shared_throw {
            readings.clear();
        }
        results.push(match resolve_with(action, &form.values, &readings)? {
            Progress::Done(resolution) => *resolution,
            Progress::Needs(_) => roll(action, &form.values, &mut readings, entropy)?,
        });
    }
    Ok(results)
}
