//! Limits on size, which keep every later step quick. `docs/pack-format.md` lists them.

use crate::data::{Data, Faults, MAX_DEPTH, Text};
use crate::rules::compile::{MAX_WRITTEN_OUT, VALUE_BYTES};

/// The most values in a pack, counting every key and list item.
pub const MAX_PACK_VALUES: usize = 10_000;
/// The most items in one table or list.
const MAX_ITEMS: usize = 200;
/// The longest single text, in bytes.
const MAX_TEXT: usize = 4000;
/// The longest key, in bytes.
const MAX_KEY: usize = 60;

/// The limit that a pack is over.
#[derive(Debug, thiserror::Error)]
pub enum SizeError {
    #[error("this text is longer than {MAX_TEXT} bytes")]
    LongText,
    #[error("the key {} is longer than {MAX_KEY} letters", Data::from(.0))]
    LongKey(Text),
    #[error("a table or a list can have {MAX_ITEMS} items at most")]
    TooManyItems,
    #[error("tables and lists are nested more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("the pack has more than {MAX_PACK_VALUES} values")]
    TooManyValues,
    #[error("with its shared parts written out at each use, the pack is over {MAX_WRITTEN_OUT} bytes")]
    TooLarge,
}

/// Refuses a pack that is over a limit, before any work is spent on it.
pub fn check(pack: &Data) -> Result<(), Faults> {
    let mut walk = Walk::default();
    walk.visit(pack, 0).map_err(|error| Faults::one(&walk.keys.join("."), &error.to_string()))
}

/// A walk through a pack, which halts where a limit is passed.
#[derive(Default)]
struct Walk<'a> {
    /// The keys that lead to where it is.
    keys: Vec<&'a str>,
    values: usize,
    bytes: usize,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, data: &'a Data, depth: usize) -> Result<(), SizeError> {
        self.count(data, depth)?;
        // The items of a list have no path of their own.
        for item in data.items() {
            self.visit(item, depth + 1)?;
        }
        for (key, value) in data.entries() {
            if key.len() > MAX_KEY {
                return Err(SizeError::LongKey(key.clone()));
            }
            self.keys.push(key);
            self.visit(value, depth + 1)?;
            self.keys.pop();
        }
        Ok(())
    }

    fn count(&mut self, data: &Data, depth: usize) -> Result<(), SizeError> {
        self.values += 1;
        self.bytes += VALUE_BYTES + data.text().len();
        if data.text().len() > MAX_TEXT {
            Err(SizeError::LongText)
        } else if data.items().len() + data.entries().len() > MAX_ITEMS {
            Err(SizeError::TooManyItems)
        } else if depth > MAX_DEPTH {
            Err(SizeError::TooDeep)
        } else if self.values > MAX_PACK_VALUES {
            Err(SizeError::TooManyValues)
        } else if self.bytes > MAX_WRITTEN_OUT {
            Err(SizeError::TooLarge)
        } else {
            Ok(())
        }
    }
}
