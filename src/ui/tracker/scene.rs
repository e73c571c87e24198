//! What the parts of a game's page are drawn from.

use std::rc::Rc;

use yew::prelude::*;

use super::message::Message;
use crate::game::{Board, Clock, Move, RowKey, SideId, UnitOrSide};
use crate::platform::screen;
use crate::rules::Rules;
use crate::ui::components::{button, primary_button};
use crate::ui::events::send;

/// The game as it stands, and the way to its [`Tracker`](super::state::Tracker).
#[derive(Clone)]
pub struct Scene {
    pub rules: Rc<Rules>,
    pub board: Rc<Board>,
    /// The rows that are in conflict. They change only with the board.
    pub disputed: Rc<Vec<RowKey>>,
    /// The side on show.
    pub side: SideId,
    pub on_message: Callback<Message>,
}

/// A board that has changed is a new one, so the two need not be compared unit by unit.
impl PartialEq for Scene {
    fn eq(&self, other: &Scene) -> bool {
        Rc::ptr_eq(&self.board, &other.board)
            && self.rules == other.rules
            && self.side == other.side
            && self.on_message == other.on_message
    }
}

impl Scene {
    /// A moment in the battle, for showing.
    pub fn shown_clock(&self, clock: Clock) -> String {
        self.board.isolate_names(&self.board.clock_text(&self.rules, clock))
    }

    pub fn is_disputed(&self, who: UnitOrSide) -> bool {
        self.disputed.contains(&who.into())
    }

    /// What the rules say of the phase that the game is in, if anything.
    pub fn phase_reminder(&self) -> Option<&str> {
        self.board.phase(&self.rules).map(|phase| &*phase.def.text).filter(|text| !text.is_empty())
    }

    /// A plain button that sends this message.
    pub fn button(&self, label: &str, message: Message) -> Html {
        button(label, self.send(message))
    }

    /// The button that closes a panel, where that is the likeliest tap.
    pub fn done_button(&self) -> Html {
        primary_button("Done", self.send(Message::Close))
    }

    /// A click handler that sends this message.
    pub fn send(&self, message: Message) -> Callback<MouseEvent> {
        send(&self.on_message, message)
    }

    /// A click handler that makes this move.
    pub fn play(&self, step: Move) -> Callback<MouseEvent> {
        self.send(Message::Play(step))
    }

    /// A callback that makes a move of what it is given.
    pub fn play_with<T: 'static>(&self, step: impl Fn(T) -> Move + 'static) -> Callback<T> {
        self.on_message.reform(move |value| Message::Play(step(value)))
    }
}

/// How much the window has room for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// One side, with any panel over it.
    Narrow,
    /// Two sides, with any panel beside them.
    Wide,
}

impl Screen {
    /// The least width of a wide screen, in `em`. A tablet on its side has it, and a phone on its side does not.
    const WIDE: u32 = 60;

    pub fn now() -> Screen {
        if screen::is_at_least(Screen::WIDE) { Screen::Wide } else { Screen::Narrow }
    }

    pub fn sides_at_once(self) -> usize {
        match self {
            Screen::Narrow => 1,
            Screen::Wide => 2,
        }
    }
}

/// For a component that needs nothing else.
#[derive(PartialEq, Properties)]
pub struct SceneProps {
    pub scene: Scene,
}
