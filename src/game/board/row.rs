//! The stored values of the game, of one side or of one unit.

use std::collections::BTreeMap;
use std::ops::Bound;

use crate::data::{Data, Text};

/// A larger stored count is read as this, so that a damaged save can't make a sum overflow.
const MAX_COUNT: i64 = 1_000_000;

/// Values by key. None of them is null.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row(BTreeMap<Text, Data>);

impl Row {
    /// The value under `key`, or [`Data::Null`].
    pub fn get(&self, key: &str) -> &Data {
        self.0.get(key).unwrap_or(&Data::Null)
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        Some(self.get(key).text()).filter(|text| !text.is_empty())
    }

    pub fn count(&self, key: &str) -> Option<usize> {
        usize::try_from(self.get(key).number()?.min(MAX_COUNT)).ok()
    }

    /// The entries whose keys begin with `prefix`, each under the rest of its key.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a Data)> {
        let entries = self.0.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        entries.map_while(move |(key, value)| Some((key.strip_prefix(prefix)?, value)))
    }

    /// The entries that `other` lacks or has otherwise, as a table, or null if there are none.
    pub fn difference(&self, other: &Row) -> Data {
        let differing = self.0.iter().filter(|(key, value)| other.get(key) != *value);
        let entries: Vec<_> = differing.map(|(key, value)| (key.clone(), value.clone())).collect();
        if entries.is_empty() { Data::Null } else { Data::Table(entries) }
    }

    /// Sets a value, or removes it if it is null.
    pub fn set(&mut self, key: &str, value: Data) {
        if value.is_null() {
            self.0.remove(key);
        } else {
            self.0.insert(key.into(), value);
        }
    }
}

/// A count, as it is stored.
pub fn stored_count(count: usize) -> Data {
    Data::Number(count as i64)
}
