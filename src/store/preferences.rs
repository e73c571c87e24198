//! What the app remembers of a player's habits.

use super::keys;
use super::records::Records;
use crate::data::Text;
use crate::dice::Notation;
use crate::rules::SystemId;

const MAX_RECENT: usize = 4;
pub const MAX_PLAYER_NAME_LENGTH: usize = 30;

/// Whose dice a form offers first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dice {
    /// Roll leads.
    #[default]
    App,
    /// The buttons for real dice lead.
    Own,
}

/// A player's habits. Losing them loses no work, so they never count as unsaved.
pub struct Preferences<'a> {
    pub(super) records: &'a Records,
}

impl Preferences<'_> {
    /// The pinned systems, the latest first.
    pub fn pinned(&self) -> Vec<SystemId> {
        self.list(keys::PINNED)
    }

    pub fn set_pinned(&self, id: &SystemId, is_pinned: bool) {
        let mut pinned = self.pinned();
        pinned.retain(|other| other != id);
        if is_pinned {
            pinned.insert(0, id.clone());
        }
        self.set_list(keys::PINNED, &pinned);
    }

    /// The systems last opened, the latest first.
    pub fn recent(&self) -> Vec<SystemId> {
        self.list(keys::RECENT)
    }

    /// Puts a system first among the recent ones.
    pub fn note_opened(&self, id: &SystemId) {
        let mut recent = with_first(id, self.recent());
        recent.truncate(MAX_RECENT);
        self.set_list(keys::RECENT, &recent);
    }

    pub fn dice(&self) -> Dice {
        if self.records.storage.get(keys::OWN_DICE).as_deref() == Some("1") { Dice::Own } else { Dice::App }
    }

    pub fn set_dice(&self, dice: Dice) {
        self.set(keys::OWN_DICE, if dice == Dice::Own { "1" } else { "0" }.into());
    }

    /// How the explorer's tables print a chance.
    pub fn notation(&self) -> Notation {
        let is_exact = self.records.storage.get(keys::FRACTIONS).as_deref() == Some("1");
        if is_exact { Notation::Fractions } else { Notation::Percentages }
    }

    pub fn set_notation(&self, notation: Notation) {
        self.set(keys::FRACTIONS, if notation == Notation::Fractions { "1" } else { "0" }.into());
    }

    /// The draft or own system that the editor last had open.
    pub fn last_edited(&self) -> Option<SystemId> {
        self.records.storage.get(keys::EDITING).as_deref().map(SystemId::from)
    }

    pub fn note_edited(&self, id: &SystemId) {
        self.set(keys::EDITING, id.to_string());
    }

    /// What the player is called in the games that they share, once they have said.
    pub fn player(&self) -> Option<Text> {
        self.records.storage.get(keys::PLAYER).filter(|name| !name.is_empty()).map(Text::from)
    }

    pub fn set_player(&self, name: &str) {
        self.set(keys::PLAYER, name.trim().chars().take(MAX_PLAYER_NAME_LENGTH).collect());
    }

    /// A habit that storage refuses holds until the page closes, which is not worth a message.
    pub(super) fn set(&self, key: &str, value: String) {
        let _ = self.records.storage.put(key, Some(value));
    }

    fn list(&self, key: &str) -> Vec<SystemId> {
        self.records.storage.get(key).unwrap_or_default().split_terminator(' ').map(SystemId::from).collect()
    }

    fn set_list(&self, key: &str, ids: &[SystemId]) {
        let ids: Vec<&str> = ids.iter().map(SystemId::as_str).collect();
        self.set(key, ids.join(" "));
    }
}

fn with_first(first: &SystemId, mut ids: Vec<SystemId>) -> Vec<SystemId> {
    ids.retain(|id| id != first);
    ids.insert(0, first.clone());
    ids
}
