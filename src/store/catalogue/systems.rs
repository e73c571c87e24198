//! Listing and opening systems, and the stored form of own packs and house rules.

use std::cell::RefCell;
use std::collections::BinaryHeap;
use std::rc::Rc;

use super::built_in::{BuiltInPacks, SystemSummary};
use super::system::{OpenError, System, Warning};
use crate::data::{Data, Faults, Text, Unknown};
use crate::game::{Game, OwnRules};
use crate::rules::{Change, Library, Patch, Rules, SystemId, Var};
use crate::store::keys::{self, PerSystem};
use crate::store::records::{Records, Unreadable};
use crate::store::storage::Batch;

/// Checks any pack and applies house rules to it, as [`Library::load`] does.
pub type Checker = fn(&Library, &Data, &Patch) -> Result<Rules, Faults>;

const MAX_CACHED: usize = 64;

/// Everything that a system's rules are made from.
#[derive(PartialEq)]
struct Source {
    id: SystemId,
    /// The stored text of the pack, if it is the player's own or a game's.
    own_pack: Option<String>,
    patch: Patch,
    /// One game's changes, over the house rules.
    scenario: Patch,
}

/// The built-in systems and the player's own.
pub struct Systems {
    pub(in crate::store) records: Rc<Records>,
    built_in: Rc<dyn BuiltInPacks>,
    checker: Option<Checker>,
    /// The rules last used, the latest last.
    cache: RefCell<Vec<(Source, Rc<Rules>)>>,
}

impl Systems {
    pub(in crate::store) fn new(
        records: Rc<Records>,
        built_in: Rc<dyn BuiltInPacks>,
        checker: Option<Checker>,
    ) -> Systems {
        Systems { records, built_in, checker, cache: RefCell::default() }
    }

    /// Every system whose pack can be read, the player's own last.
    pub fn summaries(&self) -> Vec<SystemSummary> {
        let own = self.own_ids();
        let mut summaries = self.built_in.summaries();
        summaries.retain(|summary| !own.contains(&summary.id));
        summaries.extend(own.iter().filter_map(|id| self.pack(id).ok()).map(|pack| SystemSummary::of(&pack)));
        summaries
    }

    /// The same, in the order of their names.
    pub fn summaries_by_name(&self) -> Vec<SystemSummary> {
        sorted(self.summaries())
    }

    /// Whether any of a system's example values is still to be replaced or confirmed by the player.
    pub fn needs_rulebook(&self, system: &SystemSummary) -> bool {
        // House rules that can't be read are not in force.
        let patch = self.patch(&system.id).unwrap_or_default();
        system.examples.iter().any(|path| !patch.touches(path))
    }

    /// A system with the player's house rules. The same `Rc` comes back until either changes, in any tab.
    pub fn open(&self, id: &SystemId) -> Result<System, OpenError> {
        self.open_by(id, |patch| self.with_patch(id, patch))
    }

    /// A game's system, with its scenario's changes over the house rules: its own if it has any, and else the player's.
    /// The same `Rc` comes back until any of those changes.
    pub fn open_for(&self, game: &Game) -> Result<System, OpenError> {
        let (id, scenario) = (&game.heading.system, game.board().scenario_changes());
        let load = |source, toml: Option<&str>| {
            self.cached(source, |Source { patch, scenario, .. }| {
                let pack = match toml {
                    Some(toml) => self.library().parse(toml)?.0,
                    None => self.pack(id)?,
                };
                Ok(self.library().load_with_scenario(&pack, patch, scenario)?)
            })
        };
        match game.board().own_rules() {
            Some(OwnRules { pack, house_rules }) => {
                let source = self.source(id, house_rules, scenario);
                let own_pack = pack.as_deref().map(String::from).or(source.own_pack);
                let rules = load(Source { own_pack, ..source }, pack.as_deref())?;
                let stale = (!rules.stale.is_empty()).then(|| Warning::NotInForce(rules.stale.clone()));
                Ok(System { rules, warnings: Vec::from_iter(stale) })
            }
            None if scenario.0.is_empty() => self.open(id),
            None => self.open_by(id, |patch| load(self.source(id, patch, scenario), None)),
        }
    }

    /// The player's house rules for a system, and its pack if that is their own, as a game would carry them.
    pub fn rules_to_carry(&self, id: &SystemId) -> OwnRules {
        // House rules that can't be read are not in force.
        OwnRules { pack: self.own_text(id), house_rules: self.patch(id).unwrap_or_default() }
    }

    /// The player's rules for a game's system, if the game carries others. A pack that only the game has stays.
    pub fn rules_other_than_carried(&self, game: &Game) -> Option<OwnRules> {
        let (carried, own) = (game.board().own_rules()?, self.rules_to_carry(&game.heading.system));
        let own = OwnRules { pack: own.pack.or(carried.pack.clone()), ..own };
        let (ours, theirs) = (&own.house_rules.0, &carried.house_rules.0);
        let has_same_changes =
            ours.len() == theirs.len() && ours.iter().all(|change| theirs.contains(change));
        (own.pack != carried.pack || !has_same_changes).then_some(own)
    }

    /// A system whose rules `load` makes from its stored house rules.
    fn open_by(
        &self,
        id: &SystemId,
        load: impl FnOnce(Patch) -> Result<Rc<Rules>, OpenError>,
    ) -> Result<System, OpenError> {
        let (patch, mut warnings) = match self.patch(id) {
            Ok(patch) => (patch, Vec::new()),
            Err(cause) => (Patch::default(), vec![Warning::HouseRulesUnreadable(cause)]),
        };
        let rules = load(patch)?;
        if !rules.stale.is_empty() {
            warnings.push(Warning::NotInForce(rules.stale.clone()));
        }
        Ok(System { rules, warnings })
    }

    /// A system's rules without house rules.
    pub fn original(&self, id: &SystemId) -> Result<Rc<Rules>, OpenError> {
        self.with_patch(id, Patch::default())
    }

    /// A system's pack as written, without its shared definitions or house rules.
    pub fn pack(&self, id: &SystemId) -> Result<Data, OpenError> {
        // An own pack comes first, so that it outlives a later release that happens to take its id.
        if let Some(own) = self.records.get(&keys::OWN_PACK.key(id))? {
            return Ok(own.get("pack").clone());
        }
        if self.built_in.contains(id) {
            return self.built_in.fetched(id).ok_or(OpenError::NotFetched);
        }
        let known = self.summaries();
        Err(Unknown::new("system", id, known.iter().map(|summary| summary.id.as_str())).into())
    }

    /// A library with the shared definitions and no packs, for completing or checking any pack.
    pub fn library(&self) -> Library {
        self.built_in.library()
    }

    /// Whether this id names a pack of the player's own.
    pub fn is_own(&self, id: &SystemId) -> bool {
        self.records.storage.get(&keys::OWN_PACK.key(id)).is_some()
    }

    /// Whether this id names a system that comes with the app, and so can't be given to one of the player's.
    pub fn is_built_in(&self, id: &SystemId) -> bool {
        self.built_in.contains(id) && !self.is_own(id)
    }

    pub(super) fn own_ids(&self) -> Vec<SystemId> {
        self.ids_under(keys::OWN_PACK)
    }

    /// The systems that have a key of this family, in order.
    pub(super) fn ids_under(&self, family: PerSystem) -> Vec<SystemId> {
        sorted(self.records.storage.keys().iter().filter_map(|key| family.system_in(key)).collect())
    }

    /// The TOML of one of the player's own packs, if it can be read.
    pub(in crate::store) fn own_text(&self, id: &SystemId) -> Option<Text> {
        let record = self.records.get(&keys::OWN_PACK.key(id)).ok()??;
        Some(record.get("toml").text().into())
    }

    /// A system's house rules, in force or not.
    pub(in crate::store) fn patch(&self, id: &SystemId) -> Result<Patch, Unreadable> {
        let record = self.records.get(&keys::HOUSE_RULES.key(id))?.unwrap_or_default();
        Patch::read(record.get("changes")).map_err(|_| Unreadable::Damaged)
    }

    /// Adds the storing of a checked pack to a batch. One in its place that can't be read is set aside.
    pub(in crate::store) fn put_pack(&self, batch: &mut Batch, id: &SystemId, pack: &Data, toml: &str) {
        let key = keys::OWN_PACK.key(id);
        if self.records.get(&key).is_err() {
            self.records.set_aside(batch, &key);
        }
        batch.set(&key, self.records.print(vec![("toml", toml.into()), ("pack", pack.clone())]));
    }

    /// Adds the storing of house rules to a batch. Any in their place that can't be read are set aside.
    pub(in crate::store) fn put_patch(&self, batch: &mut Batch, id: &SystemId, patch: &Patch) {
        let key = keys::HOUSE_RULES.key(id);
        if self.patch(id).is_err() {
            self.records.set_aside(batch, &key);
        }
        batch.put(&key, self.print_patch(patch));
        batch.depend_on(&keys::OWN_PACK.key(id));
    }

    /// The stored text of some changes, if there are any.
    pub(super) fn print_patch(&self, patch: &Patch) -> Option<String> {
        (!patch.0.is_empty()).then(|| self.records.print(vec![("changes", patch.data())]))
    }

    /// A system's rules with these house rules in place of the stored ones.
    pub(super) fn with_patch(&self, id: &SystemId, patch: Patch) -> Result<Rc<Rules>, OpenError> {
        self.cached(self.source(id, patch, Patch::default()), |source| self.build(source))
    }

    fn source(&self, id: &SystemId, patch: Patch, scenario: Patch) -> Source {
        Source {
            id: id.clone(),
            own_pack: self.records.storage.get(&keys::OWN_PACK.key(id)),
            patch,
            scenario,
        }
    }

    fn cached(
        &self,
        source: Source,
        build: impl FnOnce(&Source) -> Result<Rules, OpenError>,
    ) -> Result<Rc<Rules>, OpenError> {
        let cached = self.cache.borrow_mut().extract_if(.., |(known, _)| *known == source).next();
        let rules = match cached {
            Some((_, rules)) => rules,
            None => Rc::new(build(&source)?),
        };
        let mut cache = self.cache.borrow_mut();
        if cache.len() == MAX_CACHED {
            cache.remove(0);
        }
        cache.push((source, rules.clone()));
        Ok(rules)
    }

    fn build(&self, source: &Source) -> Result<Rules, OpenError> {
        let pack = self.pack(&source.id)?;
        match self.checker {
            Some(check) => Ok(check(&self.library(), &pack, &source.patch)?),
            None if self.is_known_sound(source)? => Ok(self.library().compile(&pack, &source.patch)?),
            None => Err(OpenError::NeedsChecker),
        }
    }

    /// Whether the checker is sure to pass these rules, with every change in force.
    fn is_known_sound(&self, source: &Source) -> Result<bool, OpenError> {
        if source.own_pack.is_some() {
            return Ok(false);
        }
        if source.patch.0.is_empty() {
            return Ok(true);
        }
        let original = self.original(&source.id)?;
        Ok(source.patch.0.iter().all(|change| is_new_default(&original, change)))
    }
}

/// The field or input that is defined at this path of the pack.
pub(super) fn var_at<'a>(rules: &'a Rules, path: &str) -> Option<&'a Var> {
    let mut vars = rules.actions.iter().flat_map(|action| &action.vars);
    // A modifier's own toggle has the modifier's path, where no default can be written.
    let is_declared = matches!(path.rsplit('.').nth(1), Some("fields" | "inputs"));
    vars.find(|var| is_declared && *var.def.path == *path)
}

fn is_new_default(original: &Rules, change: &Change) -> bool {
    let var = change.path.strip_suffix(".default").and_then(|path| var_at(original, path));
    change.fits(&original.data) && var.is_some_and(|var| var.read(&change.now).is_ok())
}

/// A heap sorts with far less code than a slice's sort, and this is in the first load.
fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}
