//! A result that still offers a choice after the roll, kept beside its game so that a reload offers it again.
//!
//! It is no part of the save. It is ignored once the game has moved on, or if the rules now give another result.

use std::rc::Rc;

use super::piece::PieceName;
use super::save::Save;
use super::saved_games::Games;
use crate::data::{Data, Reader, Text, Words, Write};
use crate::game::{EventId, Game, GameTest, Party, RowKey, UnitId, UnitOrSide};
use crate::play::{DiceBy, TestResult};
use crate::rules::{Action, Reading, Rules, Thrown};
use crate::store::keys;
use crate::store::storage::{Batch, Kept};

crate::records! {
    /// A game's latest test, while one of its results offers a choice.
    #[derive(Clone, Debug, PartialEq)]
    pub struct OpenChoice {
        /// The test's event.
        pub event: Option<EventId>,
        /// In place of that in format 1: how many events the game had, the test's included.
        pub events: Option<i32>,
        /// The id of its action.
        pub action: Text,
        pub results: Vec<RecordedResult>,
    }

    /// One unit's or side's result, by ids, so that it can be worked out again.
    #[derive(Clone, Debug, PartialEq)]
    pub struct RecordedResult {
        /// The unit or side that took the test.
        pub row: RowKey,
        /// The unit that it was taken against.
        pub enemy: Option<RowKey>,
        pub values: Data,
        /// Absent where only the outcome was recorded.
        pub dice: Option<Vec<RecordedReading>>,
        pub outcome: Text,
        /// Whether the player threw real dice.
        pub real: bool,
        /// The cards that were out of the deck after it, if it drew one.
        pub drawn: Option<Words>,
    }

    /// One die's face, or a throw's total.
    #[derive(Clone, Debug, PartialEq)]
    pub struct RecordedReading {
        pub number: i32,
        pub is_total: bool,
    }
}

impl OpenChoice {
    fn is_latest_in(&self, game: &Game) -> bool {
        match self.events {
            Some(count) => usize::try_from(count) == Ok(game.events().len()),
            None => self.event == game.events().last().map(|event| event.id),
        }
    }
}

impl RecordedResult {
    fn new(
        action: &Action,
        result: &TestResult,
        taken_by: UnitOrSide,
        enemy: Option<UnitId>,
        drawn: Option<Vec<Text>>,
    ) -> RecordedResult {
        let recorded = |reading: &Reading| match *reading {
            Reading::Face(number) => RecordedReading { number, is_total: false },
            Reading::Total(number) => RecordedReading { number, is_total: true },
        };
        RecordedResult {
            row: taken_by.into(),
            enemy: enemy.map(RowKey::from),
            values: result.values.data(&action.vars),
            dice: match &result.thrown {
                Thrown::Dice(readings) => Some(readings.iter().map(recorded).collect()),
                Thrown::Outcome(_) => None,
            },
            outcome: result.outcome(action).def.id.clone(),
            real: result.dice_by == DiceBy::Player,
            drawn: drawn.map(Words),
        }
    }

    /// The result again, for the entrant at this place, unless the action no longer gives its outcome.
    fn result(&self, action: &Action, entrant: usize) -> Option<TestResult> {
        let mut values = action.defaults();
        values.read(&action.vars, &self.values).ok()?;
        let outcome = action.outcomes.iter().find(|outcome| outcome.def.id == self.outcome)?.index;
        let reading = |die: &RecordedReading| {
            if die.is_total { Reading::Total(die.number) } else { Reading::Face(die.number) }
        };
        let thrown = match &self.dice {
            Some(dice) => Thrown::Dice(dice.iter().map(reading).collect()),
            None => Thrown::Outcome(outcome),
        };
        let dice_by = if self.real { DiceBy::Player } else { DiceBy::App };
        let result = TestResult::of(action, entrant, values, thrown, dice_by).ok()?;
        (result.resolution.outcome == outcome).then_some(result)
    }
}

impl Games<'_> {
    /// Keeps the test that is the game's latest event, if any of its results offers a choice or lacks an enemy.
    pub fn keep_choice(&self, save: &Save, test: &GameTest) -> Kept {
        let (action, results) = (test.test().action(), test.test().results());
        let has_choice = results.iter().any(|result| result.later_choices(action).next().is_some());
        if !has_choice && test.results_lacking_enemy(save.game.board()).is_empty() {
            return Kept::Saved;
        }
        let drawn = test.finished().drawn;
        let recorded = results.iter().map(|result| {
            let party = test.party_of(result);
            RecordedResult::new(action, result, party.who, party.enemy, drawn.clone())
        });
        let choice = OpenChoice {
            event: save.game.events().last().map(|event| event.id),
            events: None,
            action: action.id().into(),
            results: recorded.collect(),
        };
        let mut batch = Batch::default();
        batch.set(
            &keys::game_choice(save.id().as_str()),
            self.records.environment.print_json(&choice.write()),
        );
        batch.depend_on(&PieceName::Summary.key(save.id()));
        self.records.storage.write(batch)
    }

    /// The kept test, if it can be read, is still the game's latest event, and comes out the same under these rules.
    pub fn open_choice(&self, save: &Save, rules: &Rc<Rules>) -> Option<GameTest> {
        let text = self.records.storage.get(&keys::game_choice(save.id().as_str()))?;
        let choice: OpenChoice = Reader::all(&self.records.environment.parse_json(&text)?).ok()?;
        if !choice.is_latest_in(&save.game) {
            return None;
        }
        let (board, action) = (save.game.board(), rules.action(&choice.action).ok()?);
        let on_board = |row| board.unit_or_side(row);
        let results = choice.results.iter().enumerate().map(|(entrant, recorded)| {
            let enemy = recorded.enemy.and_then(on_board).and_then(UnitOrSide::unit);
            Some((Party::new(on_board(recorded.row)?, enemy), recorded.result(action, entrant)?))
        });
        GameTest::taken(board, rules, action.index, results.collect::<Option<_>>()?)
    }
}
