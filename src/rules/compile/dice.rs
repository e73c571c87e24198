//! The dice that a throw names.

use super::error::{MAX_SIDES, Problem, ThrowError};
use super::scope::Scope;
use super::stage::Stage;
use crate::data::{Named, Unknown};
use crate::dice::Keep;
use crate::rules::format::dice::WrittenThrow;
use crate::rules::pack::{self, Pack};
use crate::rules::{Dice, MAX_DICE, MAX_POINTS};

/// Compiles the text of a throw: "2d6", "d10", "2 combat" or "4d6!kh3".
pub fn compile(scope: &mut Scope, text: &str) -> Result<Dice, Problem> {
    let pack = scope.context.pack;
    // The id of one of the pack's own dice may itself end like "kh3".
    let unhandled = WrittenThrow::unhandled(text);
    let written = if pack.dice.find(unhandled.die).is_some() { unhandled } else { WrittenThrow::read(text) };
    if !(1..=MAX_DICE).contains(&written.count) {
        return Err(ThrowError::Count.into());
    }
    if matches!(written.keep, Keep::Lowest(0) | Keep::Highest(0)) {
        return Err(ThrowError::NoneKept.into());
    }
    match pack.dice.find(written.die) {
        Some(def) => Ok(named_dice(scope, def, written)?),
        None => numbered_dice(pack, written),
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

fn numbered_dice(pack: &Pack, written: WrittenThrow) -> Result<Dice, Problem> {
    let WrittenThrow { count, die, explodes, keep } = written;
    match written.sides() {
        Some(sides @ 2..=MAX_SIDES) => {
            let name = format!("D{sides}").into();
            Ok(Dice { def: None, name, count, faces: (1..=sides).collect(), worth: None, explodes, keep })
        }
        Some(_) => Err(ThrowError::Sides.into()),
        None if matches!(die.as_bytes(), [b'd' | b'D', b'0'..=b'9', ..]) => Err(ThrowError::AfterDie.into()),
        None => Err(Unknown::new("die", die, ["d6", "d10", "d20"].into_iter().chain(pack.dice.ids())).into()),
    }
}

fn named_dice(scope: &mut Scope, def: &Named<pack::Dice>, written: WrittenThrow) -> Result<Dice, ThrowError> {
    let WrittenThrow { count, explodes, keep, .. } = written;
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
    Ok(Dice { def: Some(def.clone()), name, count, faces, worth, explodes, keep })
}
