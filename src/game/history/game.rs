//! A game: its board, and the moves that can be made, undone and redone.

use std::rc::Rc;

use rpds::Vector;

use super::deed::Deed;
use super::event::{Author, Event, EventError, Stamp};
use super::timeline::Timeline;
use super::weave::Weave;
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
        /// Whether it is a copy of a game that was damaged.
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
    /// The browser that it is open in.
    device: Option<Text>,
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
    /// Whether any of it is off the board, for being in conflict with another phone's move.
    pub is_set_aside: bool,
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
        game.record(Event { label: label.into(), ..game.next_event() }, board.without_removed());
        game
    }

    pub(super) fn with_timeline(heading: Heading, timeline: Timeline) -> Game {
        let in_first_log = timeline.events().iter().rfind(|event| event.id.log == LogId::FIRST);
        let next = in_first_log.map_or(EventId::FIRST, |event| event.id.next());
        Game { heading, timeline, next, signature: None, device: None }
    }

    /// Stamps the events that are made from here on. They go in a log of their own, and `new_log` is asked for its
    /// id if this game has yet to begin one. Until it is signed, a game adds to its first log.
    pub fn sign(&mut self, signature: Signature, new_log: impl FnOnce() -> LogId) {
        if self.next.log == LogId::FIRST {
            self.next = EventId { log: new_log(), number: 0 };
        }
        self.open_on(signature.author.device.clone());
        self.signature = Some(signature);
    }

    /// Says which browser it is open in.
    pub fn open_on(&mut self, device: Text) {
        self.device = Some(device);
    }

    pub fn is_open_on(&self, device: &Text) -> bool {
        self.device.as_ref() == Some(device)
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

    /// Every move that a player would know of, oldest first, with those that stand undone.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = LogEntry<'_>> {
        let mut is_undone = vec![true; self.events().len()];
        for index in self.timeline.in_force().chain(self.timeline.weave().outlasting.iter().copied()) {
            is_undone[index] = false;
        }
        let set_aside = self.moves_set_aside();
        let moves =
            self.events().iter().enumerate().filter(|(_, event)| event.is_move() && !event.label.is_empty());
        moves.map(move |(index, event)| LogEntry {
            index,
            event,
            is_undone: is_undone[index],
            is_set_aside: set_aside.contains(&index),
        })
    }

    /// Each move in force, oldest first, with the board that it leaves.
    pub fn replay(&self) -> impl Iterator<Item = (&Event, Rc<Board>)> {
        let mut weave = Weave::new(self.events().iter().collect()).ok();
        std::iter::from_fn(move || {
            let weave = weave.as_mut()?;
            Some((weave.next_move()?, Rc::new(weave.board.clone())))
        })
    }

    /// Makes a move as one event. A refused move changes nothing, and one with no effect is not recorded.
    pub fn play(&mut self, rules: &Rules, step: &Move) -> Result<(), MoveError> {
        let mut start = self.board_for_next_event();
        if step.replaces_latest() {
            start = self.timeline.board_before_latest(self.undoer()).ok_or(MoveError::NoRollToChange)?;
            start.begin_event(self.next);
        }
        let mut pending = PendingMove::new(rules, start);
        let label = step.make(&mut pending)?.into();
        if let Move::CatchUp(missed, _) = step {
            for change in self.play_since(missed) {
                pending.board.take_values_of(self.board(), change);
            }
        }
        let (board, lines) = pending.finish(self.board());
        if board != **self.board() || !lines.is_empty() || matches!(step, Move::CatchUp(..)) {
            self.record(Event { label, lines, deed: Deed::of(rules, step), ..self.next_event() }, board);
        }
        Ok(())
    }

    /// What [`Game::undo`] would take back: this phone's latest move. The first event, which sets the game up, stays.
    pub fn undoable(&self) -> Option<&Event> {
        self.timeline.next_undo(self.undoer())
    }

    /// What [`Game::redo`] would put back.
    pub fn redoable(&self) -> Option<&Event> {
        self.timeline.next_redo(self.undoer())
    }

    pub fn undo(&mut self) -> Result<(), UndoError> {
        let target = self.undoable().ok_or(UndoError::NothingToUndo)?.id;
        Ok(self.append(Event { undo: Some(target), ..self.next_event() })?)
    }

    pub fn redo(&mut self) -> Result<(), UndoError> {
        let target = self.redoable().ok_or(UndoError::NothingToRedo)?.id;
        Ok(self.append(Event { redo: Some(target), ..self.next_event() })?)
    }

    /// The browser whose moves alone can be undone here. A game that has only been moved from one device to another,
    /// as a backup is, can be undone all the way.
    fn undoer(&self) -> Option<&Text> {
        self.device.as_ref().filter(|_| self.board().has_own_rules() || self.timeline.is_woven())
    }

    pub(super) fn board_for_next_event(&self) -> Board {
        let mut board = Board::clone(self.board());
        board.begin_event(self.next);
        board
    }

    /// The next event to be made here, with nothing yet done in it.
    pub(super) fn next_event(&self) -> Event {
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

    /// Adds a move, with the changes that lead to this board.
    pub(super) fn record(&mut self, event: Event, board: Board) {
        self.timeline.push_move(Event { changes: board.changes_since(self.board()), ..event }, board);
        self.next = self.next.next();
    }
}
