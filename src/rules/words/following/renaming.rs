//! The words that follow a renamed option or result.

use super::rewording::{Rewording, Term, actions};
use crate::rules::{Rules, Var};

/// The parts of a pack that can name a state. Its notes are left alone, as they speak of the published rules.
const PARTS_WITH_STATES: [&str; 7] = ["actions", "fields", "inputs", "lines", "phases", "sections", "states"];

/// A ready-made unit follows the names of its own options: "Type 1 unit" becomes "Guard unit".
pub fn follow_options(words: &mut Rewording, published: &Rules, ruled: &Rules) {
    for kind in ruled.pack.types.iter() {
        let term = |old: &Var| {
            let new = Var::find(&ruled.fields, old.id()).ok()?;
            let option =
                kind.values.find(old.id()).map_or_else(|| new.data(new.default), |value| value.item.clone());
            Term::between(
                &old.def.options.find(option.text())?.item,
                &new.def.options.find(option.text())?.item,
            )
        };
        let terms: Vec<Term> = published.fields.iter().filter_map(term).collect();
        for key in ["label", "text"] {
            words.replace(&format!("{}.{key}", kind.path), &terms);
        }
    }
}

/// An action's cases follow the names of its results. A result that is named for a state renames that everywhere.
pub fn follow_outcomes(words: &mut Rewording, published: &Rules, ruled: &Rules) {
    let mut state_terms = Vec::new();
    for (old_action, action) in actions(published, ruled) {
        let mut terms = Vec::new();
        for old in old_action.def.outcomes.iter() {
            let term =
                action.def.outcomes.find(&old.id).and_then(|new| Term::between(&old.label, &new.label));
            let is_state = published.pack.states.iter().any(|state| state.label == old.label);
            if is_state { state_terms.extend(term) } else { terms.extend(term) }
        }
        for case in action.exempt.iter().chain(&action.after).chain(&action.again) {
            words.replace(&case.def.path, &terms);
        }
    }
    for part in PARTS_WITH_STATES {
        words.replace(part, &state_terms);
    }
}
