//! A game as the records that it is saved as: its heading, and then each event.

use super::event::EventError;
use super::game::{FORMAT, Game};
use crate::data::{Data, Faults, Reader, Write};

/// Why records are not a game. It displays as the end of "This game can't be opened: …".
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RecordError {
    #[error("it does not begin as a saved game does")]
    NotAGame,
    #[error("it was saved by a newer version of Steady. Update the app")]
    NewerFormat,
    #[error("its heading is damaged ({0})")]
    DamagedHeading(Faults),
    /// `record` is the index of the damaged record, the heading's being 0.
    #[error("event {record} is damaged ({cause})")]
    DamagedEvent { record: usize, cause: EventError },
    /// The records end before the game is set up.
    #[error("it has no sides")]
    NoSides,
}

impl Game {
    /// How many records the game is saved as.
    pub fn record_count(&self) -> usize {
        self.events().len() + 1
    }

    /// The record at this index, less whatever is empty.
    ///
    /// # Panics
    ///
    /// If the index is not below [`Game::record_count`].
    pub fn record(&self, index: usize) -> Data {
        let whole = match index.checked_sub(1) {
            None => self.heading.write(),
            Some(event) => self.events()[event].write(),
        };
        Data::Table(whole.entries().iter().filter(|(_, value)| !is_empty(value)).cloned().collect())
    }

    /// Takes in the record that follows those that the game has. A damaged one changes nothing.
    pub fn read_record(&mut self, record: &Data) -> Result<(), RecordError> {
        let index = self.record_count();
        let appended = Reader::all(record).map_err(EventError::from).and_then(|event| self.append(event));
        appended.map_err(|cause| RecordError::DamagedEvent { record: index, cause })
    }
}

fn is_empty(value: &Data) -> bool {
    match value {
        Data::Text(text) => text.is_empty(),
        Data::List(items) => items.is_empty(),
        other => *other == Data::Flag(false),
    }
}

/// Makes a game from its records, one at a time.
#[derive(Debug, Default)]
pub struct GameReader {
    /// The game so far, once its heading has been read.
    game: Option<Game>,
}

impl GameReader {
    /// Takes in the next record.
    pub fn read_record(&mut self, record: &Data) -> Result<(), RecordError> {
        match &mut self.game {
            Some(game) => game.read_record(record)?,
            None => self.game = Some(read_heading(record)?),
        }
        Ok(())
    }

    /// The game, if the records have set one up.
    pub fn finish(self) -> Result<Game, RecordError> {
        self.game.filter(|game| !game.events().is_empty()).ok_or(RecordError::NoSides)
    }
}

fn read_heading(record: &Data) -> Result<Game, RecordError> {
    match record.get("format").number() {
        Some(format) if format == i64::from(FORMAT) => {
            Reader::all(record).map(Game::without_events).map_err(RecordError::DamagedHeading)
        }
        Some(format) if format > i64::from(FORMAT) => Err(RecordError::NewerFormat),
        _ => Err(RecordError::NotAGame),
    }
}
