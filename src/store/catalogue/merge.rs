//! Putting house rules together, and taking them apart.
//!
//! A chart's cells mean something only with its rows and columns, and a band only among the other bands. So a chart,
//! a deck and a table of bands each come and go as one thing. So do a new state, its flag and the effects on it,
//! and a new special throw and its own result.

use crate::rules::house::ADDED;
use crate::rules::{Change, Patch};

/// The path of the thing that a change at `path` is part of.
fn whole(path: &str) -> String {
    let steps: Vec<&str> = path.split('.').collect();
    let length = match steps[..] {
        ["fields", id] | [.., "set", id] if id.starts_with(ADDED) => return format!("states.{id}"),
        ["actions", action, "outcomes", id] if id.starts_with(ADDED) => {
            return format!("actions.{action}.after.{id}");
        }
        ["charts" | "decks", _, ..] => 2,
        ["actions", _, "bands", ..] => 3,
        ["actions", _, "tables", _, "bands", ..] => 5,
        _ => steps.len(),
    };
    steps[..length].join(".")
}

/// Both sets of changes. Where they touch the same thing, only `theirs` stand.
pub fn merged(mine: &Patch, theirs: &Patch) -> Patch {
    let kept =
        mine.0.iter().filter(|change| !theirs.touches(&change.path) && !theirs.touches(&whole(&change.path)));
    Patch(kept.chain(&theirs.0).cloned().collect())
}

/// The changes less the one at `path`, and less any other to the same thing.
pub fn without(patch: &Patch, path: &str) -> Patch {
    let removed = whole(path);
    Patch(patch.0.iter().filter(|change| whole(&change.path) != removed).cloned().collect())
}

/// The changes, with those to one thing together.
pub fn by_thing(changes: &[Change]) -> Vec<Vec<Change>> {
    let mut things: Vec<Vec<Change>> = Vec::new();
    for change in changes {
        match things.iter_mut().find(|thing| whole(&thing[0].path) == whole(&change.path)) {
            Some(thing) => thing.push(change.clone()),
            None => things.push(vec![change.clone()]),
        }
    }
    things
}

/// Those of `changes` that `others` lacks.
pub fn missing_from(others: &[Change], changes: &[Change]) -> Vec<Change> {
    changes.iter().filter(|change| !others.contains(change)).cloned().collect()
}
