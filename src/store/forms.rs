//! What the player has entered and not yet finished with: each system's quick roll, a pasted roster, the
//! rosters to print, and a modifier for one game.

use super::games::GameId;
use super::keys;
use super::records::Records;
use super::storage::Kept;
use crate::data::Data;
use crate::game::Board;
use crate::game::roster::printed::Pages;
use crate::rules::{Patch, SystemId};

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

    /// The pages last picked for a game's printed rosters, unless none of them is on the board.
    pub fn pages_to_print(&self, game: &GameId, board: &Board) -> Option<Pages> {
        let record = self.records.get(&keys::pages_to_print(game.as_str())).ok()??;
        Pages::read(board, record.get("pages"))
    }

    /// Where storage refuses it, it still outlasts everything but a reload.
    pub fn set_pages_to_print(&self, game: &GameId, pages: &Pages) {
        let text = self.records.print(vec![("pages", pages.data())]);
        let _ = self.records.storage.put(&keys::pages_to_print(game.as_str()), Some(text));
    }

    /// What has been entered in the form for one of a game's modifiers. If that can't be read, the form starts afresh.
    pub fn modifier(&self, game: &GameId, topic: &str) -> Patch {
        let record = self.records.get(&keys::modifier_form(game.as_str(), topic)).ok().flatten();
        record.and_then(|record| Patch::read(record.get("changes")).ok()).unwrap_or_default()
    }

    pub fn set_modifier(&self, game: &GameId, topic: &str, entered: &Patch) -> Kept {
        let text = (!entered.0.is_empty()).then(|| self.records.print(vec![("changes", entered.data())]));
        self.records.storage.put(&keys::modifier_form(game.as_str(), topic), text)
    }

    /// Whether what has been entered in the form for one of a game's modifiers is stored.
    pub fn modifier_kept(&self, game: &GameId, topic: &str) -> Kept {
        let key = keys::modifier_form(game.as_str(), topic);
        self.records.storage.kept(|waiting| waiting == key)
    }
}
