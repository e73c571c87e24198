//! A game as the records that it is saved as: its heading, and then each event.

use super::event::{Event, EventError};
use super::event_record::{Implied, event_records};
use super::game::{FORMAT, Game, Heading};
use super::order::EventSet;
use super::timeline::Timeline;
use crate::data::{Data, Faults, Reader, Write};
use crate::game::board::EventId;

/// Why records are not a game. It displays as the end of "This game can't be opened: …".
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RecordError {
    #[error("it does not begin as a saved game does")]
    NotAGame,
    #[error("it was saved by a newer version of Steady. Update the app")]
    NewerFormat,
    #[error("its heading is damaged ({0})")]
    DamagedHeading(Faults),
    /// Events count from 1.
    #[error("event {number} is damaged ({cause})")]
    DamagedEvent { number: usize, cause: EventError },
    /// An event had seen one that is not among them.
    #[error("part of it is missing")]
    EventMissing,
    /// The records end before the game is set up.
    #[error("it has no sides")]
    NoSides,
}

/// Records that are not a whole game.
#[derive(Debug, thiserror::Error)]
#[error("{error}")]
pub struct Unfinished {
    pub error: RecordError,
    /// The game up to the fault, if that is after it is set up.
    pub so_far: Option<Box<Game>>,
}

impl Heading {
    pub fn record(&self) -> Data {
        self.write().without_blanks()
    }

    /// Reads the heading of a game of either format.
    pub fn from_record(record: &Data) -> Result<Heading, RecordError> {
        match record.get("format").number() {
            Some(format) if format > i64::from(FORMAT) => Err(RecordError::NewerFormat),
            Some(1..) => {
                let heading = Reader::all(record).map_err(RecordError::DamagedHeading)?;
                Ok(Heading { format: FORMAT, ..heading })
            }
            _ => Err(RecordError::NotAGame),
        }
    }
}

impl Game {
    /// Its heading's record, and then each event's.
    pub fn records(&self) -> impl Iterator<Item = Data> {
        [self.heading.record()].into_iter().chain(event_records(self.events()))
    }
}

/// Makes a game from its records, one at a time. Its events may come in any order, and more than once.
#[derive(Debug, Default)]
pub struct GameReader {
    heading: Option<Heading>,
    events: EventSet,
    implied: Implied,
}

impl GameReader {
    /// One that has read all of a game, so that what it reads next is merged with that.
    pub fn having(game: &Game) -> GameReader {
        let mut reader = GameReader { heading: Some(game.heading.clone()), ..GameReader::default() };
        reader.take_in(&mut game.events().iter()).expect("a game's events have different ids");
        reader
    }

    /// Takes in events that have been read already.
    pub fn take_in(&mut self, events: &mut dyn Iterator<Item = &Event>) -> Result<(), RecordError> {
        for (event, number) in events.zip(1..) {
            self.events.insert(event.clone()).map_err(|cause| RecordError::DamagedEvent { number, cause })?;
        }
        Ok(())
    }

    /// Takes in the next record. The first is the heading.
    pub fn read_record(&mut self, record: &Data) -> Result<(), RecordError> {
        if self.heading.is_none() {
            return self.read_heading(record);
        }
        self.read_event(record).map(drop)
    }

    /// Takes in an event's record, and gives its id.
    pub fn read_event(&mut self, record: &Data) -> Result<EventId, RecordError> {
        let number = self.events.len() + 1;
        let damaged = |cause| RecordError::DamagedEvent { number, cause };
        let event = self.implied.read(record).and_then(|event| self.events.insert(event)).map_err(damaged)?;
        self.implied = Implied::after(event);
        Ok(event.id)
    }

    /// Takes in a heading, in place of any before it.
    pub fn read_heading(&mut self, record: &Data) -> Result<(), RecordError> {
        self.heading = Some(Heading::from_record(record)?);
        Ok(())
    }

    /// Has the next record read as one with no event before it.
    pub fn begin_run(&mut self) {
        self.implied = Implied::default();
    }

    /// The game that the records make.
    pub fn finish(self) -> Result<Game, Unfinished> {
        let count = self.events.len();
        let (timeline, appended) = match Timeline::of(self.events.into_order()) {
            Ok(timeline) => (timeline, Ok(())),
            Err(broken) => (broken.so_far, Err(broken.cause)),
        };
        let sound = timeline.events().len();
        let game = self.heading.filter(|_| sound > 0).map(|heading| Game::with_timeline(heading, timeline));
        let error = match appended {
            Err(cause) => RecordError::DamagedEvent { number: sound + 1, cause },
            Ok(()) if sound < count => RecordError::EventMissing,
            Ok(()) => return game.ok_or(Unfinished { error: RecordError::NoSides, so_far: None }),
        };
        Err(Unfinished { error, so_far: game.map(Box::new) })
    }
}
