//! Writes that are whole or not at all, and that wait in memory when storage refuses them.

use std::cell::RefCell;
use std::rc::Rc;

use super::backend::{Refusal, Storage};
use super::batch::Batch;
use crate::data::{Data, Reader, Text, Write};
use crate::store::keys;

/// How long a write will last.
#[must_use = "the player must be told when something is not saved"]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    Saved,
    /// It is in force, but only in memory until the page closes.
    InMemory,
}

impl Kept {
    /// How long two writes will last together.
    pub fn and(self, other: Kept) -> Kept {
        if self == Kept::Saved { other } else { self }
    }
}

/// A key's new value, on its way to storage.
#[derive(Clone)]
struct Pending {
    key: String,
    /// `None` removes the key.
    value: Option<String>,
    /// What storage held when the change was made.
    replaces: Option<String>,
}

crate::records! {
    /// A [`Pending`] as it is handed to another store.
    pub struct HandedOver {
        pub key: Text,
        pub value: Option<Text>,
        pub replaces: Option<Text>,
    }
}

/// Storage as this tab sees it: what is stored, overlaid with what storage has refused.
pub struct BufferedStorage {
    storage: Rc<dyn Storage>,
    /// The refused writes, in groups that are each stored whole. No key is in two groups.
    waiting: RefCell<Vec<Vec<Pending>>>,
}

impl BufferedStorage {
    pub fn new(storage: Rc<dyn Storage>) -> BufferedStorage {
        BufferedStorage { storage, waiting: RefCell::default() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.waiting.borrow().iter().flatten().find(|pending| pending.key == key) {
            Some(pending) => pending.value.clone(),
            None => self.storage.get(key),
        }
    }

    /// Every key, in no particular order.
    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys();
        for pending in self.waiting.borrow().iter().flatten() {
            keys.retain(|key| *key != pending.key);
            if pending.value.is_some() {
                keys.push(pending.key.clone());
            }
        }
        keys
    }

    /// Sets one key, or removes it when there is no value.
    pub fn put(&self, key: &str, value: Option<String>) -> Kept {
        let mut batch = Batch::default();
        batch.put(key, value);
        self.write(batch)
    }

    /// Stores a batch together with every waiting write that it builds on, or leaves them all waiting as one.
    pub fn write(&self, batch: Batch) -> Kept {
        let mut group = self.take_groups(&|key| batch.involves(key));
        let is_overtaken = self.is_overtaken(&group);
        for (key, value) in batch.changes() {
            let value = value.map(String::from);
            match group.iter_mut().find(|pending| pending.key == key) {
                Some(pending) => pending.value = value,
                None => {
                    let replaces = batch.known_text(key).or_else(|| self.storage.get(key));
                    group.push(Pending { key: key.into(), value, replaces });
                }
            }
        }
        if is_overtaken || self.store_whole(&group).is_err() {
            self.waiting.borrow_mut().push(group);
            return Kept::InMemory;
        }
        // This write may have freed some room, or shown that something else has.
        self.retry();
        Kept::Saved
    }

    /// Stores as many of the waiting groups as fit.
    pub fn retry(&self) {
        let mut waiting = self.waiting.borrow_mut();
        let try_to_store =
            |group: &Vec<Pending>| !self.is_overtaken(group) && self.store_whole(group).is_ok();
        // One group may free the room that an earlier one needs.
        while let Some(stored) = waiting.iter().position(try_to_store) {
            waiting.remove(stored);
        }
    }

    /// Whether the keys that pass a test are all stored as they read.
    pub fn kept(&self, is_wanted: impl Fn(&str) -> bool) -> Kept {
        let is_waiting = self.waiting.borrow().iter().flatten().any(|pending| is_wanted(&pending.key));
        if is_waiting { Kept::InMemory } else { Kept::Saved }
    }

    /// The keys of the waiting writes that can't be stored, because another tab has written there since.
    pub fn overtaken_keys(&self) -> Vec<String> {
        let waiting = self.waiting.borrow();
        let overtaken = waiting.iter().filter(|group| self.is_overtaken(group));
        overtaken.flatten().map(|pending| pending.key.clone()).collect()
    }

    /// Forgets the waiting writes to the keys that pass a test, with whatever belongs together with them.
    pub fn abandon(&self, is_wanted: impl Fn(&str) -> bool) {
        self.take_groups(&is_wanted);
    }

    /// The waiting writes, for [`BufferedStorage::take_unsaved`].
    pub fn unsaved(&self) -> Data {
        let hand_over = |pending: &Pending| {
            let record = HandedOver {
                key: pending.key.as_str().into(),
                value: pending.value.as_deref().map(Text::from),
                replaces: pending.replaces.as_deref().map(Text::from),
            };
            record.write()
        };
        self.waiting.borrow().iter().map(|group| group.iter().map(hand_over).collect::<Data>()).collect()
    }

    /// Takes over another's waiting writes, in place of any of its own to the same keys.
    pub fn take_unsaved(&self, unsaved: &Data) {
        let take_over = |data: &Data| {
            let (record, _) = Reader::lenient::<HandedOver>(data);
            Pending {
                key: record.key.to_string(),
                value: record.value.as_deref().map(String::from),
                replaces: record.replaces.as_deref().map(String::from),
            }
        };
        for group in unsaved.items() {
            let theirs: Vec<Pending> = group.items().iter().map(take_over).collect();
            let is_theirs = |key: &str| theirs.iter().any(|pending| pending.key == key);
            let mut group = self.take_groups(&is_theirs);
            group.retain(|pending| !is_theirs(&pending.key));
            group.extend(theirs);
            self.waiting.borrow_mut().push(group);
        }
        self.retry();
    }

    /// Takes out, as one, the waiting groups that have a key which passes a test.
    fn take_groups(&self, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Pending> {
        let mut waiting = self.waiting.borrow_mut();
        waiting
            .extract_if(.., |group| group.iter().any(|pending| is_wanted(&pending.key)))
            .flatten()
            .collect()
    }

    /// Whether another tab has since stored work under one of these keys, which they would overwrite unseen.
    fn is_overtaken(&self, group: &[Pending]) -> bool {
        group.iter().filter(|pending| !keys::is_preference(&pending.key)).any(|pending| {
            let stored = self.storage.get(&pending.key);
            stored != pending.replaces && stored != pending.value
        })
    }

    /// Stores all of a group or none of it.
    fn store_whole(&self, group: &[Pending]) -> Result<(), Refusal> {
        let mut done = Vec::new();
        for pending in
            group.iter().filter(|pending| pending.value.is_some() && pending.value != pending.replaces)
        {
            self.store(&pending.key, pending.value.as_deref()).inspect_err(|_| self.roll_back(&done))?;
            done.push(pending);
        }
        for pending in group.iter().filter(|pending| pending.value.is_none()) {
            self.storage.remove(&pending.key);
        }
        Ok(())
    }

    fn roll_back(&self, done: &[&Pending]) {
        for pending in done.iter().rev() {
            // If an old text can't be put back, the copy of it that was stored earlier has to stay.
            if self.store(&pending.key, pending.replaces.as_deref()).is_err() {
                break;
            }
        }
    }

    fn store(&self, key: &str, value: Option<&str>) -> Result<(), Refusal> {
        match value {
            Some(value) => self.storage.set(key, value)?,
            None => self.storage.remove(key),
        }
        Ok(())
    }
}
