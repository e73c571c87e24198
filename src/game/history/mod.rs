//! A game as its set of events, which only ever grows: playing, undoing, saving and reporting it.

mod deed;
mod event;
mod event_record;
mod game;
mod order;
mod records;
mod report;
mod standing;
mod timeline;

pub use deed::{Deed, TakenTest};
pub use event::{Author, Event, EventError, Stamp};
pub use event_record::event_records;
pub use game::{FORMAT, Game, Heading, LogEntry, Signature, UndoError};
pub use records::{GameReader, RecordError, Unfinished};
pub use standing::{Standing, standing, value_in_words};
