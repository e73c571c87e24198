//! Starting, listing, opening, changing and deleting games, in step with other tabs.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::damage::{Damaged, GoodPart};
use super::id::GameId;
use super::save::{Comparison, Save, chunk_numbers};
use super::summary::GameSummary;
use crate::game::{Board, Game};
use crate::rules::{Rules, SystemId};
use crate::store::catalogue::Systems;
use crate::store::keys;
use crate::store::records::Records;
use crate::store::storage::{Batch, Kept};

/// A game that has just been put among the others.
#[must_use = "the player must be told when something is not saved"]
#[derive(Clone, Debug, PartialEq)]
pub struct Added {
    pub save: Save,
    pub kept: Kept,
}

/// A game in the list of games.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    pub id: GameId,
    pub save: Result<Save, Damaged>,
    pub summary: Result<GameSummary, Damaged>,
    pub is_deleted: bool,
    pub kept: Kept,
}

impl ListedGame {
    /// The time of its latest event, in milliseconds since 1970 began. Format 1 has no times.
    pub fn last_played(&self) -> Option<u64> {
        self.summary.as_ref().ok()?.last_played
    }
}

/// Why a game can't be opened.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum OpenGameError {
    #[error("it is not in this browser")]
    NotFound,
    #[error(transparent)]
    Damaged(#[from] Damaged),
}

/// What another tab has done to an open game. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Update {
    #[error("This game had changed in another tab. It is up to date now.")]
    CaughtUp,
    /// Each had events that the other lacks. The [`Save`] is now a copy with a new id, so go to its address.
    #[error("This game went another way in another tab, so this one is now a copy.")]
    SetApart,
    /// It can still be read and exported, but takes no change until [`Games::keep_erased`].
    #[error("This game was erased in another tab.")]
    Erased,
}

/// Why a change to a game was not made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ChangeError<E> {
    /// The player was looking at a game that another tab had changed.
    #[error("{0} That tap did nothing.")]
    Outdated(Update),
    #[error(transparent)]
    Refused(E),
}

/// The games as they were when last opened, so that opening one again reads only what is new.
#[derive(Default)]
pub struct OpenedGames(RefCell<Vec<Save>>);

/// The games in this browser. A screen holds an open one as a [`Save`], and changes it through [`Games::change`].
pub struct Games<'a> {
    pub(super) systems: &'a Systems,
    pub(super) records: &'a Records,
    opened: &'a RefCell<Vec<Save>>,
}

impl<'a> Games<'a> {
    pub(in crate::store) fn new(systems: &'a Systems, opened: &'a OpenedGames) -> Games<'a> {
        Games { systems, records: &systems.records, opened: &opened.0 }
    }

    /// Starts a game.
    pub fn create(&self, rules: &Rules) -> Added {
        self.add(Rc::new(Game::new(rules, &self.records.environment.today())))
    }

    /// Starts a game whose first event, which can't be undone, sets up everything that is in play on `board`.
    pub fn create_from(&self, system: &SystemId, board: &Board, label: &str) -> Added {
        self.add(Rc::new(Game::set_up(system, board, label, &self.records.environment.today())))
    }

    /// The date of a time where the player is, as `2026-01-31`.
    pub fn day_of(&self, milliseconds: u64) -> String {
        self.records.environment.day_of(milliseconds)
    }

    /// The date where the player is, as `2026-01-31`.
    pub fn today(&self) -> String {
        self.records.environment.today()
    }

    /// Every game, readable or not and deleted or not, the newest first.
    pub fn list(&self) -> Vec<ListedGame> {
        self.set_overtaken_apart();
        let keys = self.records.storage.keys();
        let ids: BTreeSet<&str> =
            keys.iter().filter_map(|key| keys::chunk_in(key)).map(|(id, _)| id).collect();
        let listed = |id: GameId| {
            let save = self.read(&id, &chunk_numbers(&keys, &id));
            let summary = save.clone().map(|save| GameSummary::of(save.game()));
            ListedGame { save, summary, is_deleted: self.is_deleted(&id), kept: self.kept(&id), id }
        };
        ids.into_iter().rev().map(GameId::from).map(listed).collect()
    }

    /// A game as it now stands. A damaged one is left untouched.
    pub fn open(&self, id: &GameId) -> Result<Save, OpenGameError> {
        self.set_overtaken_apart();
        match &chunk_numbers(&self.records.storage.keys(), id)[..] {
            [] => Err(OpenGameError::NotFound),
            numbers => Ok(self.read(id, numbers)?),
        }
    }

    /// Makes a move, an undo or a redo, and stores it, unless another tab has changed the game meanwhile.
    /// An `edit` that fails must leave the game as it was.
    pub fn change<E>(
        &self,
        save: &mut Save,
        edit: impl FnOnce(&mut Game) -> Result<(), E>,
    ) -> Result<Kept, ChangeError<E>> {
        if let Some(update) = self.catch_up(save) {
            return Err(ChangeError::Outdated(update));
        }
        edit(Rc::make_mut(&mut save.game)).map_err(ChangeError::Refused)?;
        Ok(save.write_more(self.records))
    }

    /// Takes in what other tabs have done to an open game, and says what that was.
    pub fn catch_up(&self, save: &mut Save) -> Option<Update> {
        let storage = &self.records.storage;
        if storage.overtaken_keys().iter().any(|key| is_key_of(save.id(), key)) {
            // The save still has these events, and they would hide the other tab's.
            storage.abandon(|key| is_key_of(save.id(), key));
        }
        match save.compare(self.records) {
            Comparison::Same => None,
            Comparison::CaughtUp => Some(Update::CaughtUp),
            Comparison::Erased => Some(Update::Erased),
            Comparison::Diverged => {
                *save = self.add(as_copy(save.game())).save;
                Some(Update::SetApart)
            }
        }
    }

    /// Stores again a game that another tab has erased.
    pub fn keep_erased(&self, save: &mut Save) -> Kept {
        if self.catch_up(save) == Some(Update::Erased) {
            (*save, _) = Save::write_new(self.records, save.id().clone(), save.game.clone());
        }
        self.kept(save.id())
    }

    /// Adds the good part of a damaged save or file as a copy, and leaves the original as it is.
    pub fn recover(&self, good_part: &GoodPart) -> Added {
        let copy = as_copy(&good_part.0);
        self.restore_same(&copy).unwrap_or_else(|| self.add(copy))
    }

    /// Whether all of a game is saved at this moment, and its deletion if it is deleted.
    pub fn kept(&self, id: &GameId) -> Kept {
        let choice = keys::game_choice(id.as_str());
        self.records.storage.kept(|key| is_key_of(id, key) && key != choice)
    }

    pub fn is_deleted(&self, id: &GameId) -> bool {
        self.records.storage.get(&keys::game_deleted(id.as_str())).is_some()
    }

    /// Puts a game among the deleted ones. It is only marked, and frees no room.
    pub fn delete(&self, id: &GameId) -> Kept {
        self.records.storage.put(&keys::game_deleted(id.as_str()), Some("1".into()))
    }

    pub fn restore(&self, id: &GameId) -> Kept {
        self.records.storage.put(&keys::game_deleted(id.as_str()), None)
    }

    /// Removes a game for good, and uses the room for whatever is only in memory.
    pub fn erase(&self, id: &GameId) -> Kept {
        let storage = &self.records.storage;
        storage.abandon(|key| is_key_of(id, key));
        self.opened.borrow_mut().retain(|save| save.id() != id);
        let mut batch = Batch::default();
        // With the first chunk gone first, an erasure that is cut off can't pass for a shorter game.
        batch.remove(&keys::game_chunk(id.as_str(), 0));
        for key in storage.keys().iter().filter(|key| is_key_of(id, key)) {
            batch.remove(key);
        }
        storage.write(batch)
    }

    pub(super) fn add(&self, game: Rc<Game>) -> Added {
        let (save, kept) = Save::write_new(self.records, GameId::new(&*self.records.environment), game);
        Added { save, kept }
    }

    /// The game here that is the same as this one, if any, brought back from among the deleted ones.
    pub(super) fn restore_same(&self, game: &Game) -> Option<Added> {
        let save = self.list().into_iter().flat_map(|listed| listed.save).find(|save| *save.game == *game)?;
        let kept = self.restore(save.id()).and(self.kept(save.id()));
        Some(Added { save, kept })
    }

    fn read(&self, id: &GameId, numbers: &[usize]) -> Result<Save, Damaged> {
        let mut opened = self.opened.borrow_mut();
        let known = opened.extract_if(.., |save| save.id() == id).next();
        let up_to_date = |mut save: Save| {
            matches!(save.compare(self.records), Comparison::Same | Comparison::CaughtUp).then_some(save)
        };
        let save = known.and_then(up_to_date).map_or_else(|| Save::read(self.records, id, numbers), Ok)?;
        opened.push(save.clone());
        Ok(save)
    }

    /// Makes a copy of each game that has unsaved events here and other events in another tab. One that the other
    /// tab has erased is not brought back.
    fn set_overtaken_apart(&self) {
        let overtaken = self.records.storage.overtaken_keys();
        let ids: BTreeSet<&str> = overtaken.iter().filter_map(|key| keys::game_in(key)).collect();
        for id in ids.into_iter().map(GameId::from) {
            let last_unsaved = chunk_numbers(&overtaken, &id).pop();
            let is_erased = !self.records.storage.is_stored(&keys::game_chunk(id.as_str(), 0));
            let ours = last_unsaved
                .filter(|_| !is_erased)
                .map(|last| Save::read(self.records, &id, &Vec::from_iter(0..=last)));
            self.records.storage.abandon(|key| is_key_of(&id, key));
            if let Some(Ok(ours)) = ours {
                // The list shows how the copy is kept.
                let _copy = self.add(as_copy(ours.game()));
            }
        }
    }
}

fn is_key_of(id: &GameId, key: &str) -> bool {
    keys::game_in(key) == Some(id.as_str())
}

fn as_copy(game: &Game) -> Rc<Game> {
    let mut copy = game.clone();
    copy.heading.copy = true;
    Rc::new(copy)
}
