//! What a player calls an action's totals.

use crate::rules::editing::Alternative;
use crate::rules::expr::Slot;
use crate::rules::{Action, wording};

pub fn target_name(action: &Action) -> &str {
    if action.def.target_label.is_empty() { "the number needed" } else { &action.def.target_label }
}

/// The totals that a modifier could be added to with some effect, as values for its `to`.
pub fn totals(action: &Action) -> Vec<Alternative> {
    let reads = |slot| action.reads.contains(slot);
    let compares = !action.tables.is_empty() || reads(Slot::MARGIN);
    let mut totals = Vec::new();
    if compares || reads(Slot::SCORE) {
        totals.push(Alternative::new("score", "The total thrown"));
    }
    if action.has_target() {
        totals.push(Alternative::new("target", wording::capital(target_name(action))));
    }
    if reads(Slot::POOL) {
        totals.push(Alternative::new("pool", "The number of dice"));
    }
    totals
}
