//! A game in storage: its records as lines of JSON, in short chunks that are only ever added to.
//!
//! A tap rewrites the last chunk alone, and only if that is still as this tab left it.

use crate::data::Data;
use crate::game::{Game, GameReader, RecordError};

/// A chunk takes further lines until it is this long.
const CHUNK_BYTES: usize = 4000;

/// Text storage that other tabs share, and the JSON of its platform.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the value will not outlast the page.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn parse(&self, json: &str) -> Option<Data>;
    /// The value as JSON on one line.
    fn print(&self, data: &Data) -> String;
}

/// What another tab has done to a stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Update {
    None,
    /// It added events, which this game now has too.
    CaughtUp,
    /// It went another way. Nothing more can be written until [`Save::set_apart`].
    Diverged,
}

/// A game, and how much of it is in storage.
#[derive(Debug)]
pub struct Save {
    /// Letters and digits.
    pub id: String,
    pub game: Game,
    /// How many of its records are stored.
    stored: usize,
    /// The number of the last chunk, and its text as last seen.
    chunk: usize,
    tail: String,
    /// Whether storage refused the latest write.
    refused: bool,
}

fn key(id: &str, chunk: usize) -> String {
    format!("game.{id}.{chunk}")
}

impl Save {
    /// A game that is not stored yet.
    pub fn new(id: &str, game: Game) -> Save {
        Save { id: id.into(), game, stored: 0, chunk: 0, tail: String::new(), refused: false }
    }

    /// The id of every stored game, readable or not, highest first.
    pub fn ids(store: &dyn Store) -> Vec<String> {
        let mut ids = Vec::<String>::new();
        for key in store.keys() {
            if let Some((id, _)) = key.strip_prefix("game.").and_then(|rest| rest.split_once('.'))
                && !ids.iter().any(|known| known == id)
            {
                ids.insert(ids.partition_point(|known| **known > *id), id.into());
            }
        }
        ids
    }

    /// The numbers of a game's chunks, rising.
    fn chunks(store: &dyn Store, id: &str) -> Vec<usize> {
        let (prefix, mut chunks) = (format!("game.{id}."), Vec::<usize>::new());
        for key in store.keys() {
            if let Some(chunk @ 0..) = key.strip_prefix(&prefix).and_then(|rest| rest.parse::<i32>().ok()) {
                chunks.insert(chunks.partition_point(|known| *known < chunk as usize), chunk as usize);
            }
        }
        chunks
    }

    /// Reads a stored game, or says why it can't be opened. Storage is left untouched either way.
    pub fn load(store: &dyn Store, id: &str) -> Result<Save, String> {
        let (mut reader, mut last) = (GameReader::default(), (0, String::new()));
        for (chunk, text) in (0..).map_while(|chunk| Some((chunk, store.get(&key(id, chunk))?))) {
            read_lines(store, &text, |record| reader.read_record(record))?;
            last = (chunk, text);
        }
        let (chunk, tail) = last;
        if Save::chunks(store, id).last() != Some(&chunk) {
            return Err("part of it is missing".into());
        }
        let game = reader.finish().map_err(|error| error.to_string())?;
        Ok(Save { stored: game.record_count(), chunk, tail, ..Save::new(id, game) })
    }

    /// Whatever is stored of a game, exactly as it is.
    pub fn raw(store: &dyn Store, id: &str) -> String {
        Save::chunks(store, id).into_iter().filter_map(|chunk| store.get(&key(id, chunk))).collect()
    }

    /// Removes a game from storage for good.
    pub fn erase(store: &dyn Store, id: &str) {
        let prefix = format!("game.{id}.");
        store.keys().iter().filter(|key| key.starts_with(&prefix)).for_each(|key| store.remove(key));
    }

    /// Whether it has events that could not be stored, and will not outlast the page.
    pub fn is_at_risk(&self) -> bool {
        self.refused
    }

    fn is_stored(&self) -> bool {
        self.stored == self.game.record_count()
    }

    /// Takes in what another tab has added.
    pub fn catch_up(&mut self, store: &dyn Store) -> Update {
        if self.is_current(store) {
            return Update::None;
        }
        let text = store.get(&key(&self.id, self.chunk));
        if text.is_none() && store.get(&key(&self.id, 0)).is_none() {
            // It was erased elsewhere. If play goes on here, it is stored afresh.
            (self.stored, self.chunk, self.tail) = (0, 0, String::new());
            return Update::None;
        }
        let follows = self.is_stored() && text.is_some_and(|text| text.starts_with(&self.tail));
        if follows && self.read_on(store).is_ok() { Update::CaughtUp } else { Update::Diverged }
    }

    /// Makes this a game of its own, under a new id, and leaves the other tab's as it is.
    pub fn set_apart(&mut self, id: &str) {
        *self = Save::new(id, self.game.clone());
        self.game.heading.copy = true;
    }

    /// Stores what is new, and says whether all of it now is. What can't be stored waits for the next call.
    pub fn write(&mut self, store: &dyn Store) -> bool {
        while !self.is_stored() && self.is_current(store) {
            let is_full = self.tail.len() >= CHUNK_BYTES;
            let (chunk, old) = if is_full { (self.chunk + 1, "") } else { (self.chunk, &*self.tail) };
            let (key, mut text, mut stored) = (key(&self.id, chunk), old.to_string(), self.stored);
            while stored < self.game.record_count() && text.len() < CHUNK_BYTES {
                text += &store.print(&self.game.record(stored));
                text += "\n";
                stored += 1;
            }
            if !store.set(&key, &text) {
                // A store may keep a refused value in memory, where it would hide what other tabs write.
                if old.is_empty() {
                    store.remove(&key);
                } else {
                    store.set(&key, old);
                }
                break;
            }
            (self.stored, self.chunk, self.tail) = (stored, chunk, text);
        }
        self.refused = !self.is_stored();
        !self.refused
    }

    fn is_current(&self, store: &dyn Store) -> bool {
        store.get(&key(&self.id, self.chunk)).unwrap_or_default() == self.tail
            && store.get(&key(&self.id, self.chunk + 1)).is_none()
    }

    /// Reads the records after those that the game has.
    fn read_on(&mut self, store: &dyn Store) -> Result<(), String> {
        let (mut chunk, mut seen) = (self.chunk, self.tail.len());
        while let Some(text) = store.get(&key(&self.id, chunk)) {
            read_lines(store, text.get(seen..).unwrap_or_default(), |record| self.game.read_record(record))?;
            (self.stored, self.chunk, self.tail) = (self.game.record_count(), chunk, text);
            (chunk, seen) = (chunk + 1, 0);
        }
        Ok(())
    }
}

/// Takes in a record from each line.
pub(super) fn read_lines(
    store: &dyn Store,
    text: &str,
    mut read: impl FnMut(&Data) -> Result<(), RecordError>,
) -> Result<(), String> {
    text.split_terminator('\n').try_for_each(|line| {
        read(&store.parse(line).ok_or("its text is damaged")?).map_err(|error| error.to_string())
    })
}
