//! What the list of games says of a game. It is stored beside the game, so that the list need replay none.

use super::piece::Checksum;
use crate::data::{Reader, Text, Write};
use crate::game::{Event, EventId, Game};
use crate::rules::SystemId;
use crate::store::environment::Environment;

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
    pub battle: usize,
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
            battle: board.battle(),
            turn: board.turn(),
            is_scenario: board.is_scenario(),
            last_played: game.events().last().and_then(Event::time).map(|seconds| u64::from(seconds) * 1000),
        }
    }
}

/// A summary, and what was stored of the game when it was written.
pub struct StoredSummary {
    pub game: GameSummary,
    pub latest: EventId,
    pub checksum: Checksum,
}

crate::records! {
    /// A [`StoredSummary`] as JSON has it.
    pub struct SummaryRecord {
        pub title: Text,
        pub system: SystemId,
        pub started: Text,
        pub sides: Vec<Text>,
        pub units: i64,
        pub battle: i64,
        pub turn: i64,
        pub scenario: bool,
        pub played: Option<i64>,
        pub latest: EventId,
        pub checksum: i64,
    }
}

impl StoredSummary {
    pub fn of(game: &Game, checksum: Checksum) -> StoredSummary {
        let latest = game.events().last().map_or(EventId::FIRST, |event| event.id);
        StoredSummary { game: GameSummary::of(game), latest, checksum }
    }

    /// A summary that can't be read is as good as none, since the game itself has it all.
    pub fn parse(environment: &dyn Environment, text: &str) -> Option<StoredSummary> {
        let record: SummaryRecord = Reader::all(&environment.parse_json(text)?).ok()?;
        let game = GameSummary {
            title: record.title,
            system: record.system,
            started: record.started,
            sides: record.sides,
            units: record.units.try_into().ok()?,
            battle: record.battle.try_into().ok()?,
            turn: record.turn.try_into().ok()?,
            is_scenario: record.scenario,
            last_played: record.played.map(u64::try_from).transpose().ok()?,
        };
        Some(StoredSummary {
            game,
            latest: record.latest,
            checksum: Checksum(record.checksum.try_into().ok()?),
        })
    }

    pub fn print(&self, environment: &dyn Environment) -> String {
        let game = self.game.clone();
        let record = SummaryRecord {
            title: game.title,
            system: game.system,
            started: game.started,
            sides: game.sides,
            units: game.units as i64,
            battle: game.battle as i64,
            turn: game.turn as i64,
            scenario: game.is_scenario,
            played: game.last_played.map(|time| time as i64),
            latest: self.latest,
            checksum: self.checksum.0.into(),
        };
        environment.print_json(&record.write().without_blanks())
    }
}
