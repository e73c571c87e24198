//! Starting, opening, changing and deleting games, in step with other tabs.

use std::rc::Rc;

use super::damage::{Damaged, GoodPart};
use super::id::{GameId, random_id};
use super::memory::{GameMemory, Memory};
use super::piece::PieceName;
use super::save::{Comparison, Save};
use super::sealing::seal_whole;
use super::stored::StoredGame;
use crate::data::{PutInOrder, Text};
use crate::game::{Author, Board, Game, Heading, LogId, Signature};
use crate::rules::{Rules, SystemId};
use crate::store::catalogue::Systems;
use crate::store::keys;
use crate::store::preferences::Preferences;
use crate::store::records::Records;
use crate::store::storage::{Batch, Kept};

/// A game that has just been put among the others.
#[must_use = "the player must be told when something is not saved"]
#[derive(Clone, Debug, PartialEq)]
pub struct Added {
    pub save: Save,
    pub kept: Kept,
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
    /// What is stored can no longer be read. The [`Save`] is now a copy with a new id, so go to its address.
    #[error("This game’s save has been damaged, so play goes on in a copy.")]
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

/// The games in this browser. A screen holds an open one as a [`Save`], and changes it through [`Games::change`].
pub struct Games<'a> {
    pub(super) systems: &'a Systems,
    pub(super) records: &'a Records,
    pub(super) memory: &'a Memory,
}

impl<'a> Games<'a> {
    pub(in crate::store) fn new(systems: &'a Systems, memory: &'a GameMemory) -> Games<'a> {
        Games { systems, records: &systems.records, memory: memory.get() }
    }

    /// Starts a game.
    pub fn create(&self, rules: &Rules) -> Added {
        self.add(Rc::new(Game::start(Heading::new(rules.id(), &self.today()), rules, Some(self.signature()))))
    }

    /// Starts a game whose first event, which can't be undone, sets up everything that is in play on `board`.
    pub fn create_from(&self, system: &SystemId, board: &Board, label: &str) -> Added {
        self.add(Rc::new(Game::set_up(
            Heading::new(system, &self.today()),
            board,
            label,
            Some(self.signature()),
        )))
    }

    /// The date of a time where the player is, as `2026-01-31`.
    pub fn day_of(&self, milliseconds: u64) -> String {
        self.records.environment.day_of(milliseconds)
    }

    /// The date where the player is, as `2026-01-31`.
    pub fn today(&self) -> String {
        self.records.environment.today()
    }

    /// A game as it now stands. A damaged one is left untouched.
    pub fn open(&self, id: &GameId) -> Result<Save, OpenGameError> {
        self.settle_overtaken();
        let stored = StoredGame::fetch_all(self.records, id);
        if stored.pieces().is_empty() {
            return Err(OpenGameError::NotFound);
        }
        let mut save = Save::read(self.records, id, &stored)?;
        self.claim(&mut save);
        Ok(save)
    }

    /// Makes a move, an undo or a redo, and stores it, unless another tab has changed the game meanwhile.
    /// An `edit` that fails must leave the game as it was.
    pub fn change<E>(
        &self,
        save: &mut Save,
        edit: impl FnOnce(&mut Game) -> Result<(), E>,
    ) -> Result<Kept, ChangeError<E>> {
        let looks_current = !self.is_overtaken(save.id()) && save.looks_current(self.records);
        if !looks_current && let Some(update) = self.catch_up(save) {
            return Err(ChangeError::Outdated(update));
        }
        let game = Rc::make_mut(&mut save.game);
        let written = game.events().len();
        self.sign(game);
        edit(game).map_err(ChangeError::Refused)?;
        let added = written..game.events().len();
        let is_play = added.clone().any(|index| !game.events()[index].is_upkeep());
        save.write_events(self.records, added.collect());
        if is_play {
            self.note_played(save.id());
        }
        Ok(self.note_how_kept(save))
    }

    /// Takes in what other tabs have done to an open game, and says what that was.
    pub fn catch_up(&self, save: &mut Save) -> Option<Update> {
        if self.is_overtaken(save.id()) {
            // The save still has these events, and they would hide the other tab's.
            self.records.storage.abandon(|key| is_key_of(save.id(), key));
        }
        match save.compare(self.records) {
            Comparison::Same => None,
            Comparison::CaughtUp => {
                self.claim(save);
                let _kept = self.note_how_kept(save);
                Some(Update::CaughtUp)
            }
            Comparison::Erased => Some(Update::Erased),
            Comparison::Unreadable => {
                self.memory.take_unsaved(save.id());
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
        self.note_how_kept(save)
    }

    /// Adds the good part of a damaged save or file as a copy, and leaves the original as it is.
    pub fn recover(&self, good_part: &GoodPart) -> Added {
        let copy = as_copy(&good_part.0);
        self.restore_same(&copy, &self.list()).unwrap_or_else(|| self.add(copy))
    }

    /// Whether all of a game is saved at this moment, and its deletion if it is deleted.
    pub fn kept(&self, id: &GameId) -> Kept {
        self.records.storage.kept(|key| keys::is_save_of(id.as_str(), key))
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
        self.memory.take_unsaved(id);
        let mut batch = Batch::default();
        // With its start gone first, an erasure that is cut off can't pass for a shorter game.
        batch.remove(&PieceName::Numbered(0).key(id));
        for key in storage.keys().iter().filter(|key| is_key_of(id, key)) {
            batch.remove(key);
        }
        storage.write(batch)
    }

    pub(super) fn add(&self, game: Rc<Game>) -> Added {
        self.seal_all();
        let (mut save, kept) = Save::write_new(self.records, GameId::new(&*self.records.environment), game);
        self.claim(&mut save);
        Added { save, kept }
    }

    /// Makes room, by sealing each game that has been played since it was last sealed whole.
    fn seal_all(&self) {
        for (id, names) in self.piece_names() {
            if names.iter().any(PieceName::is_unsealed) {
                seal_whole(self.records, &id, names);
            }
        }
    }

    /// Has Undo take back only this browser's moves. One that has made none has no id yet, and reading stores nothing.
    pub(super) fn claim(&self, save: &mut Save) {
        let device = self.records.storage.get(keys::DEVICE).unwrap_or_default();
        Rc::make_mut(&mut save.game).open_on(device.into());
    }

    pub(super) fn sign(&self, game: &mut Game) {
        game.sign(self.signature(), || LogId::random(|| self.records.environment.random_byte()));
    }

    /// This browser and its player, and the time.
    pub(super) fn signature(&self) -> Signature {
        let Records { storage, environment } = self.records;
        let device = storage.get(keys::DEVICE).map(Text::from).unwrap_or_else(|| {
            let device = random_id(&**environment);
            // If it can't be stored, it serves until the page closes.
            let _kept = storage.put(keys::DEVICE, Some(device.to_string()));
            device
        });
        let time = (environment.now() / 1000).try_into().unwrap_or(u32::MAX);
        Signature { author: Author { device, player: Preferences { records: self.records }.player() }, time }
    }

    /// How a game that has just been written is kept. One that is only in memory is remembered.
    pub(super) fn note_how_kept(&self, save: &Save) -> Kept {
        let kept = self.kept(save.id());
        match kept {
            Kept::Saved => drop(self.memory.take_unsaved(save.id())),
            Kept::InMemory => self.memory.keep_unsaved(save),
        }
        kept
    }

    /// Whether a game has unsaved changes here that another tab's have made out of date.
    fn is_overtaken(&self, id: &GameId) -> bool {
        self.records.storage.overtaken_keys().iter().any(|key| is_key_of(id, key))
    }

    /// Merges each game that has unsaved events here with the events that another tab has stored. One that the other
    /// tab has erased is not brought back.
    pub(super) fn settle_overtaken(&self) {
        let overtaken = self.records.storage.overtaken_keys();
        let mut ids: Vec<&str> = overtaken.iter().filter_map(|key| keys::game_in(key)).collect();
        ids.put_in_order();
        ids.dedup();
        for id in ids.into_iter().map(GameId::from) {
            self.records.storage.abandon(|key| is_key_of(&id, key));
            if let Some(mut save) = self.memory.take_unsaved(&id)
                && matches!(self.catch_up(&mut save), None | Some(Update::CaughtUp))
            {
                // The list shows how each game is kept.
                let _kept = self.note_how_kept(&save);
            }
        }
    }
}

fn is_key_of(id: &GameId, key: &str) -> bool {
    keys::game_in(key) == Some(id.as_str())
}

fn as_copy(game: &Game) -> Rc<Game> {
    let mut copy = game.clone();
    copy.heading = Heading { id: None, copy: true, ..copy.heading };
    Rc::new(copy)
}
