//! What the list of games says of a game.

use crate::data::Text;
use crate::game::Game;
use crate::rules::SystemId;

/// A game in brief.
#[derive(Clone, Debug, PartialEq)]
pub struct GameSummary {
    pub title: Text,
    pub system: SystemId,
    /// The day it began, as `2026-01-31`.
    pub started: Text,
    /// The names of its sides.
    pub sides: Vec<Text>,
    pub units: usize,
    pub turn: usize,
    pub is_scenario: bool,
    /// The time of its latest event, in milliseconds since 1970 began. Format 1 has no times.
    pub last_played: Option<u64>,
}

impl GameSummary {
    pub(super) fn of(game: &Game) -> GameSummary {
        let board = game.board();
        GameSummary {
            title: game.title().into(),
            system: game.heading.system.clone(),
            started: game.heading.started.clone(),
            sides: board.sides().iter().map(|side| board.name(*side).into()).collect(),
            units: board.units().len(),
            turn: board.turn(),
            is_scenario: board.is_scenario(),
            last_played: None,
        }
    }
}
