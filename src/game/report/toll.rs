//! The tallies that count what a unit has suffered.

use crate::game::board::{Board, UnitId};
use crate::rules::expr::Type;
use crate::rules::{Lasts, Owner, Rules, Var};

/// A number that only mounts up in a battle, such as casualties, or only runs down, such as strength points.
#[derive(Clone, Copy)]
pub struct Toll<'a> {
    rules: &'a Rules,
    pub field: &'a Var,
}

impl<'a> Toll<'a> {
    /// A pack's tolls. A timer that the end of a phase runs down is none, and nor is what only a good result moves.
    pub fn all(rules: Option<&'a Rules>) -> Vec<Toll<'a>> {
        let Some(rules) = rules else { return Vec::new() };
        let is_tally = |field: &&Var| {
            field.owner == Owner::Unit
                && field.lasts == Lasts::Battle
                && field.kind == Type::Number
                && field.steps.is_empty()
        };
        let tallies = rules.fields.iter().filter(is_tally);
        let tolls = tallies.filter(|field| !is_timer(rules, field) && !is_reward(rules, field));
        tolls.map(|field| Toll { rules, field }).collect()
    }

    /// Whether it runs down from a value that the unit's ratings give.
    pub fn runs_down(self) -> bool {
        self.field.start.is_some()
    }

    pub fn value(self, board: &Board, unit: UnitId) -> i32 {
        board.value(unit, self.field)
    }

    /// How far it stands from a fresh unit's. Correcting a rating moves both, and so costs nothing.
    pub fn suffered(self, board: &Board, unit: UnitId) -> i32 {
        let value = self.value(board, unit);
        match &self.field.start {
            Some(start) => start.value(&board.fields(self.rules, unit)).saturating_sub(value),
            None => value.saturating_sub(self.field.default),
        }
    }

    /// What a unit has suffered between two boards. Whatever it joined the game with is left out.
    pub fn suffered_between(self, before: &Board, after: &Board, unit: UnitId) -> i32 {
        if before.exists(unit) {
            self.suffered(after, unit).saturating_sub(self.suffered(before, unit))
        } else {
            0
        }
    }
}

fn is_timer(rules: &Rules, field: &Var) -> bool {
    rules.phases.iter().flat_map(|phase| &phase.run).any(|action| field.is_in(rules.actions[*action].writes))
}

fn is_reward(rules: &Rules, field: &Var) -> bool {
    let outcomes = rules.actions.iter().flat_map(|action| &action.outcomes);
    let mut moving =
        outcomes.filter(|outcome| outcome.set.iter().any(|(slot, _)| *slot == field.slot)).peekable();
    moving.peek().is_some() && moving.all(|outcome| outcome.is_good())
}
