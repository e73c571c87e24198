//! Changes to several keys that belong together.

/// Changes that are stored together or not at all.
///
/// Values are stored in the order given, and removals come last. So set the copy of a text before whatever
/// overwrites it, and a page that closes half way has lost nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    /// Each key with its new value, or with `None` to remove it.
    changes: Vec<(String, Option<String>)>,
    dependencies: Vec<String>,
    /// The keys whose present text is known, and so need not be read again.
    known: Vec<(String, String)>,
}

impl Batch {
    /// Sets a key, or removes it when there is no value.
    pub fn put(&mut self, key: &str, value: Option<String>) {
        self.changes.push((key.into(), value));
    }

    pub fn set(&mut self, key: &str, value: String) {
        self.put(key, Some(value));
    }

    /// Sets a key that has just been read as `old`.
    pub fn replace(&mut self, key: &str, old: String, new: String) {
        self.known.push((key.into(), old));
        self.set(key, new);
    }

    pub fn remove(&mut self, key: &str) {
        self.put(key, None);
    }

    /// Keeps this batch out of storage for as long as a write of `key` is waiting.
    pub fn depend_on(&mut self, key: &str) {
        self.dependencies.push(key.into());
    }

    /// Each key that it changes, in order, with the new value.
    pub fn changes(&self) -> impl DoubleEndedIterator<Item = (&str, Option<&str>)> {
        self.changes.iter().map(|(key, value)| (key.as_str(), value.as_deref()))
    }

    pub(super) fn known_text(&self, key: &str) -> Option<String> {
        self.known.iter().find(|(known, _)| known == key).map(|(_, text)| text.clone())
    }

    /// Whether it changes or depends on a key.
    pub fn involves(&self, key: &str) -> bool {
        self.changes().any(|(changed, _)| changed == key)
            || self.dependencies.iter().any(|other| other == key)
    }
}
