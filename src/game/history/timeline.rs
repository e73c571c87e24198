//! A game's events in order, which of its moves are in force, and the board that they leave.

use std::rc::Rc;

use rpds::Vector;

use super::endings::Ending;
use super::event::{Event, EventError};
use super::spell::Spell;
use super::stacks::Stacks;
use super::weave::{Weave, WeaveRecord};
use crate::data::Text;
use crate::game::board::{Board, Change, EventId};
use crate::game::moves::MissedEnding;

/// Events that have been applied to a board.
///
/// An event that has seen all the others is applied as it comes, and must fit the board exactly. For any other, and for
/// an undo that reaches under other events, the board is made again by a [`Weave`]. Both ways give the same board.
#[derive(Clone, Debug)]
pub struct Timeline {
    board: Rc<Board>,
    events: Vector<Event>,
    /// The events that no other has seen.
    latest: Vec<EventId>,
    stacks: Stacks,
    weave: Rc<WeaveRecord>,
    /// How many of the events, from the first, can be taken back only by a weave.
    woven: usize,
    missed: Vec<MissedEnding>,
}

/// Events that do not make a game. The timeline has those before the fault.
pub struct Broken {
    pub cause: EventError,
    pub so_far: Timeline,
}

impl Timeline {
    pub fn new() -> Timeline {
        Timeline {
            board: Rc::new(Board::empty()),
            events: Vector::new(),
            latest: Vec::new(),
            stacks: Stacks::default(),
            weave: Rc::default(),
            woven: 0,
            missed: Vec::new(),
        }
    }

    /// Of events in their one order.
    pub fn of(events: Vec<Event>) -> Result<Timeline, Box<Broken>> {
        let mut timeline = Timeline::new();
        let mut events = events.into_iter();
        while let Some(event) = events.next() {
            let added = if timeline.is_straight(&event) {
                timeline.apply(event)
            } else {
                timeline.weave_in([event].into_iter().chain(&mut events).collect())
            };
            if let Err(cause) = added {
                return Err(Box::new(Broken { cause, so_far: timeline }));
            }
        }
        Ok(timeline)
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

    pub fn weave(&self) -> &WeaveRecord {
        &self.weave
    }

    pub fn is_woven(&self) -> bool {
        self.woven > 0
    }

    pub fn missed(&self) -> &[MissedEnding] {
        &self.missed
    }

    /// The indexes of the moves in force, the latest first.
    pub fn in_force(&self) -> impl Iterator<Item = usize> {
        self.stacks.in_force()
    }

    /// An ending can't be undone once another phone has played on from it.
    pub fn next_undo(&self, device: Option<&Text>) -> Option<&Event> {
        let index = self.stacks.next_undo(&self.events, device)?;
        let plays_on = |later: usize| {
            !self.events[later].is_upkeep()
                && (later >= self.weave.sight.len() || self.weave.sight.saw(later, index))
        };
        let is_built_on = || self.in_force().take_while(|later| *later != index).any(plays_on);
        Some(&self.events[index]).filter(|event| !(event.is_ending_for_all() && is_built_on()))
    }

    /// A move can't be redone once another phone has changed its values, or moved the game on.
    pub fn next_redo(&self, device: Option<&Text>) -> Option<&Event> {
        let event = &self.events[self.stacks.next_redo(&self.events, device)?];
        let is_same_phase = event.stamp.as_ref().is_none_or(|stamp| stamp.moment == self.board.moment());
        (is_same_phase && self.board.fits(&event.changes)).then_some(event)
    }

    /// The board as it would be without a phone's latest move.
    pub fn board_before_latest(&self, device: Option<&Text>) -> Option<Board> {
        let mut board = Board::clone(&self.board);
        board.apply_what_fits(&reversed(self.next_undo(device)?));
        Some(board)
    }

    /// Adds a move that has seen every event, and the board that it leads to.
    pub fn push_move(&mut self, event: Event, board: Board) {
        self.board = Rc::new(board);
        self.push(event, None);
    }

    /// Adds an undo or a redo that has seen every event. One that is refused changes nothing.
    pub fn append(&mut self, event: Event) -> Result<(), EventError> {
        if self.is_straight(&event) { self.apply(event) } else { self.weave_in(vec![event]) }
    }

    /// Whether an event can be applied to the board as it stands.
    fn is_straight(&self, event: &Event) -> bool {
        let Some(target) = event.undo else { return event.after == self.latest };
        let is_on_top = |index: usize| index >= self.woven && self.events[index].id == target;
        // An undo of anything else in a game that one phone has played alone is damage, which `apply` reports.
        let is_under_others = || self.next_undo(event.device()).is_some_and(|own| own.id == target);
        event.after == self.latest
            && (self.in_force().next().is_some_and(is_on_top) || self.woven == 0 && !is_under_others())
    }

    fn apply(&mut self, event: Event) -> Result<(), EventError> {
        let named =
            |index: Option<usize>, id| index.filter(|index| *index > 0 && self.events[*index].id == id);
        let (target, changes) = match (event.undo, event.redo) {
            (None, None) => {
                Rc::make_mut(&mut self.board).begin_event(event.id);
                // The first event may set up rows that another game made.
                if !self.events.is_empty() && !self.board.would_name(&event.changes) {
                    return Err(EventError::Mismatch);
                }
                (None, &event.changes)
            }
            (Some(id), None) => {
                let index = named(self.in_force().next(), id).ok_or(EventError::WrongTarget)?;
                (Some(index), &reversed(&self.events[index]))
            }
            (None, Some(id)) => {
                let own = self.stacks.next_redo(&self.events, event.device());
                let index = named(own, id).or(named(self.stacks.next_redo(&self.events, None), id));
                (index, &self.events[index.ok_or(EventError::WrongTarget)?].changes.clone())
            }
            (Some(_), Some(_)) => return Err(EventError::WrongTarget),
        };
        self.change_board(changes)?;
        self.push(event, target);
        Ok(())
    }

    /// Changes the board in place, since a copy for each event would make a long game slow to open.
    fn change_board(&mut self, changes: &[Change]) -> Result<(), EventError> {
        if !self.board.fits(changes) {
            return Err(EventError::Mismatch);
        }
        let earlier = changes.iter().any(Change::rearranges).then(|| self.board.clone());
        Rc::make_mut(&mut self.board).apply(changes);
        if self.board.sides().is_empty() {
            self.board = earlier.unwrap_or_else(|| self.board.clone());
            return Err(EventError::NoSides);
        }
        Ok(())
    }

    fn weave_in(&mut self, more: Vec<Event>) -> Result<(), EventError> {
        let (board, weave, missed) = Weave::new(self.events.iter().chain(&more).collect())?.finish();
        if board.sides().is_empty() {
            return Err(EventError::NoSides);
        }
        for event in more {
            let target = event.undo.or(event.redo).and_then(|id| weave.sight.index_of(id));
            self.push(event, target);
        }
        (self.board, self.weave, self.missed) = (Rc::new(board), Rc::new(weave), missed);
        self.woven = self.events.len();
        Ok(())
    }

    fn push(&mut self, event: Event, target: Option<usize>) {
        let index = self.events.len();
        let spell =
            Spell { begun_by: index, of_move: target.unwrap_or(index), undone_by: None, outlasted: None };
        let made = target.map_or(&event, |index| &self.events[index]);
        if let Some(ending) = Ending::of(made, spell).filter(|_| !self.missed.is_empty()) {
            ending.strike_off(&mut self.missed);
            self.woven = self.events.len() + 1;
        }
        self.stacks.note(&self.events, &event, target);
        self.latest.retain(|id| !event.after.contains(id));
        self.latest.push(event.id);
        self.events.push_back_mut(event);
    }
}

fn reversed(event: &Event) -> Vec<Change> {
    event.changes.iter().map(Change::reversed).collect()
}
