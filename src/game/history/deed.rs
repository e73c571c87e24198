//! What kind of move an event was, where that matters after it is made.

use crate::data::{Data, Read, Reader, Text, Write};
use crate::game::board::RowKey;
use crate::game::form::FinishedTest;
use crate::game::moves::{MissedEnding, Move};
use crate::rules::Rules;

/// The kinds of move that can't be told from their changes alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Deed {
    Test(TakenTest),
    /// It ended the phase of its [`Moment`](crate::game::Moment).
    EndOfPhase,
    EndOfBattle,
    /// It ran an ending for those who had missed it.
    CatchUp(MissedEnding),
    /// It gave the players' word on a conflict.
    Settlement,
    /// The app made it, and not a player.
    Upkeep,
    /// A player recorded something that happened on the table.
    #[default]
    Change,
    /// A player put a value or the turn right.
    Correction,
}

crate::records! {
    /// Whose test of which action an event was.
    #[derive(Clone, Debug, PartialEq)]
    pub struct TakenTest {
        /// The id of the action.
        pub action: Text,
        /// The units or sides that took it.
        pub takers: Vec<RowKey>,
        /// The units that it was taken against.
        pub enemies: Vec<RowKey>,
        /// Whether it replaces the move before it: the same test, before a choice made after the roll.
        pub is_revision: bool,
    }
}

impl Deed {
    pub(super) fn of(rules: &Rules, step: &Move) -> Option<Deed> {
        match step {
            Move::TakeTest(test) => Some(Deed::Test(TakenTest::of(rules, test))),
            Move::Advance(_) => Some(Deed::EndOfPhase),
            Move::NextBattle => Some(Deed::EndOfBattle),
            Move::CatchUp(missed, _) => Some(Deed::CatchUp(missed.clone())),
            Move::Settle(_) => Some(Deed::Settlement),
            Move::Change { .. } => Some(Deed::Change),
            Move::Correct { .. } | Move::SetClock(_) => Some(Deed::Correction),
            _ => None,
        }
    }
}

impl TakenTest {
    fn of(rules: &Rules, test: &FinishedTest) -> TakenTest {
        let forms = || test.results.iter().map(|(form, _)| form);
        TakenTest {
            action: rules.actions[test.action].id().into(),
            takers: forms().map(|form| form.who.into()).collect(),
            enemies: forms().filter_map(|form| form.enemy).map(RowKey::from).collect(),
            is_revision: test.revised,
        }
    }
}

impl Read for Deed {
    fn read(&mut self, data: &Data, reader: &mut Reader) {
        match data.text() {
            "end" => *self = Deed::EndOfPhase,
            "change" => *self = Deed::Change,
            "correction" => *self = Deed::Correction,
            "battle" => *self = Deed::EndOfBattle,
            "settlement" => *self = Deed::Settlement,
            "upkeep" => *self = Deed::Upkeep,
            _ if !data.get("rows").is_null() => {
                let mut missed = MissedEnding::default();
                missed.read(data, reader);
                *self = Deed::CatchUp(missed);
            }
            _ => {
                let mut test = TakenTest::default();
                test.read(data, reader);
                *self = Deed::Test(test);
            }
        }
    }
}

impl Write for Deed {
    fn write(&self) -> Data {
        match self {
            Deed::Test(test) => test.write().without_blanks(),
            Deed::EndOfPhase => "end".into(),
            Deed::EndOfBattle => "battle".into(),
            Deed::CatchUp(missed) => missed.write().without_blanks(),
            Deed::Settlement => "settlement".into(),
            Deed::Upkeep => "upkeep".into(),
            Deed::Change => "change".into(),
            Deed::Correction => "correction".into(),
        }
    }
}
