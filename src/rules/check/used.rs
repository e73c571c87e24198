//! Which parts of a pack are used, and the faults of those that are not.

use std::collections::HashSet;

use super::findings::Findings;
use crate::data::{Keyed, Named, Place};
use crate::rules::compile::Compiled;
use crate::rules::pack::Pack;
use crate::rules::{Action, Outcome, Rules};

/// The paths of the parts that an action, a field or a state is made from.
pub struct UsedParts<'a>(HashSet<&'a str>);

impl<'a> UsedParts<'a> {
    pub fn of(compiled: &'a Compiled) -> UsedParts<'a> {
        let mut paths = HashSet::new();
        paths.extend(compiled.unit_values.iter().map(|value| &*value.path));
        paths.extend(compiled.rules.actions.iter().flat_map(|action| &action.uses).map(|part| &*part.path));
        UsedParts(paths)
    }

    /// Those of `parts` that are used.
    pub fn among<'p, T>(&self, parts: &'p Keyed<T>) -> impl Iterator<Item = &'p Named<T>> {
        parts.iter().filter(|part| self.0.contains(&*part.path))
    }
}

/// Checks that every outcome can come about.
pub fn check_outcomes(findings: &mut Findings, rules: &Rules) {
    for action in &rules.actions {
        for outcome in &action.outcomes {
            if !action.leads_to(outcome.index) && !is_otherwise(action, outcome) {
                findings.add(outcome.def.place(), "no band, exemption or override gives this outcome");
            }
        }
    }
}

/// Whether this is the outcome for when nothing else holds. An action with bands has one only if it names it.
fn is_otherwise(action: &Action, outcome: &Outcome) -> bool {
    if action.def.otherwise.is_empty() {
        action.tables.is_empty() && outcome.index == action.otherwise
    } else {
        outcome.def.id == action.def.otherwise
    }
}

/// Checks that every shared part is used. After any other fault a part may only seem unused, so this goes last.
pub fn check_parts(findings: &mut Findings, pack: &Pack, used: &UsedParts) {
    if !findings.is_empty() {
        return;
    }
    let shared = paths(&pack.inputs)
        .chain(paths(&pack.values))
        .chain(pack.actions.iter().flat_map(|action| paths(&action.values)))
        .chain(paths(&pack.dice))
        .chain(paths(&pack.lines))
        .chain(paths(&pack.charts))
        .chain(paths(&pack.decks));
    for path in shared.filter(|path| !used.0.contains(path)) {
        findings.add(Place::of(path), "nothing uses this");
    }
}

fn paths<T>(parts: &Keyed<T>) -> impl Iterator<Item = &str> {
    parts.iter().map(|part| &*part.path)
}
