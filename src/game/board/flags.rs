//! The flags of tests that are due, and the marks of those that are taken once a turn.

use super::cause::Cause;
use super::changes::Change;
use super::ids::{RowId, UnitOrSide};
use super::keys;
use super::rows::Board;
use crate::data::{Data, Text};
use crate::rules::{Action, ActionIndex, Rules};

/// The key, in a flag, of the causes after its first.
const LATER: &str = "later";

/// A test that a unit or a side still has to take.
#[derive(Clone, Debug, PartialEq)]
pub struct DueTest {
    pub action: ActionIndex,
    /// Every occasion for it in words, the next one first: "Dismasted; A friend is killed ×2".
    pub why: Text,
    /// How often it must be taken: once for each occasion, or just once if it is taken once a turn.
    pub times: usize,
}

impl Board {
    /// The tests that it has to take. A flag for an action that the rules lack stays stored, and is left out.
    pub fn due_tests(&self, rules: &Rules, who: impl Into<UnitOrSide>) -> Vec<DueTest> {
        let who = who.into();
        let flagged = self.row(who).under(keys::FLAG_PREFIX).filter_map(|(id, _)| rules.action_index(id));
        let due = |index: ActionIndex| {
            let action = &rules.actions[index];
            let causes = self.causes(who, action);
            let times = if action.def.once_a_turn { 1 } else { causes.len() };
            DueTest { action: index, why: in_words(&causes).into(), times }
        };
        flagged.map(due).collect()
    }

    pub fn is_due(&self, who: impl Into<UnitOrSide>, action: &Action) -> bool {
        self.row(who.into()).has(&keys::flag(action))
    }

    /// Whether it has taken this once-a-turn action already.
    pub fn has_taken(&self, who: impl Into<UnitOrSide>, action: &Action) -> bool {
        self.row(who.into()).has(&keys::taken(action))
    }

    /// The causes of its flag for an action, oldest first. There are none if the test is not due.
    pub(in crate::game) fn causes(&self, who: UnitOrSide, action: &Action) -> Vec<Cause> {
        let stored = stored_causes(self.row(who).get(&keys::flag(action)));
        stored.iter().map(|stored| Cause::read(stored, self, who)).collect()
    }

    fn set_causes(&mut self, who: UnitOrSide, action: &Action, causes: &[Cause]) {
        self.set(who, &keys::flag(action), flag_of(causes.iter().map(|cause| cause.write(who)).collect()));
    }

    /// Flags a test. A cause that repeats an earlier one takes its place, and dates from when that did.
    pub(in crate::game) fn add_cause(&mut self, who: UnitOrSide, action: &Action, mut cause: Cause) {
        let mut causes = self.causes(who, action);
        match causes.iter_mut().find(|earlier| cause.repeats(earlier)) {
            Some(earlier) => {
                cause.origin = earlier.origin.take();
                *earlier = cause;
            }
            None => causes.push(cause),
        }
        self.set_causes(who, action, &causes);
    }

    /// Drops the causes that have lapsed, and the flag with the last of them.
    pub(in crate::game) fn drop_causes(
        &mut self,
        who: UnitOrSide,
        action: &Action,
        has_lapsed: impl Fn(&Cause) -> bool,
    ) {
        let mut causes = self.causes(who, action);
        if causes.iter().any(&has_lapsed) {
            causes.retain(|cause| !has_lapsed(cause));
            self.set_causes(who, action, &causes);
        }
    }

    /// Drops what taking the test answers: the oldest cause, or all of them if it is taken once a turn.
    pub(in crate::game) fn answer_flag(&mut self, who: UnitOrSide, action: &Action) {
        match &self.causes(who, action)[..] {
            [_, later @ ..] if !action.def.once_a_turn => self.set_causes(who, action, later),
            _ => self.clear_flag(who, action),
        }
    }

    pub(in crate::game) fn clear_flag(&mut self, who: UnitOrSide, action: &Action) {
        self.set_causes(who, action, &[]);
    }

    pub(in crate::game) fn clear_flags(&mut self, row: RowId) {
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

impl Change {
    /// Whether it leaves a flag that this trigger's count of a side called for.
    pub(in crate::game) fn flags_count(&self, action: &Action, trigger: &str) -> bool {
        stored_causes(self.now.get(&keys::flag(action)))
            .iter()
            .any(|cause| cause.get("count").text() == trigger)
    }
}

/// A flag as it is `here`, with the causes that another phone's change added, and without those that it answered.
pub(super) fn merged_flag(here: &Data, was: &Data, now: &Data) -> Data {
    let [mut causes, before, after] = [here, was, now].map(stored_causes);
    causes.retain(|cause| after.contains(cause) || !before.contains(cause));
    with_causes_beyond(&flag_of(causes), now, &[was])
}

/// A flag as it is `here`, with those causes of another that none of the `known` flags have.
pub(super) fn with_causes_beyond(here: &Data, other: &Data, known: &[&Data]) -> Data {
    let mut causes = stored_causes(here);
    for cause in stored_causes(other) {
        if !causes.contains(&cause) && known.iter().all(|flag| !stored_causes(flag).contains(&cause)) {
            causes.push(cause);
        }
    }
    flag_of(causes)
}

fn stored_causes(flag: &Data) -> Vec<Data> {
    let mut first = flag.clone();
    first.set(LATER, Data::Null);
    [first].iter().filter(|_| !flag.is_null()).chain(flag.get(LATER).items()).cloned().collect()
}

fn flag_of(mut causes: Vec<Data>) -> Data {
    let later = causes.split_off(causes.len().min(1));
    let mut flag = causes.pop().unwrap_or_default();
    if !later.is_empty() {
        flag.set(LATER, Data::List(later));
    }
    flag
}

fn in_words(causes: &[Cause]) -> String {
    let runs = causes.chunk_by(|one, next| one.why == next.why).map(|run| match run.len() {
        1 => run[0].why.to_string(),
        times => format!("{} ×{times}", run[0].why),
    });
    runs.collect::<Vec<_>>().join("; ")
}
