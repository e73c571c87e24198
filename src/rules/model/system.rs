//! A checked game system.

use super::action::Action;
use super::preset::Preset;
use super::values::Values;
use super::var::Var;
use crate::data::{Data, Named, Unknown};
use crate::rules::expr::Expr;
use crate::rules::format::patch::overlaps;
use crate::rules::pack::{self, Pack};
use crate::rules::{ActionIndex, Change, SystemId, Whose};

/// A pack that has passed every check, with any house rules applied. [`Library`](crate::rules::Library) makes them.
pub struct Rules {
    /// The pack as written, for its words.
    pub pack: Pack,
    /// The same as plain data, with its shared definitions and house rules in place.
    pub data: Data,
    pub fields: Vec<Var>,
    pub states: Vec<State>,
    pub actions: Vec<Action>,
    pub types: Vec<Preset>,
    pub phases: Vec<Phase>,
    /// How many dice or cards a unit puts in the pack's bag, where that is not one.
    pub tokens_each: Option<Expr>,
    pub paste: Vec<Paste>,
    /// The house rules in force.
    pub changes: Vec<Change>,
    /// The house rules that no longer fit the pack, and so are not applied.
    pub stale: Vec<Change>,
    /// The changes in force in one game alone, each as it differs from the house rules.
    pub scenario_changes: Vec<Change>,
    /// Those of the game's changes that no longer fit the pack, and so are not applied.
    pub stale_scenario_changes: Vec<Change>,
    /// Puts one of its house rules into words. A program that meets only new defaults carries no more than those need.
    pub describe: fn(&Rules, &Change) -> String,
}

/// Rules are equal only to themselves, which is all that a component needs to know.
impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        std::ptr::eq(self, other)
    }
}

/// A condition that a unit can be in.
pub struct State {
    pub def: Named<pack::State>,
    pub when: Option<Expr>,
    pub good_order: Option<Expr>,
}

/// A part of a turn.
pub struct Phase {
    pub def: Named<pack::Phase>,
    /// The actions that units take as it ends.
    pub run: Vec<ActionIndex>,
    pub units: Whose,
}

/// A line of an order of battle.
pub struct Paste {
    pub def: Named<pack::Paste>,
    /// The unit before the line's own figures are put in.
    pub unit: Values,
}

impl Rules {
    pub fn id(&self) -> &SystemId {
        &self.pack.id
    }

    /// The action with this id.
    pub fn action(&self, id: &str) -> Result<&Action, Unknown> {
        let found = self.actions.iter().find(|action| action.id() == id);
        found.ok_or_else(|| Unknown::new("action", id, self.pack.actions.ids()))
    }

    /// The index of the action with this id.
    pub fn action_index(&self, id: &str) -> Option<ActionIndex> {
        self.actions.iter().position(|action| action.id() == id).map(ActionIndex)
    }

    /// Whether a house rule changes anything at, above or below this path.
    pub fn is_changed(&self, path: &str) -> bool {
        self.changes.iter().any(|change| overlaps(&change.path, path))
    }

    /// What one row of a roster is called.
    pub fn unit_noun(&self) -> &str {
        if self.pack.unit.is_empty() { "unit" } else { &self.pack.unit }
    }

    /// What a turn is called.
    pub fn turn_noun(&self) -> &str {
        if self.pack.turn.is_empty() { "Turn" } else { &self.pack.turn }
    }

    /// A unit with every field at its default.
    pub fn unit(&self) -> Values {
        Values::defaults(&self.fields)
    }

    /// The unit with no field above an `at_most` that has fallen since `before`.
    pub fn within_limits(&self, before: &Values, mut unit: Values) -> Values {
        for var in &self.fields {
            if let Some(most) = var.at_most.as_ref().filter(|most| most.value(&unit) < most.value(before)) {
                unit.set(var, unit.get(var).min(most.value(&unit)));
            }
        }
        unit
    }

    /// The states that a unit is in.
    pub fn states_of<'a>(&'a self, unit: &'a Values) -> impl Iterator<Item = &'a State> {
        self.states.iter().filter(|state| state.when.as_ref().is_some_and(|when| when.holds(unit)))
    }

    /// Whether a unit is out of play.
    pub fn is_out(&self, unit: &Values) -> bool {
        self.states_of(unit).any(|state| state.def.out)
    }
}
