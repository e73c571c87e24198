//! The actions that a unit or a side can take, with the likeliest first.

use std::cmp::Reverse;

use super::ids::{UnitId, UnitOrSide};
use super::rows::Board;
use crate::data::PutInOrder;
use crate::rules::expr::holds;
use crate::rules::{Action, ActionIndex, Rules, Values};

/// How likely an action is to be wanted next, from the most likely.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Due,
    Offered,
    TakenOrQuiet,
    RunByPhase,
}

impl Board {
    /// The actions that it can take: those that are due, then those offered to it, and last those that a phase runs.
    pub fn menu(&self, rules: &Rules, who: impl Into<UnitOrSide>) -> Vec<ActionIndex> {
        let who = who.into();
        let fields = self.fields(rules, who);
        let rank = |action: &Action| Some((self.rank(rules, who, &fields, action)?, action.index));
        let mut ranked: Vec<_> = rules.actions.iter().filter_map(rank).collect();
        ranked.put_in_order_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, action)| action).collect()
    }

    /// The actions that are not on its [`Board::menu`], which an umpire may still have it take.
    pub fn other_tests(&self, rules: &Rules, who: impl Into<UnitOrSide>) -> Vec<ActionIndex> {
        let who = who.into();
        let menu = self.menu(rules, who);
        let actions = rules.actions.iter().filter(|action| self.is_meant_for(who, action));
        actions.map(|action| action.index).filter(|action| !menu.contains(action)).collect()
    }

    /// Whether an action is on a unit's [`Board::menu`].
    pub fn can_take(&self, rules: &Rules, unit: UnitId, action: &Action) -> bool {
        self.rank_for_unit(rules, unit, action).is_some()
    }

    /// The test that those of these units that are in action are likely to need: the one that is due for the most,
    /// or else the one that heads the most menus. Leaders have a say only where there are no troops.
    pub fn likeliest_test(&self, rules: &Rules, units: &[UnitId]) -> Option<ActionIndex> {
        let in_action: Vec<UnitId> =
            units.iter().copied().filter(|unit| self.is_in_action(rules, *unit)).collect();
        let due = in_action.iter().flat_map(|unit| self.due_tests(rules, *unit)).map(|due| due.action);
        let (troops, leaders): (Vec<UnitId>, Vec<UnitId>) =
            in_action.iter().partition(|unit| self.counts_in_strength(rules, **unit));
        let voters = if troops.is_empty() { leaders } else { troops };
        let firsts = voters.into_iter().filter_map(|unit| self.menu(rules, unit).first().copied());
        commonest(rules, due).or_else(|| commonest(rules, firsts))
    }

    /// Those of these units with the most need of a test: any for which it is due, or else any that have yet to take it.
    pub(in crate::game) fn likeliest_takers(
        &self,
        rules: &Rules,
        units: &[UnitId],
        action: &Action,
    ) -> Vec<UnitId> {
        let rank = |unit: &UnitId| self.rank_for_unit(rules, *unit, action);
        let Some(best) = units.iter().filter_map(rank).min() else { return Vec::new() };
        units.iter().copied().filter(|unit| rank(unit) == Some(best)).collect()
    }

    fn is_meant_for(&self, who: UnitOrSide, action: &Action) -> bool {
        action.is_for_sides() == matches!(who, UnitOrSide::Side(_)) && !self.is_command_figure(who)
    }

    fn rank_for_unit(&self, rules: &Rules, unit: UnitId, action: &Action) -> Option<Rank> {
        self.rank(rules, unit.into(), &self.fields(rules, unit), action)
    }

    /// An action that it can't take has no rank.
    fn rank(&self, rules: &Rules, who: UnitOrSide, fields: &Values, action: &Action) -> Option<Rank> {
        if !self.is_meant_for(who, action) {
            None
        } else if self.is_due(who, action) {
            Some(Rank::Due)
        } else if !holds(&action.offer, fields) {
            None
        } else if rules.phases.iter().any(|phase| phase.run.contains(&action.index)) {
            Some(Rank::RunByPhase)
        } else if self.has_taken(who, action) || action.def.quiet {
            Some(Rank::TakenOrQuiet)
        } else {
            Some(Rank::Offered)
        }
    }
}

/// The action with the most votes. A tie goes to the earlier in the pack.
fn commonest(rules: &Rules, votes: impl Iterator<Item = ActionIndex>) -> Option<ActionIndex> {
    let mut counts = vec![0; rules.actions.len()];
    for action in votes {
        counts[action.0] += 1;
    }
    let voted_for = rules.actions.iter().map(|action| action.index).filter(|action| counts[action.0] > 0);
    voted_for.min_by_key(|action| Reverse(counts[action.0]))
}
