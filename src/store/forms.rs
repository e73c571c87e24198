//! What the player has entered and not yet finished with: each system's quick roll, and a pasted roster.

use super::keys;
use super::records::Records;
use crate::data::Data;
use crate::rules::SystemId;

/// The forms of this tab. They outlast a reload, and no other tab sees them.
pub struct Forms<'a> {
    pub(super) records: &'a Records,
}

impl Forms<'_> {
    /// The state last set for a system. One that can't be read counts as none, and the form starts afresh.
    pub fn get(&self, id: &SystemId) -> Option<Data> {
        let record = self.records.get(&keys::QUICK_ROLL.key(id)).ok()??;
        Some(record.get("state").clone())
    }

    /// Where storage refuses it, a reload falls back on the values in the address, which is not worth a message.
    pub fn set(&self, id: &SystemId, state: &Data) {
        let text = self.records.print(vec![("state", state.clone())]);
        let _ = self.records.storage.put(&keys::QUICK_ROLL.key(id), Some(text));
    }

    /// The roster that has been typed or pasted for a system, and not yet added to a game.
    pub fn pasted_roster(&self, id: &SystemId) -> Option<String> {
        self.records.storage.get(&keys::PASTED_ROSTER.key(id))
    }

    /// Where storage refuses it, it still outlasts everything but a reload.
    pub fn set_pasted_roster(&self, id: &SystemId, text: Option<&str>) {
        let _ = self.records.storage.put(&keys::PASTED_ROSTER.key(id), text.map(String::from));
    }
}
