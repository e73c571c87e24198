//! The packs that come with the app.

use crate::data::{Data, Text};
use crate::rules::{Library, SystemId};

/// What introduces a system in a list. Its pack may leave any text but the name empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SystemSummary {
    pub id: SystemId,
    pub name: Text,
    pub period: Text,
    pub summary: Text,
    pub credit: Text,
}

impl SystemSummary {
    /// Reads a pack's heading, given the text under each of its keys.
    pub fn read(text_of: impl Fn(&str) -> Text) -> SystemSummary {
        SystemSummary {
            id: SystemId::from(&*text_of("id")),
            name: text_of("name"),
            period: text_of("period"),
            summary: text_of("summary"),
            credit: text_of("credit"),
        }
    }

    pub fn of(pack: &Data) -> SystemSummary {
        SystemSummary::read(|key| pack.get(key).text().into())
    }
}

/// The packs that come with the app, all of which have passed every check. Their summaries are here from the start,
/// and a pack itself may arrive later.
pub trait BuiltInPacks {
    fn summaries(&self) -> Vec<SystemSummary>;

    /// Whether a pack has this id, fetched or not.
    fn contains(&self, id: &SystemId) -> bool;

    /// A pack, once it has been fetched.
    fn fetched(&self, id: &SystemId) -> Option<Data>;

    /// The table of the definitions that packs take in with `include`.
    fn shared(&self) -> Data;
}

impl BuiltInPacks for Library {
    fn summaries(&self) -> Vec<SystemSummary> {
        self.packs.iter().map(SystemSummary::of).collect()
    }

    fn contains(&self, id: &SystemId) -> bool {
        self.ids().any(|known| known == id.as_str())
    }

    fn fetched(&self, id: &SystemId) -> Option<Data> {
        self.pack(id).ok().cloned()
    }

    fn shared(&self) -> Data {
        self.shared.clone()
    }
}
