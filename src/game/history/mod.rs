//! A game as its set of events, which only ever grows: playing, undoing, merging, saving and reporting it.

mod conflict;
mod deed;
mod draws;
mod endings;
mod event;
mod event_record;
mod game;
mod merge;
mod order;
mod part;
mod records;
mod report;
mod sight;
mod spell;
mod stacks;
mod standing;
mod timeline;
mod weave;

pub use conflict::{Conflict, Record};
pub use deed::{Deed, TakenTest};
pub use event::{Author, Event, EventError, Stamp};
pub use event_record::event_records;
pub use game::{FORMAT, Game, Heading, LogEntry, Signature, UndoError};
pub use merge::latest_among;
pub use records::{GameReader, RecordError, Unfinished};
pub use standing::{Standing, standing, state_values, value_in_words};
