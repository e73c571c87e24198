//! A result that still offers a choice after the roll, stored beside its game so that a reload offers it again.
//!
//! It is no part of the save. It is ignored once the game has moved on, or if the rules now give another result.

use super::News;
use crate::data::{Data, Reader, Text, Words, Write};
use crate::game::{UnitForm, UnitId};
use crate::platform::saves::Save;
use crate::platform::{json, storage};
use crate::rules::{Action, Form, Progress, Reading, Rules, Thrown, resolve};
use crate::ui::workshop::form::Taken;

crate::records! {
    pub struct Stored {
        /// How many events the game had, this result's included.
        pub events: i32,
        pub action: Text,
        pub results: Vec<StoredResult>,
    }

    pub struct StoredResult {
        pub row: i32,
        pub enemy: Option<i32>,
        pub values: Data,
        /// Absent where only the outcome was recorded.
        pub dice: Option<Vec<StoredReading>>,
        pub outcome: Text,
        pub real: bool,
        pub drawn: Option<Words>,
    }

    pub struct StoredReading {
        pub number: i32,
        pub is_total: bool,
    }
}

fn key(save: &Save) -> String {
    format!("game.{}.choice", save.id)
}

pub fn has_choice(action: &Action, taken: &Taken) -> bool {
    Form::of(action).later_choices(&taken.values).next().is_some()
}

/// Stores the game's latest results, if any of them offers a choice.
pub fn keep(save: &Save, action: &Action, results: &[(UnitForm, Taken)]) {
    if results.iter().any(|(_, taken)| has_choice(action, taken)) {
        let stored = Stored {
            events: save.game.events().len() as i32,
            action: action.id().into(),
            results: results.iter().map(|(taker, taken)| write(action, taker, taken)).collect(),
        };
        storage::set(&key(save), &json::stringify(&stored.write()));
    }
}

/// The stored results, if they are still the game's latest.
pub(super) fn recall(save: &Save, rules: &Rules) -> Option<News> {
    let stored: Stored = Reader::all(&json::parse(&storage::get(&key(save))?).ok()?).ok()?;
    let index = rules.action_index(&stored.action)?.0;
    let results: Option<Vec<_>> =
        stored.results.iter().map(|result| read(save.game.board(), &rules.actions[index], result)).collect();
    (stored.events as usize == save.game.events().len()).then_some(News::Tested(index, results?))
}

fn write(action: &Action, taker: &UnitForm, taken: &Taken) -> StoredResult {
    let reading = |reading: &Reading| match *reading {
        Reading::Face(number) => StoredReading { number, is_total: false },
        Reading::Total(number) => StoredReading { number, is_total: true },
    };
    StoredResult {
        row: taker.who.number() as i32,
        enemy: taker.enemy.map(|enemy| enemy.number() as i32),
        values: taken.values.data(&action.vars),
        dice: match &taken.thrown {
            Thrown::Dice(readings) => Some(readings.iter().map(reading).collect()),
            Thrown::Outcome(_) => None,
        },
        outcome: action.outcomes[taken.resolution.outcome].def.id.clone(),
        real: taken.real,
        drawn: taken.drawn.clone().map(Words),
    }
}

fn read(board: &crate::game::Board, action: &Action, stored: &StoredResult) -> Option<(UnitForm, Taken)> {
    let mut values = action.defaults();
    values.read(&action.vars, &stored.values).ok()?;
    let outcome = action.outcomes.iter().find(|outcome| outcome.def.id == stored.outcome)?.index;
    let reading = |die: &StoredReading| if die.is_total { Reading::Total } else { Reading::Face }(die.number);
    let thrown = match &stored.dice {
        Some(dice) => Thrown::Dice(dice.iter().map(reading).collect()),
        None => Thrown::Outcome(outcome),
    };
    let Progress::Done(resolution) = resolve(action, &values, &thrown).ok()? else { return None };
    let enemy = stored.enemy.and_then(|enemy| UnitId::from_number(enemy as usize));
    let taker = UnitForm {
        who: board.unit_or_side(stored.row as usize)?,
        values: values.clone(),
        enemy,
        friends: Default::default(),
    };
    let drawn = stored.drawn.clone().map(|cards| cards.0);
    (resolution.outcome == outcome)
        .then_some((taker, Taken { values, thrown, resolution: *resolution, real: stored.real, drawn }))
}
