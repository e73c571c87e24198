//! Which units are still in play, and who they can fight or call on.

use std::cmp::Reverse;

use super::formations::Condition;
use super::ids::{UnitId, UnitOrSide};
use super::marks::Posting;
use super::rows::Board;
use crate::data::PutInOrder;
use crate::rules::expr::{Expr, holds};
use crate::rules::{Action, Rules, Var};

impl Board {
    /// Whether a unit is out of play, by the rules or by the players' word. A side never is.
    pub fn is_out(&self, rules: &Rules, who: impl Into<UnitOrSide>) -> bool {
        who.into().unit().is_some_and(|unit| self.condition(rules, unit) == Condition::Gone)
    }

    /// Whether a unit is in the fight: not out of play, in reserve or a command figure.
    pub fn is_in_action(&self, rules: &Rules, unit: UnitId) -> bool {
        self.posting(unit) == Posting::OnTable && !self.is_command_figure(unit) && !self.is_out(rules, unit)
    }

    /// Of how many of these units a condition holds. It holds of no command figure.
    pub fn count(&self, rules: &Rules, units: &[UnitId], condition: &Expr) -> i32 {
        let troops = units.iter().filter(|unit| !self.is_command_figure(**unit));
        troops.filter(|unit| condition.holds(&self.fields_as_counted(rules, **unit, condition))).count()
            as i32
    }

    /// A unit, and the rest of its smallest formation that are in action.
    pub(in crate::game) fn with_its_group(&self, rules: &Rules, unit: UnitId) -> Vec<UnitId> {
        let mut group = self.formation_of(unit).map_or_else(|| vec![unit], |own| self.units_in(&own));
        group.retain(|&other| other == unit || self.is_in_action(rules, other));
        group
    }

    /// The units that a rule about a formation concerns, in play or out: those directly in the same one, but for leaders.
    pub fn comrades(&self, rules: &Rules, who: impl Into<UnitOrSide>) -> Vec<UnitId> {
        let Some(place) = who.into().unit().map(|unit| self.place_of(unit)) else { return Vec::new() };
        let mut units = self.units_in(&place);
        units.retain(|unit| self.place_of(*unit) == place && self.counts_in_strength(rules, *unit));
        units
    }

    /// Whose form it is when `who` takes an action. A formation's is that of its first unit in action.
    pub fn taker(&self, rules: &Rules, who: UnitOrSide, action: &Action) -> UnitOrSide {
        let comrades = if action.is_for_formations() { self.comrades(rules, who) } else { Vec::new() };
        comrades.into_iter().find(|unit| self.is_in_action(rules, *unit)).map_or(who, UnitOrSide::Unit)
    }

    /// The formation that takes an action with `who`, if it is a formation's.
    pub fn formation_taking(&self, who: UnitOrSide, action: &Action) -> Option<&str> {
        let unit = who.unit().filter(|_| action.is_for_formations())?;
        Some(self.stored_path(unit).last().map_or_else(|| self.name(self.side_of(unit)), |name| &**name))
    }

    /// The units in action that can oppose it: the other sides', or its own side's if no other has any troops.
    pub fn enemies(&self, rules: &Rules, who: impl Into<UnitOrSide>) -> Vec<UnitId> {
        let who = who.into();
        let side = self.side_of(who);
        let mut enemies = self.troops();
        let is_alone = enemies.iter().all(|unit| self.side_of(*unit) == side);
        let opposes = |unit: UnitId| if is_alone { who != unit.into() } else { self.side_of(unit) != side };
        enemies.retain(|&unit| opposes(unit) && self.is_in_action(rules, unit));
        enemies
    }

    /// The other units of its side that can fill this input, in the roster's order.
    pub fn friends(&self, rules: &Rules, who: impl Into<UnitOrSide>, input: &Var) -> Vec<UnitId> {
        let who = who.into();
        let mut friends = self.units_of(self.side_of(who));
        friends.retain(|&unit| who != unit.into() && self.can_fill(rules, unit, input));
        friends
    }

    /// Those of its [`Board::friends`] that are over it, from the nearest up: its commanders, and any other leader
    /// who is directly in a formation that it is part of.
    pub fn own_leaders(&self, rules: &Rules, who: impl Into<UnitOrSide>, input: &Var) -> Vec<UnitId> {
        let who = who.into();
        let chain = self.chain_of_command(who);
        let is_with_it = |leader: UnitId| {
            input.among.is_some()
                && self
                    .formation_of(leader)
                    .zip(who.unit())
                    .is_some_and(|(theirs, unit)| self.is_in(unit, &theirs))
        };
        let mut leaders = self.friends(rules, who, input);
        leaders.retain(|leader| chain.contains(leader) || is_with_it(*leader));
        leaders.put_in_order_by_key(|leader| Reverse(self.place_of(*leader).depth()));
        leaders
    }

    /// Whether a unit is in action, and of the sort that an input is filled in from.
    pub(in crate::game) fn can_fill(&self, rules: &Rules, unit: UnitId, input: &Var) -> bool {
        holds(&input.among, &self.fields(rules, unit)) && self.is_in_action(rules, unit)
    }
}
