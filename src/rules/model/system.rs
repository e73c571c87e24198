//! A checked game system.

use std::cell::OnceCell;

use crate::data::{Data, Named, unknown};
use crate::rules::expr::Expr;
use crate::rules::pack::{self, Pack};
use crate::rules::{Action, Change, Mark, Values, Var};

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
    pub paste: Vec<Paste>,
    /// The house rules in force.
    pub changes: Vec<Change>,
    /// The house rules that no longer fit the pack, and so are not applied.
    pub stale: Vec<Change>,
    /// The mark of each note, once one has been asked for.
    pub(in crate::rules) note_marks: OnceCell<Vec<Mark>>,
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
}

/// A named set of values: a ready-made unit, or a case to compare.
pub struct Preset {
    pub def: Named<pack::UnitType>,
    pub values: Vec<(usize, i32)>,
}

impl Preset {
    /// `base` with this preset's values put in.
    pub fn over(&self, base: &Values) -> Values {
        overlay(base.clone(), &self.values)
    }
}

pub(in crate::rules) fn overlay(mut values: Values, with: &[(usize, i32)]) -> Values {
    for (slot, value) in with {
        values.put(*slot, *value);
    }
    values
}

/// Whose units a phase concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    All,
    /// The side whose turn it is.
    Active,
    /// Every other side.
    Waiting,
    /// The side whose turn it is once the phase has ended.
    Next,
}

/// A part of a turn.
pub struct Phase {
    pub def: Named<pack::Phase>,
    /// The indexes of the actions that units take as it ends.
    pub run: Vec<usize>,
    pub units: Whose,
}

/// A line of an order of battle.
pub struct Paste {
    pub def: Named<pack::Paste>,
    /// The unit before the line's own figures are put in.
    pub unit: Values,
}

impl Rules {
    pub fn id(&self) -> &str {
        &self.pack.id
    }

    /// The action with this id, or a message that lists the ids there are.
    pub fn action(&self, id: &str) -> Result<&Action, String> {
        let found = self.actions.iter().find(|action| action.id() == id);
        found.ok_or_else(|| unknown("action", id, &mut self.pack.actions.ids()))
    }

    /// The index of the action with this id.
    pub fn action_index(&self, id: &str) -> Option<usize> {
        self.actions.iter().position(|action| action.id() == id)
    }

    /// What one row of a roster is called.
    pub fn unit_noun(&self) -> &str {
        if self.pack.unit.is_empty() { "unit" } else { &self.pack.unit }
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
