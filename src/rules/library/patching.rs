//! Making changes to a pack, and finding those of them that it can't take.

use super::pools::still_counting;
use crate::data::{Data, Fault, Faults};
use crate::rules::check::{Edition, check};
use crate::rules::format::patch::is_within;
use crate::rules::words::following::reworded;
use crate::rules::{Change, Patch, Rules, describe_change};

/// For each round of dropping the changes that break a pack, how many keys a change's path must share with a
/// fault's: first those of its item, and last none.
const SHARED_KEYS_BY_ROUND: [usize; 5] = [4, 4, 3, 2, 0];

/// What came of a patch.
pub struct Applied {
    pub in_force: Vec<Change>,
    /// The changes that don't fit the pack, or that would break it.
    pub stale: Vec<Change>,
    /// There are none where no change is in force.
    pub rules: Option<Rules>,
}

/// Makes as many of a patch's changes as fit the `original`, and give rules that `check` passes.
pub fn apply(original: &Data, patch: &Patch, check: impl Fn(&[Change]) -> Result<Rules, Faults>) -> Applied {
    let (mut in_force, mut stale) = fitting_and_stale(&still_counting(patch, original), original);
    for shared_keys in SHARED_KEYS_BY_ROUND {
        if in_force.is_empty() {
            break;
        }
        match check(&in_force) {
            Ok(rules) => return Applied { in_force, stale, rules: Some(rules) },
            Err(faults) => {
                stale.extend(in_force.extract_if(.., |change| {
                    faults.0.iter().any(|fault| is_near(fault, change, shared_keys))
                }))
            }
        }
    }
    Applied { in_force, stale, rules: None }
}

/// The changes that fit the pack, and those that don't.
pub fn fitting_and_stale(patch: &Patch, pack: &Data) -> (Vec<Change>, Vec<Change>) {
    patch.0.iter().cloned().partition(|change| change.fits(pack))
}

/// The pack with these changes made in turn.
pub fn patched(mut pack: Data, changes: &[Change]) -> Data {
    for change in changes {
        pack.set_at(&change.path, change.now.clone());
    }
    pack
}

/// The rules with the house's changes and then the scenario's, and with words that follow them.
pub fn check_patched(original: &Data, house: &[Change], scenario: &[Change]) -> Result<Rules, Faults> {
    let changes = [house, scenario].concat();
    if changes.is_empty() {
        return check(original.clone(), Edition::Published);
    }
    let ruled = check(patched(original.clone(), &changes), Edition::HouseRuled)?;
    let published = check(original.clone(), Edition::HouseRuled).ok();
    let words = published.map(|published| reworded(&published, &ruled, house, scenario));
    // Words that would break a limit must not cost the player a house rule.
    let followed =
        words.filter(|words| *words != ruled.data).and_then(|words| check(words, Edition::HouseRuled).ok());
    Ok(Rules { describe: describe_change, ..followed.unwrap_or(ruled) })
}

/// Whether a fault is within what a change sets, or their paths agree in their first `shared_keys` keys.
fn is_near(fault: &Fault, change: &Change, shared_keys: usize) -> bool {
    let mut keys = fault.path.split('.').zip(change.path.split('.')).take(shared_keys);
    keys.all(|(a, b)| a == b) || is_within(&fault.path, &change.path)
}
