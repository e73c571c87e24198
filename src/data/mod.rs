//! Plain data, as TOML, JSON and JavaScript all have it, and the reading of it into typed records.
//!
//! Everything from outside passes through [`Data`], so one small reader serves every format. Unlike a
//! derived deserializer, it reports every fault with its path, and adds little to the download.

mod code_page;
mod decode;
mod fault;
#[cfg(not(target_arch = "wasm32"))]
mod json;
pub mod lookalikes;
mod place;
mod record;
mod sorting;
pub mod squeeze;
mod toml;
mod toml_text;
mod toml_typography;
mod unknown;

use std::fmt;
use std::rc::Rc;

pub use self::decode::{decode, tidy};
pub use self::fault::{Fault, Faults};
pub use self::place::Place;
pub use self::record::{Entry, Keyed, Named, Read, Reader, Words, Write};
pub use self::sorting::PutInOrder;
pub use self::toml::{MAX_TOML_BYTES, TomlFile};
pub use self::unknown::Unknown;

/// A string that is cheap to clone.
pub type Text = Rc<str>;

/// How deeply lists and tables may nest in anything that is read.
pub const MAX_DEPTH: usize = 16;

/// A tree of values. Tables keep their order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Data {
    /// Nothing: an absent key, `null` or `undefined`.
    #[default]
    Null,
    Flag(bool),
    Number(i64),
    Text(Text),
    List(Vec<Data>),
    Table(Vec<(Text, Data)>),
    /// What nothing here accepts, such as a fraction or a date, as it should be named in an error.
    Other(Text),
}

impl Data {
    /// A table of the given pairs, less those that hold nothing.
    pub fn table(pairs: Vec<(&str, Data)>) -> Data {
        let mut table = Data::Table(Vec::new());
        for (key, value) in pairs {
            table.set(key, value);
        }
        table
    }

    /// The value under `key`, or [`Data::Null`].
    pub fn get(&self, key: &str) -> &Data {
        self.entries().iter().find(|(name, _)| **name == *key).map_or(&Data::Null, |(_, value)| value)
    }

    /// The value at a dotted path, or [`Data::Null`].
    pub fn at(&self, path: &str) -> &Data {
        path.split('.').fold(self, Data::get)
    }

    /// Sets `key`, or removes it when `value` is null. Whatever is not a table becomes one.
    pub fn set(&mut self, key: &str, value: Data) {
        if !matches!(self, Data::Table(_)) {
            *self = Data::Table(Vec::new());
        }
        let Data::Table(entries) = self else { return };
        match (entries.iter().position(|(name, _)| **name == *key), value) {
            (Some(index), Data::Null) => drop(entries.remove(index)),
            (Some(index), value) => entries[index].1 = value,
            (None, Data::Null) => {}
            (None, value) => entries.push((key.into(), value)),
        }
    }

    /// As [`Data::set`], at a dotted path, making the tables on the way.
    pub fn set_at(&mut self, path: &str, value: Data) {
        match path.split_once('.') {
            None => self.set(path, value),
            Some((key, rest)) => {
                if self.get(key).is_null() {
                    self.set(key, Data::Table(Vec::new()));
                }
                if let Data::Table(entries) = self
                    && let Some((_, inner)) = entries.iter_mut().find(|(name, _)| **name == *key)
                {
                    inner.set_at(rest, value);
                }
            }
        }
    }

    /// Adds whatever `base` has and this lacks, at every depth.
    pub fn fill_from(&mut self, base: &Data) {
        let Data::Table(entries) = self else { return };
        for (key, value) in base.entries() {
            match entries.iter_mut().find(|(name, _)| name == key) {
                Some((_, own)) => own.fill_from(value),
                None => entries.push((key.clone(), value.clone())),
            }
        }
    }

    /// A table less its empty texts, its empty lists and its flags that are false, which a record need not be given.
    pub fn without_blanks(mut self) -> Data {
        if let Data::Table(entries) = &mut self {
            entries.retain(|(_, value)| match value {
                Data::Text(text) => !text.is_empty(),
                Data::List(items) => !items.is_empty(),
                other => *other != Data::Flag(false),
            });
        }
        self
    }

    /// A table's pairs; nothing for any other value.
    pub fn entries(&self) -> &[(Text, Data)] {
        if let Data::Table(entries) = self { entries } else { &[] }
    }

    /// A list's items; nothing for any other value.
    pub fn items(&self) -> &[Data] {
        if let Data::List(items) = self { items } else { &[] }
    }

    /// The text, or `""` for any other value.
    pub fn text(&self) -> &str {
        if let Data::Text(text) = self { text } else { "" }
    }

    pub fn number(&self) -> Option<i64> {
        if let Data::Number(number) = self { Some(*number) } else { None }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Data::Null)
    }
}

/// The value as an error message names it.
impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Data::Null => f.write_str("nothing"),
            Data::Flag(flag) => f.write_str(if *flag { "true" } else { "false" }),
            Data::Number(number) => write!(f, "{number}"),
            Data::Text(text) => write!(f, "\"{}\"", unknown::shortened(text)),
            Data::List(_) => f.write_str("a list"),
            Data::Table(_) => f.write_str("a table"),
            Data::Other(name) => f.write_str(name),
        }
    }
}

impl From<&str> for Data {
    fn from(text: &str) -> Data {
        Data::Text(text.into())
    }
}

impl From<String> for Data {
    fn from(text: String) -> Data {
        text.as_str().into()
    }
}

impl From<&Text> for Data {
    fn from(text: &Text) -> Data {
        Data::Text(text.clone())
    }
}

impl From<i32> for Data {
    fn from(number: i32) -> Data {
        Data::Number(number.into())
    }
}

impl From<bool> for Data {
    fn from(flag: bool) -> Data {
        Data::Flag(flag)
    }
}

impl FromIterator<Data> for Data {
    fn from_iter<I: IntoIterator<Item = Data>>(items: I) -> Data {
        Data::List(items.into_iter().collect())
    }
}

impl serde::Serialize for Data {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Data::Null => out.serialize_unit(),
            Data::Flag(flag) => out.serialize_bool(*flag),
            // JavaScript has only doubles, and the checked conversion would bring float formatting along.
            Data::Number(number) if cfg!(target_arch = "wasm32") => out.serialize_f64(*number as f64),
            Data::Number(number) => out.serialize_i64(*number),
            Data::Text(text) | Data::Other(text) => out.serialize_str(text),
            Data::List(items) => out.collect_seq(items),
            Data::Table(entries) => out.collect_map(entries.iter().map(|(key, value)| (&**key, value))),
        }
    }
}
