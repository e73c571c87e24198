//! A game: its board, and the moves that can be made, undone and redone.

use std::rc::Rc;

use rpds::Vector;

use super::deed::Deed;
use super::event::{Author, Event, EventError, Stamp};
use super::timeline::Timeline;
use crate::data::Text;
use crate::game::board::{Board, EventId, LogId, RowId};
use crate::game::moves::{Move, MoveError, PendingMove, starting_board};
use crate::rules::{Rules, SystemId};

/// The version of the save format that this code writes.
pub const FORMAT: i32 = 2;

crate::records! {
    /// What never changes in a game.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Heading {
        pub format: i32,
        /// A random id, which is the same on every phone. A game gets it when it is first stored in format 2.
        pub id: Option<Text>,
        /// The id of its pack.
        pub system: SystemId,
        /// The day it began, as `2026-01-31`.
        pub started: Text,
        /// Whether it is a copy of a game that was damaged, or that another tab had changed.
        pub copy: bool,
    }
}

impl Heading {
    /// The heading of a new game. `started` is today's date.
    pub fn new(system: &SystemId, started: &str) -> Heading {
        Heading { format: FORMAT, id: None, system: system.clone(), started: started.into(), copy: false }
    }
}

/// Who is making a game's events, and when.
#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub author: Author,
    /// The seconds since 1970 began.
    pub time: u32,
}

/// A board, and everything that led to it. A copy is cheap however long the game is.
#[derive(Clone, Debug)]
pub struct Game {
    pub heading: Heading,
    pub(super) timeline: Timeline,
    /// The id of the next event to be made here.
    next: EventId,
    signature: Option<Signature>,
}

/// Games are equal whoever is playing them.
impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.heading == other.heading && self.events() == other.events()
    }
}

/// A move as the log lists it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogEntry<'a> {
    /// Its index among [`Game::events`].
    pub index: usize,
    pub event: &'a Event,
    pub is_undone: bool,
}

/// Why an undo or a redo was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum UndoError {
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    /// The move came from a damaged save.
    #[error(transparent)]
    Damaged(#[from] EventError),
}

impl Game {
    /// A game of two sides and no units. `started` is today's date.
    pub fn new(rules: &Rules, started: &str) -> Game {
        Game::start(Heading::new(rules.id(), started), rules, None)
    }

    /// A game of two sides and no units.
    pub fn start(heading: Heading, rules: &Rules, signature: Option<Signature>) -> Game {
        Game::set_up(heading, &starting_board(rules), "The game begins", signature)
    }

    /// A game whose first event, which can't be undone, sets up everything that is in play on `board`.
    /// Its sides and units keep their ids.
    pub fn set_up(heading: Heading, board: &Board, label: &str, signature: Option<Signature>) -> Game {
        let mut game = Game { signature, ..Game::with_timeline(heading, Timeline::new()) };
        let board = board.without_removed();
        let changes = board.changes_since(game.board());
        game.push_move(Event { label: label.into(), changes, ..game.next_event() }, board);
        game
    }

    pub(super) fn with_timeline(heading: Heading, timeline: Timeline) -> Game {
        let in_first_log = timeline.events().iter().rfind(|event| event.id.log == LogId::FIRST);
        let next = in_first_log.map_or(EventId::FIRST, |event| event.id.next());
        Game { heading, timeline, next, signature: None }
    }

    /// Stamps the events that are made from here on. They go in a log of their own, and `new_log` is asked for its
    /// id if this game has yet to begin one. Until it is signed, a game adds to its first log.
    pub fn sign(&mut self, signature: Signature, new_log: impl FnOnce() -> LogId) {
        if self.next.log == LogId::FIRST {
            self.next = EventId { log: new_log(), number: 0 };
        }
        self.signature = Some(signature);
    }

    pub fn title(&self) -> String {
        format!("{}{}", self.board().name(RowId::Game), if self.heading.copy { " (copy)" } else { "" })
    }

    pub fn board(&self) -> &Rc<Board> {
        self.timeline.board()
    }

    /// Every move, undo and redo, oldest first. Their order depends only on which events there are.
    pub fn events(&self) -> &Vector<Event> {
        self.timeline.events()
    }

    /// How many events found a value otherwise than their writers had seen it.
    pub fn clashes(&self) -> usize {
        self.timeline.clashes()
    }

    /// Every move, oldest first, with those that stand undone.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = LogEntry<'_>> {
        let moves = self.events().iter().enumerate().filter(|(_, event)| event.is_move());
        moves.map(|(index, event)| LogEntry { index, event, is_undone: !self.timeline.is_in_force(index) })
    }

    /// Each move in force, oldest first, with the board that it leaves.
    pub fn replay(&self) -> impl Iterator<Item = (&Event, Rc<Board>)> {
        self.timeline.in_force().scan(Rc::new(Board::empty()), |board, event| {
            // Two writers may each have removed a side, and only one of them can be the last to go.
            let mut next = Board::clone(board);
            next.apply(&event.changes);
            if !next.sides().is_empty() {
                *board = Rc::new(next);
            }
            Some((event, board.clone()))
        })
    }

    /// Makes a move as one event. A refused move changes nothing, and one with no effect is not recorded.
    pub fn play(&mut self, rules: &Rules, step: &Move) -> Result<(), MoveError> {
        let mut start = if step.replaces_latest() {
            self.timeline.board_before_latest().ok_or(MoveError::NoRollToChange)?
        } else {
            Board::clone(self.board())
        };
        start.begin_event(self.next);
        let mut pending = PendingMove::new(rules, start);
        let label = step.make(&mut pending)?.into();
        let (board, lines) = pending.finish(self.board());
        let changes = board.changes_since(self.board());
        if !changes.is_empty() || !lines.is_empty() {
            let deed = Deed::of(rules, step);
            self.push_move(Event { label, lines, changes, deed, ..self.next_event() }, board);
        }
        Ok(())
    }

    /// What [`Game::undo`] would take back. The first event, which sets the game up, stays.
    pub fn undoable(&self) -> Option<&Event> {
        self.timeline.next_undo()
    }

    /// What [`Game::redo`] would put back.
    pub fn redoable(&self) -> Option<&Event> {
        self.timeline.next_redo()
    }

    pub fn undo(&mut self) -> Result<(), UndoError> {
        let target = self.undoable().ok_or(UndoError::NothingToUndo)?.id;
        Ok(self.append(Event { undo: Some(target), ..self.next_event() })?)
    }

    pub fn redo(&mut self) -> Result<(), UndoError> {
        let target = self.redoable().ok_or(UndoError::NothingToRedo)?.id;
        Ok(self.append(Event { redo: Some(target), ..self.next_event() })?)
    }

    /// The next event to be made here, with nothing yet done in it.
    fn next_event(&self) -> Event {
        let stamp = |Signature { author, time }| Stamp { author, time, moment: self.board().moment() };
        Event {
            id: self.next,
            after: self.timeline.latest().to_vec(),
            stamp: self.signature.clone().map(stamp),
            ..Event::default()
        }
    }

    fn append(&mut self, event: Event) -> Result<(), EventError> {
        self.timeline.append(event)?;
        self.next = self.next.next();
        Ok(())
    }

    fn push_move(&mut self, event: Event, board: Board) {
        self.timeline.push_move(event, board);
        self.next = self.next.next();
    }
}
