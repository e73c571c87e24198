//! A collection of packs and the definitions that they share, and the way from a pack to its [`Rules`].

use super::pools::still_counting;
use crate::data::{Data, Fault, Faults, MAX_TOML_BYTES, Reader, TomlFile, Unknown, Words, tidy};
use crate::rules::check::{Edition, check, try_odds};
use crate::rules::compile::compile;
use crate::rules::format::patch::is_within;
use crate::rules::words::following::reworded;
use crate::rules::{Change, Patch, Rules, describe_change};

/// The most shared definitions that a pack takes in.
const MAX_INCLUDES: usize = 20;
/// For each round of dropping the changes that break a pack, how many keys a change's path must share with a
/// fault's: first those of its item, and last none.
const SHARED_KEYS_BY_ROUND: [usize; 5] = [4, 4, 3, 2, 0];

/// Packs as plain data. A pack is checked when its rules are asked for.
#[derive(Clone, Default)]
pub struct Library {
    pub packs: Vec<Data>,
    /// A table of the definitions that packs take in with `include`.
    pub shared: Data,
}

impl Library {
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.packs.iter().map(|pack| pack.get("id").text())
    }

    /// The pack with this id.
    pub fn pack(&self, id: &str) -> Result<&Data, Unknown> {
        let found = self.packs.iter().find(|pack| pack.get("id").text() == id);
        found.ok_or_else(|| Unknown::new("system", id, self.ids()))
    }

    /// The rules of one of its packs, without house rules.
    pub fn rules(&self, id: &str) -> Result<Rules, Faults> {
        self.load(self.pack(id)?, &Patch::default())
    }

    /// Everything as one value: `{ packs, shared }`.
    pub fn bundle(&self) -> Data {
        Data::table(vec![("packs", Data::List(self.packs.clone())), ("shared", self.shared.clone())])
    }

    /// A pack with what it includes filled in. This is what the paths of house rules refer to.
    pub fn complete(&self, pack: &Data) -> Result<Data, Faults> {
        let mut whole = pack.clone();
        for id in Reader::lenient::<Words>(pack.get("include")).0.iter().take(MAX_INCLUDES) {
            if self.shared.get(id).is_null() {
                let known = self.shared.entries().iter().map(|(id, _)| &**id);
                return Err(Fault::unknown("include", &Unknown::new("shared definition", id, known)).into());
            }
            whole.fill_from(self.shared.get(id));
        }
        Ok(whole)
    }

    /// Checks any pack and applies house rules to it. A change that does not fit, or that would break the
    /// pack, is left out and listed in [`Rules::stale`].
    pub fn load(&self, pack: &Data, patch: &Patch) -> Result<Rules, Faults> {
        let original = self.complete(pack)?;
        let (mut changes, mut stale) = fitting_and_stale(&still_counting(patch, &original), &original);
        for shared_keys in SHARED_KEYS_BY_ROUND {
            if changes.is_empty() {
                break;
            }
            match check_patched(&original, &changes) {
                Ok(rules) => return Ok(Rules { changes, stale, ..rules }),
                Err(faults) => stale.extend(changes.extract_if(.., |change| {
                    faults.0.iter().any(|fault| is_near(fault, change, shared_keys))
                })),
            }
        }
        Ok(Rules { stale, ..check(original, Edition::Published)? })
    }

    /// As [`Library::load`], but a change that would break the pack is an error.
    pub fn load_strictly(&self, pack: &Data, patch: &Patch) -> Result<Rules, Faults> {
        let original = self.complete(pack)?;
        let (changes, stale) = fitting_and_stale(&still_counting(patch, &original), &original);
        let rules = check_patched(&original, &changes)?;
        Ok(Rules { changes, stale, ..rules })
    }

    /// Makes a pack runnable without checking it, so that a program that calls only this carries no checks.
    /// A change that does not fit is left out and listed in [`Rules::stale`].
    ///
    /// The pack must have passed every check with these changes in place. Any other pack gives either one plain
    /// fault, or rules that are not safe to run.
    pub fn compile(&self, pack: &Data, patch: &Patch) -> Result<Rules, Faults> {
        let original = self.complete(pack)?;
        let (changes, stale) = fitting_and_stale(patch, &original);
        let data = patched(original, &changes);
        let rules = Reader::all(&data).ok().and_then(|pack| compile(pack, data).into_rules());
        let rules = rules.ok_or_else(|| Faults::one("", "these rules have a fault, and can't be used"))?;
        Ok(Rules { changes, stale, ..rules })
    }

    /// Parses and checks a pack's TOML, and tries each action's odds. Every fault has its line.
    pub fn parse(&self, text: &str) -> Result<(Data, Rules), Faults> {
        // A text over the limit is refused as it is, without the work of tidying it.
        let text = if text.len() > MAX_TOML_BYTES { text } else { &tidy(text) };
        let file = TomlFile::parse(text)?;
        let rules = self.load(&file.data, &Patch::default()).map_err(|faults| file.locate(faults))?;
        try_odds(&rules).map_err(|faults| file.locate(faults))?;
        Ok((file.data, rules))
    }
}

/// The changes that fit the pack, and those that don't.
fn fitting_and_stale(patch: &Patch, pack: &Data) -> (Vec<Change>, Vec<Change>) {
    patch.0.iter().cloned().partition(|change| change.fits(pack))
}

fn patched(mut pack: Data, changes: &[Change]) -> Data {
    for change in changes {
        pack.set_at(&change.path, change.now.clone());
    }
    pack
}

/// The rules with these changes, and with words that follow them.
fn check_patched(original: &Data, changes: &[Change]) -> Result<Rules, Faults> {
    if changes.is_empty() {
        return check(original.clone(), Edition::Published);
    }
    let ruled = check(patched(original.clone(), changes), Edition::HouseRuled)?;
    let published = check(original.clone(), Edition::HouseRuled).ok();
    let words = published.map(|published| reworded(&published, &ruled, changes));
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
