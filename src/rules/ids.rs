//! What a system, an action and an outcome are known by.

use std::fmt;
use std::ops::Deref;

use crate::data::{Data, Read, Reader, Text, Write};

/// A pack's `id`. Links, saves and house rules name their system by it, so it never changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SystemId(Text);

impl SystemId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Deref for SystemId {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl From<&str> for SystemId {
    fn from(id: &str) -> SystemId {
        SystemId(id.into())
    }
}

impl From<&SystemId> for Data {
    fn from(id: &SystemId) -> Data {
        Data::Text(id.0.clone())
    }
}

impl fmt::Display for SystemId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Read for SystemId {
    fn read(&mut self, data: &Data, reader: &mut Reader) {
        self.0.read(data, reader);
    }
}

impl Write for SystemId {
    fn write(&self) -> Data {
        self.into()
    }
}

/// An action's place in its rules: `rules.actions[index]`. Another version of the rules may put it elsewhere, so
/// what is stored names an action by its id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ActionIndex(pub usize);

/// An outcome's place in its action: `action.outcomes[index]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct OutcomeIndex(pub usize);
