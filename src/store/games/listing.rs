//! The list of games, and finding a game that is in it already.

use std::cmp::Reverse;

use super::damage::Damaged;
use super::id::GameId;
use super::other_phones::SharingState;
use super::piece::PieceName;
use super::save::Save;
use super::saved_games::{Added, Games};
use super::stored::StoredGame;
use super::summary::GameSummary;
use crate::data::PutInOrder;
use crate::game::{Game, Heading};
use crate::store::keys;
use crate::store::storage::Kept;

/// A game in the list of games.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    pub id: GameId,
    pub summary: Result<GameSummary, Damaged>,
    pub is_deleted: bool,
    pub kept: Kept,
    pub sharing: SharingState,
}

impl ListedGame {
    /// The time of its latest event, in milliseconds since 1970 began. Format 1 has no times.
    pub fn last_played(&self) -> Option<u64> {
        self.summary.as_ref().ok()?.last_played
    }
}

impl Games<'_> {
    /// Every game, readable or not and deleted or not: the last played first, and otherwise the newest.
    /// Only a game that has no true summary is replayed.
    pub fn list(&self) -> Vec<ListedGame> {
        self.settle_overtaken();
        let listed = |(id, names)| ListedGame {
            summary: self.summary(&id, &StoredGame::fetch(self.records, &id, names)),
            is_deleted: self.is_deleted(&id),
            kept: self.kept(&id),
            sharing: self.sharing_state(&id),
            id,
        };
        let mut games: Vec<ListedGame> = self.piece_names().into_iter().rev().map(listed).collect();
        games.put_in_order_by_key(|listed| Reverse(listed.last_played()));
        games
    }

    /// Each game that has any piece, oldest first, with the names of its pieces.
    pub(super) fn piece_names(&self) -> Vec<(GameId, Vec<PieceName>)> {
        let mut keys = self.records.storage.keys();
        keys.put_in_order();
        let of_one_game = |keys: &[String]| {
            let id = GameId::from(keys::game_in(&keys[0])?);
            let names = PieceName::all_of(&id, keys);
            names.iter().any(|name| *name != PieceName::Summary).then_some((id, names))
        };
        keys.chunk_by(|one, next| keys::game_in(one) == keys::game_in(next)).filter_map(of_one_game).collect()
    }

    /// The address of the game whose heading has this id, which is the same on every phone. One that is not deleted
    /// comes first.
    pub(super) fn find(&self, identity: &str) -> Option<GameId> {
        let has_identity = |id: &GameId| {
            let text = |name: PieceName| self.records.storage.get(&name.key(id));
            let start = text(PieceName::Heading).or_else(|| text(PieceName::Numbered(0)))?;
            let heading = self.records.environment.parse_json(start.lines().next()?)?;
            Some(*Heading::from_record(&heading).ok()?.id? == *identity)
        };
        let ids = self.piece_names().into_iter().map(|(id, _)| id);
        ids.filter(|id| has_identity(id) == Some(true)).min_by_key(|id| self.is_deleted(id))
    }

    /// The game among these that is the same as this one, if any, brought back from among the deleted ones.
    /// A game that has no id yet may be the same as one that has.
    pub(super) fn restore_same(&self, game: &Game, among: &[ListedGame]) -> Option<Added> {
        let summary = GameSummary::of(game);
        let alike = among.iter().filter(|listed| listed.summary.as_ref() == Ok(&summary));
        let is_same = |save: &Save| {
            let has_its_id = game.heading.id.is_none() || game.heading.id == save.game.heading.id;
            has_its_id && save.game.events() == game.events()
        };
        let save = alike.flat_map(|listed| self.open(&listed.id)).find(is_same)?;
        let kept = self.restore(save.id()).and(self.kept(save.id()));
        Some(Added { save, kept })
    }

    fn summary(&self, id: &GameId, stored: &StoredGame) -> Result<GameSummary, Damaged> {
        let replay = || Save::read(self.records, id, stored).map(|save| GameSummary::of(save.game()));
        match stored.true_summary(&*self.records.environment) {
            Some(summary) => Ok(summary.game),
            None => self.memory.summary(id, stored.checksum(), replay),
        }
    }
}
