//! House rules and replaced examples, kept as differences from a pack so that they outlive its updates.

use crate::data::{Data, Faults, MAX_DEPTH, Text};

/// The most changes in one patch.
pub const MAX_CHANGES: usize = 500;

/// One difference. A null `was` adds something, and a null `now` removes it. Equal values confirm an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub path: Text,
    pub was: Data,
    pub now: Data,
}

/// Differences from one pack. As data it is a table of `path = { was, now }`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Patch(pub Vec<Change>);

/// Whether `path` is `outer`, or lies below it.
pub(in crate::rules) fn is_within(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// Whether either path lies within the other.
pub(in crate::rules) fn overlaps(a: &str, b: &str) -> bool {
    is_within(a, b) || is_within(b, a)
}

impl Patch {
    /// Reads a table of changes. Null is no changes.
    pub fn read(data: &Data) -> Result<Patch, Faults> {
        let mut faults = Faults::default();
        if !matches!(data, Data::Table(_) | Data::Null) || data.entries().len() > MAX_CHANGES {
            faults.add("changes", &format!("must be a table of {MAX_CHANGES} changes at most"));
        }
        let mut patch = Patch::default();
        for (path, change) in data.entries().iter().take(MAX_CHANGES) {
            let keys = change.entries();
            if keys.is_empty() || keys.iter().any(|(key, _)| !matches!(&**key, "was" | "now")) {
                faults.add(path, "a change is a table of \"was\" and \"now\"");
            } else if !Change::can_be_at(path) {
                faults.add(path, "this can't be changed");
            }
            patch.0.push(Change {
                path: path.clone(),
                was: change.get("was").clone(),
                now: change.get("now").clone(),
            });
        }
        if faults.is_empty() { Ok(patch) } else { Err(faults) }
    }

    pub fn data(&self) -> Data {
        let entry =
            |change: &Change| Data::table(vec![("was", change.was.clone()), ("now", change.now.clone())]);
        Data::Table(self.0.iter().map(|change| (change.path.clone(), entry(change))).collect())
    }

    /// Sets the value at `path`, where `original` is the pack without house rules.
    pub fn set(&mut self, original: &Data, path: &str, now: Data) {
        // Within something that the patch itself adds or replaces, that change is edited.
        if let Some(outer) =
            self.0.iter_mut().find(|change| *change.path != *path && is_within(path, &change.path))
        {
            return outer.now.set_at(&path[outer.path.len() + 1..], now);
        }
        let change = Change { path: path.into(), was: original.at(path).clone(), now };
        let place = self.0.iter().position(|change| is_within(&change.path, path)).unwrap_or(self.0.len());
        self.reset(path);
        if !(change.was.is_null() && change.now.is_null()) {
            self.0.insert(place, change);
        }
    }

    /// The smallest changes that turn one pack into another.
    pub fn between(was: &Data, now: &Data) -> Patch {
        let mut patch = Patch::default();
        compare("", was, now, &mut patch.0);
        patch
    }

    /// Whether it changes or confirms anything at, above or below `path`.
    pub fn touches(&self, path: &str) -> bool {
        self.0.iter().any(|change| overlaps(&change.path, path))
    }

    /// Drops every change at or below `path`.
    pub fn reset(&mut self, path: &str) {
        self.0.retain(|change| !is_within(&change.path, path));
    }
}

fn compare(path: &str, was: &Data, now: &Data, changes: &mut Vec<Change>) {
    let is_table = |data: &Data| matches!(data, Data::Table(_));
    let goes_deeper = match was {
        // Bands mean something only in their order.
        Data::Table(before) if path.ends_with(".bands") => {
            before.iter().map(|entry| &entry.0).eq(now.entries().iter().map(|entry| &entry.0))
        }
        Data::Table(_) => true,
        // The first item of its kind is a change of its own, as each later one is.
        Data::Null => now.entries().iter().all(|(_, item)| is_table(item)),
        _ => false,
    };
    if goes_deeper && is_table(now) {
        let added = now.entries().iter().filter(|(key, _)| was.get(key).is_null());
        for (key, _) in was.entries().iter().chain(added) {
            let inner = if path.is_empty() { key.to_string() } else { format!("{path}.{key}") };
            compare(&inner, was.get(key), now.get(key), changes);
        }
    } else if was != now {
        changes.push(Change { path: path.into(), was: was.clone(), now: now.clone() });
    }
}

impl Change {
    /// Whether anything at this path may be changed.
    pub fn can_be_at(path: &str) -> bool {
        path.len() <= 300 && path.split('.').count() <= MAX_DEPTH && !matches!(path, "" | "id" | "format")
    }

    /// Whether the pack still has the value that this was made from, or has come to agree with it. The player's own
    /// words fit however the pack has reworded its own.
    pub fn fits(&self, pack: &Data) -> bool {
        let found = pack.at(&self.path);
        *found == self.was || *found == self.now || self.rewords_part_of(pack)
    }

    /// Whether it changes only the words of something that the pack has.
    fn rewords_part_of(&self, pack: &Data) -> bool {
        let Some((holder, key)) = self.path.rsplit_once('.') else { return false };
        match pack.at(&self.path) {
            Data::Text(_) if holder.ends_with(".options") => !self.was.is_null(),
            Data::Text(_) | Data::Null => {
                matches!(key, "label" | "text" | "shown" | "range") && !pack.at(holder).is_null()
            }
            _ => false,
        }
    }
}
