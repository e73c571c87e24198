//! An event as a record of a save. A record leaves out whatever follows from the record before it.

use super::deed::Deed;
use super::event::{Author, Event, EventError, Stamp};
use crate::data::{Data, Reader, Text, Write};
use crate::game::board::{Change, EventId, Moment};

crate::records! {
    /// An event of format 1 is one of these with none of the keys before `label`.
    pub struct EventRecord {
        /// Left out if it is the next in the same log.
        pub id: Option<EventId>,
        /// Left out if it is just the event before.
        pub after: Option<Vec<EventId>>,
        /// Left out if it is the same.
        pub by: Option<Author>,
        /// Left out if it is the same.
        pub at: Option<Moment>,
        /// Its time, unless it has `wait`. With neither, it has no stamp.
        pub time: Option<i64>,
        /// The seconds since the event before.
        pub wait: Option<i64>,
        pub deed: Option<Deed>,
        pub label: Text,
        pub lines: Vec<Text>,
        pub changes: Vec<Change>,
        pub undo: Option<EventId>,
        pub redo: Option<EventId>,
    }
}

/// What a record may leave out, given the record before it. The default is for a record with none before it.
#[derive(Debug, Default)]
pub struct Implied {
    id: EventId,
    after: Vec<EventId>,
    stamp: Option<Stamp>,
}

impl Implied {
    pub fn after(event: &Event) -> Implied {
        Implied { id: event.id.next(), after: vec![event.id], stamp: event.stamp.clone() }
    }

    pub fn read(&self, record: &Data) -> Result<Event, EventError> {
        let record: EventRecord = Reader::all(record)?;
        Ok(Event {
            stamp: self.stamp_of(&record)?,
            id: record.id.unwrap_or(self.id),
            after: record.after.unwrap_or_else(|| self.after.clone()),
            label: record.label,
            lines: record.lines,
            changes: record.changes,
            deed: record.deed,
            undo: record.undo,
            redo: record.redo,
        })
    }

    fn stamp_of(&self, record: &EventRecord) -> Result<Option<Stamp>, EventError> {
        let earlier = self.stamp.as_ref();
        let time = match (record.time, record.wait, earlier) {
            (None, None, _) => return Ok(None),
            (Some(time), None, _) => time,
            (None, Some(wait), Some(earlier)) => wait.saturating_add(earlier.time.into()),
            _ => return Err(EventError::BadTime),
        };
        Ok(Some(Stamp {
            time: time.try_into().map_err(|_| EventError::BadTime)?,
            author: record.by.as_ref().or(earlier.map(|stamp| &stamp.author)).cloned().unwrap_or_default(),
            moment: record.at.as_ref().or(earlier.map(|stamp| &stamp.moment)).cloned().unwrap_or_default(),
        }))
    }
}

impl Event {
    /// Reads a record that has none before it.
    pub fn from_record(record: &Data) -> Result<Event, EventError> {
        Implied::default().read(record)
    }

    /// Its record, to follow that of `previous`. With none, it can follow any record, unless it is a game's first.
    pub fn record(&self, previous: Option<&Event>) -> Data {
        let mut record = EventRecord {
            deed: self.deed.clone(),
            label: self.label.clone(),
            lines: self.lines.clone(),
            changes: self.changes.clone(),
            undo: self.undo,
            redo: self.redo,
            ..EventRecord::default()
        };
        if previous.map_or(EventId::FIRST, |previous| previous.id.next()) != self.id {
            record.id = Some(self.id);
        }
        if let Some(stamp) = &self.stamp {
            let earlier = previous.and_then(|previous| previous.stamp.as_ref());
            record.by =
                earlier.is_none_or(|earlier| earlier.author != stamp.author).then(|| stamp.author.clone());
            record.at =
                earlier.is_none_or(|earlier| earlier.moment != stamp.moment).then(|| stamp.moment.clone());
            record.wait = earlier.map(|earlier| i64::from(stamp.time) - i64::from(earlier.time));
            record.time = earlier.is_none().then_some(stamp.time.into());
        }
        if previous.is_none_or(|previous| self.after != [previous.id]) {
            record.after = Some(self.after.clone());
        }
        record.write().without_blanks()
    }
}

/// The records of events that are to be read in this order.
pub fn event_records<'a>(events: impl IntoIterator<Item = &'a Event>) -> impl Iterator<Item = Data> {
    events.into_iter().scan(None, |previous, event| Some(event.record(previous.replace(event))))
}
