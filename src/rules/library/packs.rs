//! A collection of packs and the definitions that they share, and the way from a pack to its [`Rules`].

use super::patching::{Applied, apply, check_patched, fitting_and_stale, patched};
use super::pools::still_counting;
use crate::data::{Data, Fault, Faults, MAX_TOML_BYTES, Reader, TomlFile, Unknown, Words, tidy};
use crate::rules::check::{Edition, check, try_odds};
use crate::rules::compile::compile;
use crate::rules::format::patch::is_within;
use crate::rules::words::following::name_scenario_lines;
use crate::rules::{Change, Patch, Rules};

/// The most shared definitions that a pack takes in.
const MAX_INCLUDES: usize = 20;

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
        let Applied { in_force: changes, stale, rules } =
            apply(&original, patch, |changes| check_patched(&original, changes, &[]));
        let rules = rules.map_or_else(|| check(original, Edition::Published), Ok)?;
        Ok(Rules { changes, stale, ..rules })
    }

    /// As [`Library::load`], with one game's changes over the house rules. Where both change one thing, the game's
    /// stands. One of the game's that does not fit is listed in [`Rules::stale_scenario_changes`], and costs no house rule.
    pub fn load_with_scenario(&self, pack: &Data, house: &Patch, scenario: &Patch) -> Result<Rules, Faults> {
        let original = self.complete(pack)?;
        let usual = self.load(pack, house)?;
        let standing = |scenario: &[Change]| {
            let is_overruled = |house: &Change| scenario.iter().any(|own| is_within(&house.path, &own.path));
            Vec::from_iter(usual.changes.iter().filter(|house| !is_overruled(house)).cloned())
        };
        let Applied { in_force, stale, rules } =
            apply(&original, scenario, |changes| check_patched(&original, &standing(changes), changes));
        let Some(mut rules) = rules else { return Ok(Rules { stale_scenario_changes: stale, ..usual }) };
        name_scenario_lines(&mut rules, &in_force);
        let house_ruled = patched(original, &usual.changes);
        let against_house =
            |change: &Change| Change { was: house_ruled.at(&change.path).clone(), ..change.clone() };
        Ok(Rules {
            changes: standing(&in_force),
            stale: usual.stale,
            scenario_changes: in_force.iter().map(against_house).collect(),
            stale_scenario_changes: stale,
            ..rules
        })
    }

    /// As [`Library::load`], but a change that would break the pack is an error.
    pub fn load_strictly(&self, pack: &Data, patch: &Patch) -> Result<Rules, Faults> {
        let original = self.complete(pack)?;
        let (changes, stale) = fitting_and_stale(&still_counting(patch, &original), &original);
        let rules = check_patched(&original, &changes, &[])?;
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
