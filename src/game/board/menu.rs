//! The actions that a unit or a side can take, with the likeliest first.

use super::ids::UnitOrSide;
use super::rows::Board;
use crate::rules::{Action, ActionIndex, Rules, Values};

/// How likely an action is to be wanted next, from the most likely.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Due,
    Offered,
    TakenOrQuiet,
    NotOffered,
    RunByPhase,
}

impl Board {
    /// The actions that it can take: those that are due, then those offered to it, then the rest, and last
    /// those that a phase runs.
    pub fn menu(&self, rules: &Rules, who: impl Into<UnitOrSide>) -> Vec<ActionIndex> {
        let who = who.into();
        if self.is_command_figure(who) {
            return Vec::new();
        }
        let fields = self.fields(rules, who);
        let is_side = matches!(who, UnitOrSide::Side(_));
        let mut actions: Vec<&Action> =
            rules.actions.iter().filter(|action| action.is_for_sides() == is_side).collect();
        actions.sort_by_cached_key(|action| self.rank(rules, who, &fields, action));
        actions.into_iter().map(|action| action.index).collect()
    }

    /// The actions that are not on its [`Board::menu`], which an umpire may still have it take.
    pub fn other_tests(&self, _rules: &Rules, _who: impl Into<UnitOrSide>) -> Vec<ActionIndex> {
        Vec::new()
    }

    fn rank(&self, rules: &Rules, who: UnitOrSide, fields: &Values, action: &Action) -> Rank {
        if self.is_due(who, action) {
            Rank::Due
        } else if rules.phases.iter().any(|phase| phase.run.contains(&action.index)) {
            Rank::RunByPhase
        } else if action.offer.as_ref().is_some_and(|offer| !offer.holds(fields)) {
            Rank::NotOffered
        } else if self.has_taken(who, action) || action.def.quiet {
            Rank::TakenOrQuiet
        } else {
            Rank::Offered
        }
    }
}
