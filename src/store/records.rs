//! Stored values that are JSON tables with a format number.

use std::rc::Rc;

use super::environment::Environment;
use super::keys;
use super::storage::{Batch, BufferedStorage};
use crate::data::Data;

/// The version of the records that this code writes.
const FORMAT: i32 = 1;

/// Why something that is stored can't be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("what is stored is damaged")]
    Damaged,
    #[error("what is stored is from a newer version of Steady")]
    Newer,
}

/// Storage, with the means to read and write records in it.
pub struct Records {
    pub storage: BufferedStorage,
    pub environment: Rc<dyn Environment>,
}

impl Records {
    /// The record under a key, if there is one.
    pub fn get(&self, key: &str) -> Result<Option<Data>, Unreadable> {
        self.storage.get(key).map(|text| self.parse(&text)).transpose()
    }

    pub fn parse(&self, text: &str) -> Result<Data, Unreadable> {
        let record = self.environment.parse_json(text).ok_or(Unreadable::Damaged)?;
        match record.get("format").number() {
            Some(1) => Ok(record),
            Some(2..) => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    /// The text of a record with these fields.
    pub fn print(&self, mut fields: Vec<(&str, Data)>) -> String {
        fields.insert(0, ("format", FORMAT.into()));
        self.environment.print_json(&Data::table(fields))
    }

    /// Copies what a key holds to where nothing will overwrite it.
    pub fn set_aside(&self, batch: &mut Batch, key: &str) {
        if let Some(text) = self.storage.get(key) {
            batch.set(&keys::set_aside(key, self.environment.now()), text);
        }
    }
}
