//! A game in storage: its records as lines of JSON, in short chunks that are only ever added to.
//!
//! A tap rewrites the last chunk alone, and only if that is still as this tab left it.

use std::rc::Rc;

use super::damage::{Damage, Damaged, read_game, records_in};
use super::id::GameId;
use crate::game::Game;
use crate::store::keys;
use crate::store::records::Records;
use crate::store::storage::{Batch, Kept};

/// A chunk takes further lines until it is this long.
const CHUNK_BYTES: usize = 4000;

/// An open game, as far as one screen has seen it. Clones are cheap, and are equal until one of them changes.
#[derive(Clone, Debug)]
pub struct Save {
    id: GameId,
    pub(super) game: Rc<Game>,
    /// How many of its records are in its chunks.
    written: usize,
    last: Chunk,
}

#[derive(Clone, Debug, Default)]
struct Chunk {
    number: usize,
    text: String,
}

/// How storage stands to an open game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Same,
    /// It had more events, which the game has taken in.
    CaughtUp,
    Diverged,
    Erased,
}

impl PartialEq for Save {
    fn eq(&self, other: &Save) -> bool {
        self.id == other.id && Rc::ptr_eq(&self.game, &other.game)
    }
}

impl Save {
    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.game
    }

    /// Writes a whole game under an id that has no chunks.
    pub(super) fn write_new(records: &Records, id: GameId, game: Rc<Game>) -> (Save, Kept) {
        let mut save = Save { id, game, written: 0, last: Chunk::default() };
        let mut batch = Batch::default();
        // With the first chunk last, a write that is cut off can't pass for a shorter game.
        for chunk in save.fill_chunks(records).into_iter().rev() {
            batch.set(&save.key(chunk.number), chunk.text);
        }
        (save, records.storage.write(batch))
    }

    /// Reads a game from the chunks with these numbers, which rise. Storage is left untouched.
    pub(super) fn read(records: &Records, id: &GameId, numbers: &[usize]) -> Result<Save, Damaged> {
        let mut chunks: Vec<Chunk> =
            (0..numbers.len()).map_while(|number| chunk(records, id, number)).collect();
        let gap = (chunks.len() < numbers.len()).then_some(Err(Damage::PartMissing));
        let lines = chunks.iter().flat_map(|chunk| records_in(&*records.environment, &chunk.text));
        let game = read_game(lines.chain(gap))?;
        let last = chunks.pop().unwrap_or_default();
        Ok(Save { id: id.clone(), written: game.record_count(), game: Rc::new(game), last })
    }

    /// Takes in the records that have been added to storage since this game last saw it.
    pub(super) fn compare(&mut self, records: &Records) -> Comparison {
        let Some(last) = chunk(records, &self.id, self.last.number) else {
            let is_erased = chunk(records, &self.id, 0).is_none();
            return if is_erased { Comparison::Erased } else { Comparison::Diverged };
        };
        let Some(added) = last.text.strip_prefix(&self.last.text) else { return Comparison::Diverged };
        let mut later: Vec<Chunk> =
            (last.number + 1..).map_while(|number| chunk(records, &self.id, number)).collect();
        if added.is_empty() && later.is_empty() {
            return Comparison::Same;
        }
        let texts = [added].into_iter().chain(later.iter().map(|chunk| chunk.text.as_str()));
        let game = Rc::make_mut(&mut self.game);
        for record in texts.flat_map(|text| records_in(&*records.environment, text)) {
            if !record.is_ok_and(|record| game.read_record(&record).is_ok()) {
                return Comparison::Diverged;
            }
        }
        self.written = game.record_count();
        self.last = later.pop().unwrap_or(last);
        Comparison::CaughtUp
    }

    /// Writes the game's new records. [`Save::compare`] must just have found storage the same.
    pub(super) fn write_more(&mut self, records: &Records) -> Kept {
        let before = self.last.clone();
        let mut batch = Batch::default();
        // The last chunk is in the batch even when it is full, so a write that has to wait notices an erasure.
        for chunk in self.fill_chunks(records) {
            if chunk.number == before.number {
                batch.replace(&self.key(chunk.number), before.text.clone(), chunk.text);
            } else {
                batch.set(&self.key(chunk.number), chunk.text);
            }
        }
        records.storage.write(batch)
    }

    pub(super) fn last_key(&self) -> String {
        self.key(self.last.number)
    }

    fn key(&self, chunk: usize) -> String {
        keys::game_chunk(self.id.as_str(), chunk)
    }

    /// Adds the new records to the last chunk and to further ones, and gives all of those.
    fn fill_chunks(&mut self, records: &Records) -> Vec<Chunk> {
        let mut chunks = Vec::new();
        for index in self.written..self.game.record_count() {
            if self.last.text.len() >= CHUNK_BYTES {
                let next = Chunk { number: self.last.number + 1, text: String::new() };
                chunks.push(std::mem::replace(&mut self.last, next));
            } else if !self.last.text.is_empty() && !self.last.text.ends_with('\n') {
                self.last.text.push('\n');
            }
            self.last.text += &records.environment.print_json(&self.game.record(index));
            self.last.text.push('\n');
        }
        self.written = self.game.record_count();
        chunks.push(self.last.clone());
        chunks
    }
}

fn chunk(records: &Records, id: &GameId, number: usize) -> Option<Chunk> {
    records.storage.get(&keys::game_chunk(id.as_str(), number)).map(|text| Chunk { number, text })
}

/// The numbers of a game's chunks among these keys, rising.
pub fn chunk_numbers(keys: &[String], id: &GameId) -> Vec<usize> {
    let chunks = keys.iter().filter_map(|key| keys::chunk_in(key));
    let mut numbers: Vec<usize> =
        chunks.filter(|(game, _)| *game == id.as_str()).map(|(_, number)| number).collect();
    numbers.sort_unstable();
    numbers
}
