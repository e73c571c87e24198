//! Limits on size, which keep every later step quick. `docs/pack-format.md` lists them.

use super::scope::{Scope, join};
use crate::data::{Data, Faults, MAX_DEPTH, Text};

/// The most values in a pack, counting every key and list item.
pub const MAX_PACK_VALUES: usize = 10_000;
/// The most items in one table or list.
const MAX_ITEMS: usize = 200;
/// The longest single text, in bytes.
const MAX_TEXT: usize = 4000;
/// The longest label, in bytes. Unlike a text, it is printed wherever its item is named.
const MAX_LABEL: usize = 300;
/// The longest key, in bytes.
const MAX_KEY: usize = 60;
/// The most bytes in a pack once it is written out in full, with a shared part counted at each use.
const MAX_WRITTEN_OUT: usize = 400_000;
/// What a value counts as, beside its text.
pub const VALUE_BYTES: usize = 20;

/// How much a pack, or a part of one, holds.
#[derive(Default)]
pub struct Size {
    values: usize,
    text: usize,
}

impl Size {
    /// Measures a whole pack, and refuses one that is over a limit before any work is spent on it.
    pub fn of(pack: &Data) -> Result<Size, Faults> {
        let mut size = Size::default();
        size.add(pack, 0).map_err(|(path, message)| Faults::one(&path, &message))?;
        Ok(size)
    }

    /// Its share of the written-out pack.
    pub fn bytes(&self) -> usize {
        self.text + self.values * VALUE_BYTES
    }

    /// A refusal is a path below `data`, and a message.
    fn add(&mut self, data: &Data, depth: usize) -> Result<(), (String, String)> {
        let refuse = |message| Err((String::new(), message));
        self.values += 1;
        self.text += data.text().len();
        if data.text().len() > MAX_TEXT {
            return refuse(format!("this text is longer than {MAX_TEXT} bytes"));
        } else if data.items().len() + data.entries().len() > MAX_ITEMS {
            return refuse(format!("a table or a list can have {MAX_ITEMS} items at most"));
        } else if depth > MAX_DEPTH {
            return refuse(format!("tables and lists are nested more than {MAX_DEPTH} deep"));
        } else if self.values > MAX_PACK_VALUES {
            return refuse(format!("the pack has more than {MAX_PACK_VALUES} values"));
        } else if self.bytes() > MAX_WRITTEN_OUT {
            return refuse(too_large());
        }
        for item in data.items() {
            self.add(item, depth + 1)?;
        }
        for (key, value) in data.entries() {
            if key.len() > MAX_KEY {
                return refuse(format!("the key {} is longer than {MAX_KEY} letters", Data::from(key)));
            }
            self.add(value, depth + 1).map_err(|(path, message)| (join(key, &path), message))?;
        }
        Ok(())
    }
}

fn too_large() -> String {
    format!("with its shared parts written out at each use, the pack is over {MAX_WRITTEN_OUT} bytes")
}

impl Scope<'_> {
    /// Counts what the part at `path` adds to the written-out pack.
    pub fn grow(&mut self, path: &str, bytes: usize) {
        self.written = self.written.saturating_add(bytes);
        if self.written > MAX_WRITTEN_OUT {
            self.give_up(path, &too_large());
        }
    }

    /// Counts one more copy of the part at `path`.
    pub fn repeat(&mut self, path: &str) {
        if !self.gave_up {
            self.grow(path, Size::of(self.data.at(path)).unwrap_or_default().bytes());
        }
    }

    pub fn label(&mut self, path: &str, key: &str, text: &Text) {
        if text.len() > MAX_LABEL {
            self.fault(path, key, &format!("a label can be {MAX_LABEL} bytes long at most"));
        }
    }

    pub fn at_most(&mut self, path: &str, key: &str, count: usize, most: usize, what: &str) {
        if count > most {
            self.fault(path, key, &format!("there can be {most} {what} at most"));
        }
    }
}
