//! Refusing dice that would not be thrown or read as the player means.

use crate::data::{Data, Faults};
use crate::rules::Change;
use crate::rules::format::dice::WrittenThrow;
use crate::rules::library::pools::can_be_resized;

/// Why a throw can't have these dice.
#[derive(Debug, thiserror::Error)]
enum UnfitDice {
    #[error("each face of this die has a meaning of its own, which a plain die would lose")]
    FacesHaveMeanings,
    #[error("the rules work out how many are thrown, so give just the die, such as d10")]
    CountIsWorkedOut,
}

/// Refuses each of `changes` that gives a throw unfit dice. `original` is the pack without house rules.
pub fn check_throws<'a>(original: &Data, changes: impl Iterator<Item = &'a Change>) -> Result<(), Faults> {
    let mut faults = Faults::default();
    for change in changes {
        let line = match change.path.rsplit_once(".throw") {
            Some((line, case)) if case.is_empty() || case.starts_with('.') => original.at(line),
            _ => continue,
        };
        if let Err(unfit) = check_throw(original, line, change) {
            faults.add(&change.path, &unfit.to_string());
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

fn check_throw(original: &Data, line: &Data, change: &Change) -> Result<(), UnfitDice> {
    let old_die = original.get("dice").get(WrittenThrow::read(change.was.text()).die);
    let new = WrittenThrow::read(change.now.text());
    let is_only_numbered = ["points", "names", "worth"].iter().all(|key| old_die.get(key).is_null());
    let keeps_counting = change.path.ends_with(".throw") && can_be_resized(old_die);
    if new.sides().is_some() && !is_only_numbered && !keeps_counting {
        Err(UnfitDice::FacesHaveMeanings)
    } else if new.count > 1 && !line.get("count").is_null() {
        Err(UnfitDice::CountIsWorkedOut)
    } else {
        Ok(())
    }
}
