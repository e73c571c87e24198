//! A stand-in for a browser, and the rules that the tests put in it.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use steady::data::Data;
use steady::rules::author::{TEMPLATE, with_heading};
use steady::rules::{Library, Patch, Shared, SystemId};
use steady::store::{Checker, Draft, Environment, Kept, MemoryStorage, Parts, Refusal, Storage, Store};

thread_local! {
    /// One repeatable run of chance for each test, so that no two of its browsers make the same ids.
    static CHANCE: Cell<u64> = const { Cell::new(7) };
    static LIBRARY: Rc<Library> = Rc::new(Library::from_dir("rules").unwrap());
}

pub fn library() -> Rc<Library> {
    LIBRARY.with(Rc::clone)
}

/// One browser's storage and clock, which all its tabs share.
#[derive(Default)]
pub struct Browser {
    pub storage: Rc<MemoryStorage>,
    clock: Rc<Clock>,
}

impl Browser {
    /// A newly loaded page.
    pub fn tab(&self) -> Store {
        Store::new(self.parts())
    }

    pub fn tab_without_checker(&self) -> Store {
        Store::new(Parts { checker: None, ..self.parts() })
    }

    /// A page to which the browser gives no storage.
    pub fn blocked_tab(&self) -> Store {
        Store::new(Parts { storage: Rc::new(Blocked), tab_storage: Rc::new(Blocked), ..self.parts() })
    }

    pub fn parts(&self) -> Parts {
        Parts {
            storage: self.storage.clone(),
            tab_storage: Rc::new(MemoryStorage::default()),
            environment: self.clock.clone(),
            built_in: library(),
            checker: Some(Library::load as Checker),
        }
    }

    /// Leaves only this many bytes free.
    pub fn leave_room(&self, bytes: usize) {
        self.storage.set_quota(Some(self.storage.used() + bytes));
    }

    pub fn lift_quota(&self) {
        self.storage.set_quota(None);
    }

    /// Lets time pass.
    pub fn wait(&self, seconds: u64) {
        self.clock.0.set(self.clock.0.get() + seconds * 1000);
    }

    pub fn put(&self, key: &str, value: &str) {
        self.storage.set(key, value).unwrap();
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.storage.keys().into_iter().map(|key| (key.clone(), self.storage.get(&key).unwrap())).collect()
    }

    /// Stores house rules that are given as the JSON of their changes.
    pub fn put_house_rules(&self, system: &str, changes: &str) {
        self.put(&format!("house:{system}"), &format!(r#"{{"format":1,"changes":{changes}}}"#));
    }
}

struct Blocked;

impl Storage for Blocked {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: &str) -> Result<(), Refusal> {
        Err(Refusal::Blocked)
    }

    fn remove(&self, _: &str) {}

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A clock that moves on a millisecond whenever it is read.
#[derive(Default)]
struct Clock(Cell<u64>);

impl Environment for Clock {
    fn parse_json(&self, text: &str) -> Option<Data> {
        Data::from_json(text).ok()
    }

    fn print_json(&self, data: &Data) -> String {
        data.to_json()
    }

    fn now(&self) -> u64 {
        self.0.set(self.0.get() + 1);
        1_800_000_000_000 + self.0.get()
    }

    fn day_of(&self, _: u64) -> String {
        "2027-01-15".into()
    }

    fn random_byte(&self) -> u8 {
        CHANCE.set(CHANCE.get().wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
        (CHANCE.get() >> 56) as u8
    }
}

pub fn id(id: &str) -> SystemId {
    id.into()
}

pub fn patch(changes: &str) -> Patch {
    Patch::read(&Data::from_json(changes).unwrap()).unwrap()
}

/// A house rule for pike-and-shot.
pub const UNSUPPORTED: &str = r#"{"lines.factors.unsupported.add":{"was":-1,"now":-2}}"#;

/// The text of the system "club", whose test needs this number.
pub fn club_pack(target: i32) -> String {
    with_heading(TEMPLATE, "id", "club").unwrap().replace("target = 7", &format!("target = {target}"))
}

/// Saves a text as one of the player's own systems.
pub fn save_pack(store: &Store, text: &str) -> Draft {
    let saved = store.drafts().save(&store.drafts().start_from_text(text).draft).unwrap();
    assert_eq!(saved.kept, Kept::Saved);
    saved.draft
}

pub fn shared(system: &str, pack: &str, changes: &str) -> Shared {
    Shared { system: id(system), pack: pack.into(), patch: patch(changes) }
}

/// The text of every own system and draft.
pub fn texts(store: &Store) -> Vec<String> {
    let drafts = store.drafts();
    drafts.list().iter().map(|summary| drafts.get(&summary.id).unwrap().text.to_string()).collect()
}
