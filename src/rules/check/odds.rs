//! Whether a pack's odds can be worked out.

use crate::data::Faults;
use crate::rules::Rules;
use crate::rules::run::ways::{Budget, ways};

/// Refuses rules whose odds, on all their forms as they open, are together too much work. It runs the rules,
/// so they must have passed every other check.
pub fn try_odds(rules: &Rules) -> Result<(), Faults> {
    let mut budget = Budget::default();
    for action in &rules.actions {
        ways(action, &action.preset(), &mut budget)
            .map_err(|error| Faults::one(&action.def.path, &error.to_string()))?;
    }
    Ok(())
}
