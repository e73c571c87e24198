//! The systems that this copy has: those built in, the user's own packs, and the house rules on either.
//!
//! The built-in packs stay in JavaScript until one is asked for, so the first screen reads only their names.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{host, js, json, storage};
use crate::data::{Data, Faults, Unknown};
use crate::rules::api::SUMMARY_KEYS;
use crate::rules::{Library, Patch, Rules};

/// The version of what is stored under `house:<id>` and `pack:<id>`.
const FORMAT: i32 = 1;
const HOUSE: &str = "house:";
const OWN: &str = "pack:";

thread_local! {
    /// Checked rules, each with the stored text that it was made from.
    static LOADED: RefCell<Vec<(Rc<Rules>, String)>> = const { RefCell::new(Vec::new()) };
}

fn built_in() -> Array {
    js::property(&host::bundle(), "packs").unchecked_into()
}

fn id_of(pack: &JsValue) -> String {
    js::property(pack, "id").as_string().unwrap_or_default()
}

pub fn is_built_in(id: &str) -> bool {
    built_in().iter().any(|pack| id_of(&pack) == id)
}

/// A library with the shared definitions and no packs, for checking any pack.
pub fn library() -> Library {
    Library { packs: Vec::new(), shared: js::to_data(&js::property(&host::bundle(), "shared")) }
}

/// The id, name, period, summary and credit of every system, the user's own last.
pub fn systems() -> Vec<Data> {
    let summary =
        |get: &dyn Fn(&str) -> Data| Data::table(SUMMARY_KEYS.iter().map(|key| (*key, get(key))).collect());
    let mut all: Vec<Data> =
        built_in().iter().map(|pack| summary(&|key| js::to_data(&js::property(&pack, key)))).collect();
    for pack in own_ids().iter().filter_map(|id| pack(id).ok()) {
        all.push(summary(&|key| pack.get(key).clone()));
    }
    all
}

/// A system's pack as written, without its shared definitions or house rules.
pub fn pack(id: &str) -> Result<Data, String> {
    // An own pack comes first, so that it outlives a later release that happens to take its id.
    if let Some(own) = stored(OWN, id)? {
        return Ok(own.get("pack").clone());
    }
    built_in().iter().find(|pack| id_of(pack) == id).map(|pack| js::to_data(&pack)).ok_or_else(|| {
        let ids: Vec<String> = built_in().iter().map(|pack| id_of(&pack)).chain(own_ids()).collect();
        Unknown::new("system", id, ids.iter().map(String::as_str)).to_string()
    })
}

/// A system's rules with the user's house rules. The same `Rc` comes back until either changes, in any tab.
pub fn rules(id: &str) -> Result<Rc<Rules>, String> {
    let text = |prefix| storage::get(&format!("{prefix}{id}")).unwrap_or_default();
    cached(id, &format!("{}\n{}", text(HOUSE), text(OWN)), &|| patch(id).unwrap_or_default())
}

/// A system's rules without house rules.
pub fn original(id: &str) -> Result<Rc<Rules>, String> {
    cached(id, &storage::get(&format!("{OWN}{id}")).unwrap_or_default(), &Patch::default)
}

fn cached(id: &str, stamp: &str, patch: &dyn Fn() -> Patch) -> Result<Rc<Rules>, String> {
    let known = LOADED.with_borrow(|loaded| {
        loaded
            .iter()
            .find(|(rules, known)| rules.id().as_str() == id && known == stamp)
            .map(|(rules, _)| rules.clone())
    });
    if let Some(rules) = known {
        return Ok(rules);
    }
    let rules = Rc::new(library().load(&pack(id)?, &patch()).map_err(|faults| faults.to_string())?);
    LOADED.with_borrow_mut(|loaded| {
        if loaded.len() == 64 {
            loaded.remove(0);
        }
        loaded.push((rules.clone(), stamp.into()));
    });
    Ok(rules)
}

/// The user's house rules for a system. The error says why what is stored can't be read.
pub fn patch(id: &str) -> Result<Patch, String> {
    Patch::read(stored(HOUSE, id)?.unwrap_or_default().get("changes")).map_err(|faults| faults.to_string())
}

/// Stores a system's house rules. False when they could be kept only in memory.
pub fn set_patch(id: &str, patch: &Patch) -> bool {
    store(HOUSE, id, self::patch(id).is_ok(), vec![("changes", patch.data())])
}

/// The ids of the user's own packs, in order.
pub fn own_ids() -> Vec<String> {
    let mut ids: Vec<String> = Vec::new();
    for id in storage::keys().iter().filter_map(|key| key.strip_prefix(OWN)) {
        ids.insert(ids.partition_point(|known| **known < *id), id.into());
    }
    ids
}

/// The TOML of one of the user's own packs.
pub fn own_text(id: &str) -> Option<String> {
    Some(stored(OWN, id).ok()??.get("toml").text().into())
}

/// Checks and stores a pack of the user's own, in place of any with its id. False when it could be kept
/// only in memory.
pub fn save_own(pack: &Data, toml: &str) -> Result<bool, Faults> {
    let rules = library().load(pack, &Patch::default())?;
    let id = rules.id();
    if is_built_in(id) && own_text(id).is_none() {
        return Err(Faults::one("id", &format!("\"{id}\" is a built-in system. Give the pack another id")));
    }
    Ok(store(OWN, id, stored(OWN, id).is_ok(), vec![("toml", toml.into()), ("pack", pack.clone())]))
}

pub fn remove_own(id: &str) {
    storage::remove(&format!("{OWN}{id}"));
}

fn stored(prefix: &str, id: &str) -> Result<Option<Data>, String> {
    let Some(text) = storage::get(&format!("{prefix}{id}")) else { return Ok(None) };
    let data =
        json::parse(&text).map_err(|cause| format!("what is stored for \"{id}\" can't be read: {cause}"))?;
    match data.get("format").number() {
        Some(1) => Ok(Some(data)),
        _ => Err(format!("what is stored for \"{id}\" is from a newer version of Steady, or is damaged")),
    }
}

/// What is there already is set aside, not overwritten, unless it is `readable`.
fn store(prefix: &str, id: &str, readable: bool, mut pairs: Vec<(&str, Data)>) -> bool {
    let key = format!("{prefix}{id}");
    if let Some(old) = storage::get(&key).filter(|_| !readable) {
        storage::set(&format!("unread:{key}:{}", js_sys::Date::now() as i64), &old);
    }
    pairs.insert(0, ("format", FORMAT.into()));
    storage::set(&key, &json::stringify(&Data::table(pairs)))
}
