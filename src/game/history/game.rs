//! A game as its list of events. Undo and redo are events too, so the list only ever grows.

use std::rc::Rc;

use crate::data::{Data, Reader, Text, Write};
use crate::game::Board;
use crate::rules::SystemId;

/// The version of the save format that this code writes.
pub const FORMAT: i32 = 1;

crate::records! {
    /// What never changes in a game.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Heading {
        pub format: i32,
        /// The id of its pack.
        pub system: SystemId,
        /// The day it began, as `2026-01-31`.
        pub started: Text,
        /// Whether it was set apart from a game that another tab had changed.
        pub copy: bool,
    }

    /// Something that happened. It is never worked out again, since the rules may change.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Event {
        pub label: Text,
        /// Its dice, arithmetic and effects, as the log prints them.
        pub lines: Vec<Text>,
        pub changes: Vec<Change>,
        /// The index of the event that this one takes back.
        pub undo: Option<i32>,
        /// The index of the event that this one puts back.
        pub redo: Option<i32>,
    }

    /// The entries of one row that differ, before and after.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Change {
        pub row: i32,
        pub was: Data,
        pub now: Data,
    }
}

/// A board, and everything that led to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Game {
    pub heading: Heading,
    board: Rc<Board>,
    events: Vec<Event>,
    /// For each event, whether it has been undone.
    struck: Vec<bool>,
    /// The events in force, oldest first.
    done: Vec<usize>,
    /// The events that can be redone, the next one last.
    undone: Vec<usize>,
}

impl Game {
    pub fn board(&self) -> &Rc<Board> {
        &self.board
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether the event at this index stands undone.
    pub fn is_struck(&self, index: usize) -> bool {
        self.struck.get(index) == Some(&true)
    }

    /// What [`Game::undo`] would take back. The first event, which sets the game up, stays.
    pub fn undoable(&self) -> Option<&Event> {
        self.done.last().filter(|index| **index > 0).map(|index| &self.events[*index])
    }

    pub fn redoable(&self) -> Option<&Event> {
        self.undone.last().map(|index| &self.events[*index])
    }

    pub fn undo(&mut self) -> Result<(), String> {
        let index = self.done.last().filter(|index| **index > 0).ok_or("There is nothing to undo.")?;
        self.append(Event { undo: Some(*index as i32), ..Event::default() })
    }

    pub fn redo(&mut self) -> Result<(), String> {
        let index = self.undone.last().ok_or("There is nothing to redo.")?;
        self.append(Event { redo: Some(*index as i32), ..Event::default() })
    }

    /// Adds an event, unless it does not follow from the events so far.
    pub(in crate::game) fn append(&mut self, event: Event) -> Result<(), String> {
        let is_last = |list: &[usize], index: i32| index > 0 && list.last() == Some(&(index as usize));
        let index = match (event.undo, event.redo) {
            (None, None) => self.events.len(),
            (Some(index), None) if is_last(&self.done, index) => index as usize,
            (None, Some(index)) if is_last(&self.undone, index) => index as usize,
            _ => return Err("it undoes or redoes the wrong event".into()),
        };
        let backwards = event.undo.is_some();
        self.board = Rc::new(self.events.get(index).unwrap_or(&event).applied(&self.board, backwards)?);
        self.struck.push(false);
        self.struck[index] = backwards;
        if backwards {
            self.undone.extend(self.done.pop());
        } else {
            self.done.push(index);
            self.undone.truncate(if event.redo.is_some() { self.undone.len() - 1 } else { 0 });
        }
        self.events.push(event);
        Ok(())
    }

    /// How many records the game is saved as: its heading, and then each event.
    pub(in crate::game) fn record_count(&self) -> usize {
        self.events.len() + 1
    }

    /// One record, less whatever is empty.
    pub(in crate::game) fn record(&self, index: usize) -> Data {
        let whole = if index == 0 { self.heading.write() } else { self.events[index - 1].write() };
        let is_empty = |value: &Data| match value {
            Data::Text(text) => text.is_empty(),
            Data::List(items) => items.is_empty(),
            other => *other == Data::Flag(false),
        };
        Data::Table(whole.entries().iter().filter(|(_, value)| !is_empty(value)).cloned().collect())
    }

    /// Takes in the next record of a save. The error completes "This game can't be opened: …".
    pub(in crate::game) fn read_record(&mut self, record: &Data) -> Result<(), String> {
        if self.heading.format == 0 {
            match record.get("format").number() {
                Some(1) => {}
                Some(2..) => return Err("it was saved by a newer version of Steady. Update the app".into()),
                _ => return Err("it does not begin as a saved game does".into()),
            }
            self.heading =
                Reader::all(record).map_err(|faults| format!("its heading is damaged ({faults})"))?;
            return Ok(());
        }
        let number = self.record_count();
        let event = Reader::all(record).map_err(|faults| faults.to_string());
        event.and_then(|event| self.append(event)).map_err(|why| format!("event {number} is damaged ({why})"))
    }

    /// The game, if its records have set one up.
    pub(in crate::game) fn whole(self) -> Result<Game, String> {
        if self.board.sides().is_empty() { Err("it has no sides".into()) } else { Ok(self) }
    }
}

impl Event {
    /// The board after this event's changes, or before them if `backwards`.
    pub(in crate::game) fn applied(&self, board: &Board, backwards: bool) -> Result<Board, String> {
        let mut board = board.clone();
        for change in &self.changes {
            let row = change.row as usize;
            let (from, to) = if backwards { (&change.now, &change.was) } else { (&change.was, &change.now) };
            let fits = |(key, _): &(Text, Data)| board.row(row).get(key) == from.get(key);
            if row > board.next_row() || !from.entries().iter().chain(to.entries()).all(fits) {
                return Err("it does not follow from the events before it".into());
            }
            for (key, _) in from.entries().iter().chain(to.entries()) {
                board.set(row, key, to.get(key).clone());
            }
        }
        board.arrange();
        Ok(board)
    }
}
