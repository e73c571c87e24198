//! Storage that lasts only as long as the program.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::backend::{Refusal, Storage};

/// Storage in memory, for tests. It can be given a quota, so that it fills.
#[derive(Debug, Default)]
pub struct MemoryStorage {
    items: RefCell<BTreeMap<String, String>>,
    quota: Cell<Option<usize>>,
}

impl MemoryStorage {
    /// Sets the most bytes that the keys and values may take together. As in a browser, a value that is no
    /// longer than the one it replaces is always taken.
    pub fn set_quota(&self, bytes: Option<usize>) {
        self.quota.set(bytes);
    }

    /// The bytes that the keys and values take together.
    pub fn used(&self) -> usize {
        self.items.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        let freed = self.items.borrow().get(key).map_or(0, |old| key.len() + old.len());
        let growth = (key.len() + value.len()).saturating_sub(freed);
        if growth > 0 && self.quota.get().is_some_and(|quota| self.used() + growth > quota) {
            return Err(Refusal::Full);
        }
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}
