//! A game: its board, and the moves that can be made, undone and redone.

use std::rc::Rc;

use super::event::{Event, EventError};
use crate::data::Text;
use crate::game::board::{Board, RowId};
use crate::game::moves::{Move, MoveError, PendingMove, starting_board};
use crate::rules::{Rules, SystemId};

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
        /// Whether it is a copy of a game that was damaged, or that another tab had changed.
        pub copy: bool,
    }
}

/// A board, and everything that led to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub heading: Heading,
    board: Rc<Board>,
    events: Vec<Event>,
    /// The indexes of the moves in force, rising.
    done: Vec<usize>,
    /// The indexes of the moves that can be redone, the next one last.
    undone: Vec<usize>,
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
        Game::set_up(rules.id(), &starting_board(rules), "The game begins", started)
    }

    /// A game whose first event, which can't be undone, sets up everything that is in play on `board`.
    pub fn set_up(system: &SystemId, board: &Board, label: &str, started: &str) -> Game {
        let heading =
            Heading { format: FORMAT, system: system.clone(), started: started.into(), copy: false };
        let mut game = Game::without_events(heading);
        let board = board.without_removed();
        let changes = board.changes_since(&game.board);
        game.push_move(Event { label: label.into(), changes, ..Event::default() }, board);
        game
    }

    /// A game that is not set up until its first event is added.
    pub(super) fn without_events(heading: Heading) -> Game {
        Game {
            heading,
            board: Rc::new(Board::empty()),
            events: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub fn title(&self) -> String {
        format!("{}{}", self.board.name(RowId::Game), if self.heading.copy { " (copy)" } else { "" })
    }

    pub fn board(&self) -> &Rc<Board> {
        &self.board
    }

    /// Every move, undo and redo, oldest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Every move, oldest first, with those that stand undone.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = LogEntry<'_>> {
        let moves = self.events.iter().enumerate().filter(|(_, event)| event.is_move());
        moves.map(|(index, event)| LogEntry {
            index,
            event,
            is_undone: self.done.binary_search(&index).is_err(),
        })
    }

    /// Each move in force, oldest first, with the board that it leaves.
    pub fn replay(&self) -> impl Iterator<Item = (&Event, Rc<Board>)> {
        self.done.iter().scan(Rc::new(Board::empty()), |board, index| {
            let event = &self.events[*index];
            *board = Rc::new(board.after(&event.changes).ok()?);
            Some((event, board.clone()))
        })
    }

    /// Makes a move as one event. A refused move changes nothing, and one with no effect is not recorded.
    pub fn play(&mut self, rules: &Rules, step: &Move) -> Result<(), MoveError> {
        let start = if step.replaces_latest() {
            let earlier = self.undoable().and_then(|latest| self.board.before(&latest.changes).ok());
            earlier.ok_or(MoveError::NoRollToChange)?
        } else {
            Board::clone(&self.board)
        };
        let mut pending = PendingMove::new(rules, start);
        let label = step.make(&mut pending)?;
        let (board, lines) = pending.finish(&self.board);
        let changes = board.changes_since(&self.board);
        if !changes.is_empty() || !lines.is_empty() {
            self.push_move(Event { label: label.into(), lines, changes, ..Event::default() }, board);
        }
        Ok(())
    }

    /// What [`Game::undo`] would take back. The first event, which sets the game up, stays.
    pub fn undoable(&self) -> Option<&Event> {
        self.next_undo().map(|index| &self.events[index])
    }

    /// What [`Game::redo`] would put back.
    pub fn redoable(&self) -> Option<&Event> {
        self.next_redo().map(|index| &self.events[index])
    }

    pub fn undo(&mut self) -> Result<(), UndoError> {
        let index = self.next_undo().ok_or(UndoError::NothingToUndo)?;
        Ok(self.append(Event { undo: Some(index as i32), ..Event::default() })?)
    }

    pub fn redo(&mut self) -> Result<(), UndoError> {
        let index = self.next_redo().ok_or(UndoError::NothingToRedo)?;
        Ok(self.append(Event { redo: Some(index as i32), ..Event::default() })?)
    }

    fn next_undo(&self) -> Option<usize> {
        self.done.last().copied().filter(|index| *index > 0)
    }

    fn next_redo(&self) -> Option<usize> {
        self.undone.last().copied()
    }

    /// Adds an event, unless it does not follow from the events so far.
    pub(super) fn append(&mut self, event: Event) -> Result<(), EventError> {
        match (event.undo, event.redo) {
            (None, None) => {
                let board = with_a_side(self.board.after(&event.changes)?)?;
                self.push_move(event, board);
            }
            (Some(target), None) => {
                let index = expect_target(target, self.next_undo())?;
                self.board = Rc::new(with_a_side(self.board.before(&self.events[index].changes)?)?);
                self.undone.extend(self.done.pop());
                self.events.push(event);
            }
            (None, Some(target)) => {
                let index = expect_target(target, self.next_redo())?;
                self.board = Rc::new(with_a_side(self.board.after(&self.events[index].changes)?)?);
                self.done.extend(self.undone.pop());
                self.events.push(event);
            }
            (Some(_), Some(_)) => return Err(EventError::WrongTarget),
        }
        Ok(())
    }

    /// Adds a move, and the board that it leads to.
    fn push_move(&mut self, event: Event, board: Board) {
        self.board = Rc::new(board);
        self.done.push(self.events.len());
        self.undone.clear();
        self.events.push(event);
    }
}

/// The index of the move that is next to be undone or redone, if the event's `target` is that one.
fn expect_target(target: i32, next: Option<usize>) -> Result<usize, EventError> {
    next.filter(|index| usize::try_from(target) == Ok(*index)).ok_or(EventError::WrongTarget)
}

fn with_a_side(board: Board) -> Result<Board, EventError> {
    if board.sides().is_empty() { Err(EventError::NoSides) } else { Ok(board) }
}
