//! The state of each system's quick roll.

use super::keys;
use super::records::Records;
use crate::data::Data;
use crate::rules::SystemId;

/// The quick rolls of this tab. They outlast a reload, and no other tab sees them.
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
}
