//! What this browser knows of the other phones that have a game. Losing it only makes the next link longer.

use super::id::GameId;
use super::listing::ListedGame;
use super::save::Save;
use super::saved_games::Games;
use crate::data::{Reader, Text, Write};
use crate::game::{Author, EventId};
use crate::rules::SystemId;
use crate::store::keys;
use crate::store::preferences::Preferences;

crate::records! {
    /// Someone who has the game on another phone.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Player {
        pub author: Author,
        /// The latest events that they have been seen to hold.
        pub holds: Vec<EventId>,
    }

    pub struct SharingRecord {
        /// Those whose links this browser has taken in.
        pub players: Vec<Player>,
        /// The game's latest events when it was last shared, and when it was shared before it had changed to that.
        pub shared: Vec<EventId>,
        pub shared_before: Vec<EventId>,
        pub is_changed: bool,
    }
}

/// Whether the player has done anything in a game since they last shared it. A QR code gives no receipt, so nothing
/// is known of whether it arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SharingState {
    NeverShared,
    Unchanged,
    Changed,
}

impl Games<'_> {
    pub fn sharing_state(&self, id: &GameId) -> SharingState {
        match self.sharing_record(id) {
            None => SharingState::NeverShared,
            Some(record) if record.is_changed => SharingState::Changed,
            Some(_) => SharingState::Unchanged,
        }
    }

    /// Everyone else who is known to have the game, from their links or from their events.
    pub fn players(&self, save: &Save) -> Vec<Player> {
        let mut players = self.sharing_record(save.id()).unwrap_or_default().players;
        for (author, latest) in save.game.authors() {
            match players.iter_mut().find(|player| player.author.device == author.device) {
                Some(player) => player.holds.push(latest),
                None => players.push(Player { author: author.clone(), holds: vec![latest] }),
            }
        }
        let own = self.records.storage.get(keys::DEVICE).map(Text::from);
        players.retain(|player| Some(&player.author.device) != own.as_ref());
        players
    }

    /// The shared game of a system that was last played.
    pub fn latest_shared(&self, system: &SystemId) -> Option<Save> {
        let is_wanted = |listed: &ListedGame| {
            let is_of_system = listed.summary.as_ref().is_ok_and(|game| game.system == *system);
            is_of_system && !listed.is_deleted && listed.sharing != SharingState::NeverShared
        };
        self.open(&self.list().into_iter().find(is_wanted)?.id).ok()
    }

    pub(super) fn note_played(&self, id: &GameId) {
        if self.sharing_state(id) == SharingState::Unchanged {
            self.change_sharing_record(id, &|record| record.is_changed = true);
        }
    }

    pub(super) fn sharing_record(&self, id: &GameId) -> Option<SharingRecord> {
        let text = self.records.storage.get(&keys::game_sharing(id.as_str()))?;
        Some(Reader::lenient(&self.records.environment.parse_json(&text)?).0)
    }

    pub(super) fn change_sharing_record(&self, id: &GameId, change: &dyn Fn(&mut SharingRecord)) {
        let mut record = self.sharing_record(id).unwrap_or_default();
        change(&mut record);
        let text = self.records.environment.print_json(&record.write().without_blanks());
        Preferences { records: self.records }.set(&keys::game_sharing(id.as_str()), text);
    }
}
