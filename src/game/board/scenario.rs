//! A scenario's briefing, and the rules that apply to one game alone.

use super::ids::RowId;
use super::keys;
use super::rows::Board;
use crate::data::Data;
use crate::rules::{Change, MAX_CHANGES, Patch};

const SCENARIO: &str = "scenario";
const BRIEFING: &str = "briefing";
/// Each change to the rules is under its path in the pack.
const CHANGE_PREFIX: &str = "rules.scenario.";

impl Board {
    /// Whether it is a set-up that games are started from, and is not played itself.
    pub fn is_scenario(&self) -> bool {
        self.row(RowId::Game).has(SCENARIO)
    }

    /// What the players are told before they begin. It may have several lines.
    pub fn briefing(&self) -> Option<&str> {
        self.row(RowId::Game).text(BRIEFING)
    }

    /// Whether it has a briefing, or any changes to the rules.
    pub fn is_briefed(&self) -> bool {
        self.briefing().is_some() || self.row(RowId::Game).under(CHANGE_PREFIX).next().is_some()
    }

    /// The changes to the rules that hold in this game alone, whether or not they fit the pack.
    pub fn scenario_changes(&self) -> Patch {
        self.patch_under(CHANGE_PREFIX)
    }

    /// A change that no house rule could make stays stored, and is left out.
    pub(super) fn patch_under(&self, prefix: &str) -> Patch {
        let stored = self.row(RowId::Game).under(prefix).filter(|(path, _)| Change::can_be_at(path));
        let change = |(path, values): (&str, &Data)| Change {
            path: path.into(),
            was: values.get("was").clone(),
            now: values.get("now").clone(),
        };
        Patch(stored.take(MAX_CHANGES).map(change).collect())
    }

    pub(in crate::game) fn mark_as_scenario(&mut self) {
        self.set(RowId::Game, SCENARIO, true.into());
    }

    pub(in crate::game) fn mark_as_game(&mut self) {
        self.set(RowId::Game, SCENARIO, Data::Null);
    }

    /// Goes back to the first turn of the first battle, with no test taken or due, no card drawn, no comment and no
    /// winner. Every value and mark stays.
    pub(in crate::game) fn forget_play(&mut self) {
        for key in [keys::BATTLE, keys::TURN, keys::PHASE, keys::ACTIVE, keys::STEP] {
            self.set(RowId::Game, key, Data::Null);
        }
        for row in self.row_ids() {
            self.clear_taken(row);
            self.forget_tests(row);
        }
        self.clear_all_flags();
        self.reshuffle();
        self.clear_verdicts();
        self.clear(RowId::Game, keys::SETTLED_PREFIX);
    }

    /// Leaves no test due for anyone.
    pub(in crate::game) fn clear_all_flags(&mut self) {
        for row in self.row_ids() {
            self.clear_flags(row);
        }
    }

    pub(in crate::game) fn set_briefing(&mut self, briefing: Option<&str>) {
        self.set(RowId::Game, BRIEFING, briefing.map_or(Data::Null, Data::from));
    }

    pub(in crate::game) fn set_scenario_changes(&mut self, changes: &Patch) {
        self.set_patch_under(CHANGE_PREFIX, changes);
    }

    pub(super) fn set_patch_under(&mut self, prefix: &str, changes: &Patch) {
        self.clear(RowId::Game, prefix);
        for (path, values) in changes.data().entries() {
            self.set(RowId::Game, &format!("{prefix}{path}"), values.clone());
        }
    }
}
