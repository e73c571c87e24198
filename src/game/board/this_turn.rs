//! What a unit has done in this turn, and what was ticked when it last took each test.
//!
//! The game counts the turns that have ended, and what lasts a turn is stored with that count. So the end of a turn
//! rewrites no unit, and correcting the clock loses nothing. Where the sides take turns, each side's turn counts.

use super::ids::{RowId, UnitId, UnitOrSide};
use super::keys::TURNS_ENDED;
use super::row::stored_count;
use super::rows::Board;
use crate::data::Data;
use crate::rules::{Action, ActionIndex, OutcomeIndex, Rules, Var};

const RESULT: &str = "result";
const OPPOSED: &str = "opposed";
const ACTED: &str = "acted";
const SITUATION_PREFIX: &str = "last.";

/// How a test came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnResult {
    pub action: ActionIndex,
    pub outcome: OutcomeIndex,
    /// Which of the unit's tests in this turn it was, from 1. It tells two like results apart.
    pub number: usize,
}

impl Board {
    /// The result of its latest test in this turn.
    pub fn result_this_turn(&self, rules: &Rules, who: impl Into<UnitOrSide>) -> Option<TurnResult> {
        self.read_result(rules, self.row(who.into()).get(RESULT))
    }

    /// The latest test in this turn that an enemy took against it. The outcome's words and tone are the enemy's.
    pub fn opposed_this_turn(&self, rules: &Rules, unit: UnitId) -> Option<TurnResult> {
        self.read_result(rules, self.row(unit).get(OPPOSED))
    }

    pub fn has_acted(&self, who: impl Into<UnitOrSide>) -> bool {
        *self.row(who.into()).get(ACTED) == self.turn_stamp()
    }

    /// The inputs that the player set when it last took a test, with their values. Any that the rules can't read
    /// are left out.
    pub(in crate::game) fn last_situation<'a>(
        &self,
        who: UnitOrSide,
        action: &'a Action,
    ) -> Vec<(&'a Var, i32)> {
        let stored = self.row(who).get(&situation_key(action));
        let set = |input: &'a Var| Some((input, input.read(stored.get(input.id())).ok()?));
        action.inputs().iter().filter_map(set).collect()
    }

    pub(in crate::game) fn set_last_situation(
        &mut self,
        who: UnitOrSide,
        action: &Action,
        set: &[(&Var, i32)],
    ) {
        let mut stored = Data::Null;
        for (input, value) in set {
            stored.set(input.id(), input.data(*value));
        }
        self.set(who, &situation_key(action), stored);
    }

    pub(in crate::game) fn set_result(&mut self, who: UnitOrSide, action: &Action, outcome: OutcomeIndex) {
        self.store_result(who, RESULT, action, outcome);
    }

    pub(in crate::game) fn set_opposed(&mut self, unit: UnitId, action: &Action, outcome: OutcomeIndex) {
        self.store_result(unit.into(), OPPOSED, action, outcome);
    }

    pub(in crate::game) fn mark_acted(&mut self, who: UnitOrSide) {
        self.set(who, ACTED, self.turn_stamp());
    }

    pub(in crate::game) fn clear_acted(&mut self, who: UnitOrSide) {
        if self.has_acted(who) {
            self.set(who, ACTED, Data::Null);
        }
    }

    /// Lets every result lapse, and has everyone yet to act.
    pub(in crate::game) fn count_turn_ended(&mut self) {
        self.set(RowId::Game, TURNS_ENDED, stored_count(self.turns_ended() + 1));
    }

    /// Drops all that a row remembers of its tests: its results, that it has acted, and its last situations.
    pub(in crate::game) fn forget_tests(&mut self, row: RowId) {
        for key in [RESULT, OPPOSED, ACTED] {
            self.set(row, key, Data::Null);
        }
        self.clear(row, SITUATION_PREFIX);
    }

    fn turns_ended(&self) -> usize {
        self.row(RowId::Game).count(TURNS_ENDED).unwrap_or(0)
    }

    fn turn_stamp(&self) -> Data {
        stored_count(self.turns_ended())
    }

    fn store_result(&mut self, who: UnitOrSide, key: &str, action: &Action, outcome: OutcomeIndex) {
        let earlier = match self.row(who).get(key).items() {
            [stamp, Data::Number(number), ..] if *stamp == self.turn_stamp() => *number,
            _ => 0,
        };
        let number = Data::Number(earlier.saturating_add(1));
        let outcome = Data::from(&action.outcomes[outcome].def.id);
        self.set(who, key, Data::List(vec![self.turn_stamp(), number, action.id().into(), outcome]));
    }

    /// A stored result, unless it is an earlier turn's or the rules lack it.
    fn read_result(&self, rules: &Rules, stored: &Data) -> Option<TurnResult> {
        let [stamp, number, action, outcome] = stored.items() else { return None };
        let action = rules.action_index(action.text()).filter(|_| *stamp == self.turn_stamp())?;
        let outcome = rules.actions[action].outcomes.iter().find(|known| *known.def.id == *outcome.text())?;
        Some(TurnResult { action, outcome: outcome.index, number: number.number()?.try_into().ok()? })
    }
}

fn situation_key(action: &Action) -> String {
    format!("{SITUATION_PREFIX}{}", action.id())
}
