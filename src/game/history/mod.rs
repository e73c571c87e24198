//! A game as its list of events, which only ever grows: playing, undoing, saving and reporting it.

mod event;
mod game;
mod records;
mod report;
mod standing;

pub use event::{Event, EventError};
pub use game::{FORMAT, Game, Heading, LogEntry, UndoError};
pub use records::{GameReader, RecordError};
pub use standing::{Standing, standing, value_in_words};
