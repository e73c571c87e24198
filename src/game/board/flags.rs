//! The flags of tests that are due, and the marks of those that are taken once a turn.

use super::fields::read_stored;
use super::ids::{RowId, UnitOrSide};
use super::keys;
use super::rows::Board;
use crate::data::{Data, Text};
use crate::rules::{Action, ActionIndex, Rules, Var};

/// A test that a unit or a side still has to take.
#[derive(Clone, Debug, PartialEq)]
pub struct DueTest {
    pub action: ActionIndex,
    /// The occasion for it, in words.
    pub why: Text,
}

/// What is stored of a test that is due.
#[derive(Clone, Debug, PartialEq)]
pub struct Flag {
    why: Text,
    /// The inputs that the occasion settles, by id.
    inputs: Data,
    /// The change on its own row that raised it, if nothing else did.
    pub cause: Option<Cause>,
}

/// A change that set off a trigger.
#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    /// The id of the trigger.
    pub trigger: Text,
    /// What the trigger watches rose from this number.
    pub from: i32,
}

impl Flag {
    /// A flag whose occasion settles these inputs at these values.
    pub fn new<'a>(why: &str, settled: impl IntoIterator<Item = (&'a Var, i32)>) -> Flag {
        let mut inputs = Data::Null;
        for (var, value) in settled {
            inputs.set(var.id(), var.data(value));
        }
        Flag { why: why.into(), inputs, cause: None }
    }

    /// The value of an input, if the occasion settles it.
    pub fn settled(&self, input: &Var) -> Option<i32> {
        let stored = self.inputs.get(input.id());
        (!stored.is_null()).then(|| read_stored(input, stored))
    }

    fn read(stored: &Data) -> Flag {
        let cause = stored.get("cause").entries().first().and_then(|(trigger, from)| {
            Some(Cause { trigger: trigger.clone(), from: from.number()?.try_into().ok()? })
        });
        Flag { why: stored.get("why").text().into(), inputs: stored.get("with").clone(), cause }
    }

    fn write(self) -> Data {
        let cause =
            self.cause.map_or(Data::Null, |cause| Data::Table(vec![(cause.trigger, cause.from.into())]));
        Data::table(vec![("why", Data::Text(self.why)), ("with", self.inputs), ("cause", cause)])
    }
}

impl Board {
    /// The tests that it has to take. A flag for an action that the rules lack stays stored, and is left out.
    pub fn due_tests(&self, rules: &Rules, who: impl Into<UnitOrSide>) -> Vec<DueTest> {
        let flags = self.row(who.into()).under(keys::FLAG_PREFIX);
        let due =
            |(id, stored)| Some(DueTest { action: rules.action_index(id)?, why: Flag::read(stored).why });
        flags.filter_map(due).collect()
    }

    pub fn is_due(&self, who: impl Into<UnitOrSide>, action: &Action) -> bool {
        self.row(who.into()).has(&keys::flag(action))
    }

    /// Whether it has taken this once-a-turn action already.
    pub fn has_taken(&self, who: impl Into<UnitOrSide>, action: &Action) -> bool {
        self.row(who.into()).has(&keys::taken(action))
    }

    pub(in crate::game) fn flag(&self, who: UnitOrSide, action: &Action) -> Option<Flag> {
        let stored = self.row(who).get(&keys::flag(action));
        (!stored.is_null()).then(|| Flag::read(stored))
    }

    pub(in crate::game) fn set_flag(&mut self, who: UnitOrSide, action: &Action, flag: Flag) {
        self.set(who, &keys::flag(action), flag.write());
    }

    pub(in crate::game) fn clear_flag(&mut self, who: UnitOrSide, action: &Action) {
        self.set(who, &keys::flag(action), Data::Null);
    }

    pub(in crate::game) fn clear_flags(&mut self, row: impl Into<RowId>) {
        self.clear(row, keys::FLAG_PREFIX);
    }

    pub(in crate::game) fn mark_taken(&mut self, who: UnitOrSide, action: &Action) {
        self.set(who, &keys::taken(action), true.into());
    }

    /// Lets it take every once-a-turn action again.
    pub(in crate::game) fn clear_taken(&mut self, row: RowId) {
        self.clear(row, keys::TAKEN_PREFIX);
    }
}
