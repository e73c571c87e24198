//! The board's plain data, read and written as the fields and inputs of a pack.

use crate::data::Data;
use crate::game::{Board, GAME};
use crate::rules::{Action, Form, Lasts, Owner, Preset, Rules, Values, Var};

impl Board {
    /// The row that keeps a unit's or a side's value. A house's value is kept in the rules instead.
    pub fn holder(&self, row: usize, var: &Var) -> Option<usize> {
        match var.owner {
            Owner::Unit => Some(row),
            Owner::Side => Some(self.side_of(row)),
            Owner::Game => Some(GAME),
            Owner::House => None,
        }
    }

    /// The value as the rules now read it. What they can't read stays stored, and counts as the default.
    pub fn value(&self, row: usize, var: &Var) -> i32 {
        let stored = self.holder(row, var).map_or(&Data::Null, |holder| self.row(holder).get(&var.def.path));
        read(var, stored)
    }

    /// A unit's fields.
    pub fn fields(&self, rules: &Rules, row: usize) -> Values {
        let mut values = Values::default();
        for var in &rules.fields {
            values.set(var, self.value(row, var));
        }
        values
    }

    pub fn is_out(&self, rules: &Rules, row: usize) -> bool {
        self.is_unit(row) && rules.is_out(&self.fields(rules, row))
    }

    /// Stores a value, unless it reads so already.
    pub(in crate::game) fn put(&mut self, row: usize, var: &Var, value: i32) {
        if let Some(holder) = self.holder(row, var).filter(|_| self.value(row, var) != value) {
            self.set(holder, &var.def.path, var.data(value));
        }
    }
}

pub(in crate::game) fn read(var: &Var, stored: &Data) -> i32 {
    match stored {
        Data::Null => var.default,
        Data::Number(number) => {
            var.read(&Data::Number((*number).min(var.max.into()).max(var.min.into()))).unwrap_or(var.default)
        }
        other => var.read(other).unwrap_or(var.default),
    }
}

/// Whether a game remembers an input from one test to the next.
pub(in crate::game) fn is_kept(input: &Var) -> bool {
    input.lasts != Lasts::Test && !input.is_derived()
}

/// The inputs that bear on an action just now.
pub fn offered_inputs<'a>(action: &'a Action, values: &'a Values) -> Vec<&'a Var> {
    Form::of(action).offered(values).filter(|var| action.is_input(var)).collect()
}

/// Every field, and every action's inputs.
pub(in crate::game) fn all_vars(rules: &Rules) -> Vec<&Var> {
    rules.fields.iter().chain(rules.actions.iter().flat_map(|action| action.inputs())).collect()
}

/// A unit as a battle begins: the defaults, then its type's values, then the `given` table of fields by id.
/// A field that is not given follows its `start`, unless its type starts it somewhere else.
pub fn fresh_unit(rules: &Rules, kind: Option<&Preset>, given: &Data) -> Result<Values, String> {
    let typed = kind.map_or_else(|| rules.unit(), |kind| kind.over(&rules.unit()));
    let mut values = typed.clone();
    values.read(&rules.fields, given).map_err(|error| error.to_string())?;
    for var in rules.fields.iter().filter(|var| given.get(var.id()).is_null()) {
        let is_set = kind.is_some_and(|kind| kind.values.iter().any(|(slot, _)| *slot == var.slot));
        if let Some(start) =
            var.start.as_ref().filter(|start| !is_set || start.value(&typed) == typed.get(var))
        {
            values.set(var, start.value(&values));
        }
    }
    Ok(values)
}
