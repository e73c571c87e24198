//! A game's events in order, which of its moves are in force, and the board that they leave.

use std::rc::Rc;

use rpds::{RedBlackTreeSet, Vector};

use super::event::{Event, EventError};
use crate::game::board::{Board, Change, EventId};

/// Events that have been applied to a board, one after another.
///
/// While each has seen the one before it, each must fit the board exactly. Once two writers have acted without
/// seeing each other, the later event's values stand, and an undo restores only those that are as its move left them.
#[derive(Clone, Debug)]
pub struct Timeline {
    board: Rc<Board>,
    events: Vector<Event>,
    /// The indexes of the moves in force.
    done: RedBlackTreeSet<usize>,
    /// The indexes of the moves that can be redone, the next one last.
    undone: Vec<usize>,
    /// The events that no other has seen.
    latest: Vec<EventId>,
    has_forked: bool,
    clashes: usize,
}

impl Timeline {
    pub fn new() -> Timeline {
        Timeline {
            board: Rc::new(Board::empty()),
            events: Vector::new(),
            done: RedBlackTreeSet::new(),
            undone: Vec::new(),
            latest: Vec::new(),
            has_forked: false,
            clashes: 0,
        }
    }

    pub fn board(&self) -> &Rc<Board> {
        &self.board
    }

    pub fn events(&self) -> &Vector<Event> {
        &self.events
    }

    pub fn latest(&self) -> &[EventId] {
        &self.latest
    }

    pub fn clashes(&self) -> usize {
        self.clashes
    }

    pub fn is_in_force(&self, index: usize) -> bool {
        self.done.contains(&index)
    }

    /// The moves in force, oldest first.
    pub fn in_force(&self) -> impl Iterator<Item = &Event> {
        self.done.iter().map(|index| &self.events[*index])
    }

    pub fn next_undo(&self) -> Option<&Event> {
        self.done.last().filter(|index| **index > 0).map(|index| &self.events[*index])
    }

    pub fn next_redo(&self) -> Option<&Event> {
        self.undone.last().map(|index| &self.events[*index])
    }

    /// The board as it would be without the latest move in force.
    pub fn board_before_latest(&self) -> Option<Board> {
        let mut board = Board::clone(&self.board);
        board.apply_what_fits(&reversed(self.next_undo()?));
        Some(board)
    }

    /// Adds a move that has seen every event, and the board that it leads to.
    pub fn push_move(&mut self, event: Event, board: Board) {
        self.board = Rc::new(board);
        self.begin_move();
        self.push(event);
    }

    /// Adds an event that comes after all those that it has seen. One that is refused changes nothing.
    pub fn append(&mut self, event: Event) -> Result<(), EventError> {
        self.has_forked |= event.after != self.latest;
        match (event.undo, event.redo) {
            (None, None) => self.make(&event)?,
            (Some(target), None) => self.undo(target)?,
            (None, Some(target)) => self.redo(target)?,
            (Some(_), Some(_)) => return Err(EventError::WrongTarget),
        }
        self.push(event);
        Ok(())
    }

    fn make(&mut self, event: &Event) -> Result<(), EventError> {
        Rc::make_mut(&mut self.board).begin_event(event.id);
        // The first event may set up rows that another game made.
        if !self.events.is_empty() && !self.has_forked && !self.board.would_name(&event.changes) {
            return Err(EventError::Mismatch);
        }
        self.change_board(&event.changes, Board::apply)?;
        self.begin_move();
        Ok(())
    }

    fn undo(&mut self, target: EventId) -> Result<(), EventError> {
        let index = self.index_of(target, self.done.last().copied())?;
        if self.is_in_force(index) {
            self.change_board(&reversed(&self.events[index]), Board::apply_what_fits)?;
            self.done.remove_mut(&index);
            self.undone.push(index);
        }
        Ok(())
    }

    fn redo(&mut self, target: EventId) -> Result<(), EventError> {
        let index = self.index_of(target, self.undone.last().copied())?;
        if !self.is_in_force(index) {
            self.change_board(&self.events[index].changes.clone(), Board::apply)?;
            self.done.insert_mut(index);
            self.undone.retain(|undone| *undone != index);
        }
        Ok(())
    }

    /// The index of a move to undo or redo. Until the events fork, it can only be the `expected` one.
    fn index_of(&self, target: EventId, expected: Option<usize>) -> Result<usize, EventError> {
        let is_target = |event: &Event| event.id == target && event.is_move();
        let found = match expected.filter(|index| is_target(&self.events[*index])) {
            None if self.has_forked => self.events.iter().rposition(is_target),
            expected => expected,
        };
        found.filter(|index| *index > 0).ok_or(EventError::WrongTarget)
    }

    /// Changes the board in place, since a copy for each event would make a long game slow to open.
    fn change_board(
        &mut self,
        changes: &[Change],
        apply: fn(&mut Board, &[Change]),
    ) -> Result<(), EventError> {
        if !self.board.fits(changes) {
            self.note_clash(EventError::Mismatch)?;
        }
        let earlier = changes.iter().any(Change::rearranges).then(|| self.board.clone());
        apply(Rc::make_mut(&mut self.board), changes);
        if self.board.sides().is_empty() {
            self.board = earlier.ok_or(EventError::NoSides)?;
            self.note_clash(EventError::NoSides)?;
        }
        Ok(())
    }

    /// An event that does not fit is damaged, unless the events have forked.
    fn note_clash(&mut self, damage: EventError) -> Result<(), EventError> {
        if !self.has_forked {
            return Err(damage);
        }
        self.clashes += 1;
        Ok(())
    }

    fn begin_move(&mut self) {
        self.done.insert_mut(self.events.len());
        self.undone.clear();
    }

    fn push(&mut self, event: Event) {
        self.latest.retain(|id| !event.after.contains(id));
        self.latest.push(event.id);
        self.events.push_back_mut(event);
    }
}

fn reversed(event: &Event) -> Vec<Change> {
    event.changes.iter().map(Change::reversed).collect()
}
