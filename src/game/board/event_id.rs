//! The ids of logs, of events, and of the rows that events make. No two phones ever make the same one.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::data::{Data, Read, Reader, Write};

/// A run of events that has one writer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LogId(u64);

impl LogId {
    /// The log that a game begins with. It holds the event that sets the game up, and any events of format 1.
    pub const FIRST: LogId = LogId(0);

    /// A new log's id: 48 bits of chance, and never [`LogId::FIRST`].
    pub fn random(mut byte: impl FnMut() -> u8) -> LogId {
        LogId((0..6).fold(0, |id, _| id << 8 | u64::from(byte())).max(1))
    }
}

/// An event's log, and its number there, from 0. It prints as `9f3c01ab77e2-4`, or as `4` in the first log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EventId {
    pub log: LogId,
    pub number: u32,
}

impl EventId {
    /// The event that sets a game up.
    pub const FIRST: EventId = EventId { log: LogId::FIRST, number: 0 };

    /// The id that follows it in its log.
    pub fn next(self) -> EventId {
        EventId { number: self.number.saturating_add(1), ..self }
    }

    /// The id before it in its log, unless it begins the log.
    pub fn previous(self) -> Option<EventId> {
        Some(EventId { number: self.number.checked_sub(1)?, ..self })
    }
}

/// What a row is stored under: the event that made it, and its position among the rows which that made, from 1.
/// It prints as `9f3c01ab77e2-4-1`.
///
/// The rows of the first log all count as its first event's, and print as their positions. The game's own is `0`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RowKey {
    pub(super) made_by: EventId,
    pub(super) position: u32,
}

impl RowKey {
    pub const GAME: RowKey = RowKey::numbered(0);

    pub(super) const fn numbered(position: u32) -> RowKey {
        RowKey { made_by: EventId::FIRST, position }
    }
}

impl fmt::Display for LogId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl fmt::Display for EventId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.log {
            LogId::FIRST => write!(f, "{}", self.number),
            log => write!(f, "{log}-{}", self.number),
        }
    }
}

impl fmt::Display for RowKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.made_by {
            EventId::FIRST => write!(f, "{}", self.position),
            event => write!(f, "{event}-{}", self.position),
        }
    }
}

impl FromStr for EventId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<EventId, ParseIntError> {
        let (log, number) = text.split_once('-').unwrap_or(("0", text));
        Ok(EventId { log: LogId(u64::from_str_radix(log, 16)?), number: number.parse()? })
    }
}

impl FromStr for RowKey {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<RowKey, ParseIntError> {
        let (event, position) = text.rsplit_once('-').unwrap_or(("0", text));
        Ok(RowKey { made_by: event.parse()?, position: position.parse()? })
    }
}

/// An id is stored as it prints: as a number where it is one, and else as text.
macro_rules! stored_as_printed {
    ($name:ident, $wanted:literal) => {
        impl $name {
            /// The id that is stored as this value.
            pub fn from_stored(stored: &Data) -> Option<$name> {
                match stored {
                    Data::Number(number) => number.to_string().parse().ok(),
                    _ => stored.text().parse().ok(),
                }
            }
        }

        impl Read for $name {
            fn read(&mut self, data: &Data, reader: &mut Reader) {
                match $name::from_stored(data) {
                    Some(id) => *self = id,
                    None => reader.expected($wanted, data),
                }
            }
        }

        impl Write for $name {
            fn write(&self) -> Data {
                let printed = self.to_string();
                printed.parse().map_or_else(|_| printed.as_str().into(), Data::Number)
            }
        }
    };
}

stored_as_printed!(EventId, "an event's id");
stored_as_printed!(RowKey, "a row's id");
