//! What a page remembers of its games between one call and the next.

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};

use super::arrival::Welcome;
use super::id::GameId;
use super::piece::Checksum;
use super::save::Save;
use super::summary::GameSummary;

/// A [`Memory`], made when first needed. Its type is hidden, or the first load would carry the code to drop a game.
#[derive(Default)]
pub struct GameMemory(OnceCell<Box<dyn Any>>);

impl GameMemory {
    pub(super) fn get(&self) -> &Memory {
        self.0.get_or_init(|| Box::new(Memory::default())).downcast_ref().expect("nothing else is put there")
    }
}

#[derive(Default)]
pub struct Memory {
    /// The games that storage had no room for when they last changed, in case another tab takes their place.
    unsaved: RefCell<Vec<Save>>,
    /// The summaries of the games that had to be replayed for the list.
    replayed: RefCell<Vec<Replayed>>,
    /// What has just been joined or merged, until its page takes it.
    pub welcome: Cell<Option<Welcome>>,
}

struct Replayed {
    id: GameId,
    checksum: Checksum,
    summary: GameSummary,
}

impl Memory {
    pub fn keep_unsaved(&self, save: &Save) {
        self.take_unsaved(save.id());
        self.unsaved.borrow_mut().push(save.clone());
    }

    pub fn take_unsaved(&self, id: &GameId) -> Option<Save> {
        self.unsaved.borrow_mut().extract_if(.., |save| save.id() == id).next()
    }

    /// The summary of a game whose pieces have this checksum, by `replay` unless it is known.
    pub fn summary<E>(
        &self,
        id: &GameId,
        checksum: Checksum,
        replay: impl FnOnce() -> Result<GameSummary, E>,
    ) -> Result<GameSummary, E> {
        let mut replayed = self.replayed.borrow_mut();
        replayed.retain(|known| known.id != *id || known.checksum == checksum);
        if let Some(known) = replayed.iter().find(|known| known.id == *id) {
            return Ok(known.summary.clone());
        }
        let summary = replay()?;
        replayed.push(Replayed { id: id.clone(), checksum, summary: summary.clone() });
        Ok(summary)
    }
}
