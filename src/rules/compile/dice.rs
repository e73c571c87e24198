//! The dice that a throw names.

use super::error::{MAX_SIDES, Problem, ThrowError};
use super::scope::Scope;
use super::stage::Stage;
use crate::data::{Named, Unknown};
use crate::rules::pack::{self, Pack};
use crate::rules::{Dice, MAX_DICE, MAX_POINTS};

/// Compiles the text of a throw: "2d6", "d10", "combat" or "2 combat".
pub fn compile(scope: &mut Scope, text: &str) -> Result<Dice, Problem> {
    let die = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = text.strip_suffix(die).filter(|digits| !digits.is_empty());
    let count = digits.map_or(Some(1), |digits| digits.parse().ok());
    let count = count.filter(|count| (1..=MAX_DICE).contains(count)).ok_or(ThrowError::Count)?;
    let die = die.trim_ascii();
    let pack = scope.context.pack;
    match pack.dice.find(die) {
        Some(def) => Ok(named_dice(scope, def, count)?),
        None => numbered_dice(pack, die, count),
    }
}

/// The faces of a named die, or `None` if they are not those of a die that can be thrown.
pub fn faces(def: &pack::Dice) -> Option<Vec<i32>> {
    let mut faces = def.faces.clone();
    faces.extend(1..=def.sides.unwrap_or(0).min(MAX_SIDES + 1));
    let is_usable = (2..=MAX_SIDES as usize).contains(&faces.len())
        && faces.is_sorted()
        && faces.iter().chain(&def.points).all(|number| number.abs() <= MAX_POINTS);
    is_usable.then_some(faces)
}

fn numbered_dice(pack: &Pack, die: &str, count: i32) -> Result<Dice, Problem> {
    match die.strip_prefix(['d', 'D']).map(str::parse) {
        Some(Ok(sides @ 2..=MAX_SIDES)) => {
            let name = format!("D{sides}").into();
            Ok(Dice { def: None, name, count, faces: (1..=sides).collect(), worth: None })
        }
        Some(Ok(_)) => Err(ThrowError::Sides.into()),
        _ => Err(Unknown::new("die", die, ["d6", "d10", "d20"].into_iter().chain(pack.dice.ids())).into()),
    }
}

fn named_dice(scope: &mut Scope, def: &Named<pack::Dice>, count: i32) -> Result<Dice, ThrowError> {
    scope.add_part(&def.path, &def.note);
    if !scope.usage.dice.iter().any(|known| known.id == def.id) {
        scope.usage.dice.push(def.clone());
        scope.context.count_copy(&def.path);
    }
    let Some(faces) = faces(def) else {
        scope.context.report(def.place(), Problem::UnusableFaces);
        return Err(ThrowError::FaultyDie);
    };
    let worth = scope.number(def.key("worth"), &def.worth, Stage::Face);
    let weight_of_a_face = worth.as_ref().map_or(1, |worth| worth.weight);
    scope.usage.weight = scope.usage.weight.saturating_add(weight_of_a_face * faces.len() as u32);
    let name = if def.label.is_empty() { format!("D{}", faces.len()).into() } else { def.label.clone() };
    Ok(Dice { def: Some(def.clone()), name, count, faces, worth })
}
