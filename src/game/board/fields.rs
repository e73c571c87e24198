//! The board's plain data, read and written as the fields and inputs of a pack.

use super::ids::{RowId, UnitId};
use super::keys;
use super::rows::Board;
use crate::data::Data;
use crate::rules::{Lasts, Owner, Rules, Values, Var};

impl Board {
    /// The row that keeps this value for `row`. A house's value has none, since the rules keep it.
    pub fn holder(&self, row: impl Into<RowId>, var: &Var) -> Option<RowId> {
        let id = row.into();
        match (var.owner, id) {
            (Owner::Side, RowId::Unit(unit)) => Some(self.side_of(unit).into()),
            (Owner::Unit | Owner::Side, _) => Some(id),
            (Owner::Game, _) => Some(RowId::Game),
            (Owner::House, _) => None,
        }
    }

    /// The value as the rules read it. What they can't read stays stored, and counts as the default.
    pub fn value(&self, row: impl Into<RowId>, var: &Var) -> i32 {
        self.holder(row, var).map_or(var.default, |holder| self.own_value(holder, var))
    }

    /// As [`Board::value`], but from this very row, whoever the value's owner is.
    pub(in crate::game) fn own_value(&self, row: RowId, var: &Var) -> i32 {
        read_stored(var, self.row(row).get(&var.def.path))
    }

    /// The value of every field, with those that its side and the game keep.
    pub fn fields(&self, rules: &Rules, row: impl Into<RowId>) -> Values {
        let id = row.into();
        let mut values = Values::default();
        for var in &rules.fields {
            values.set(var, self.value(id, var));
        }
        values
    }

    /// A unit's stored fields that the rules can't read, or all of them without rules, each as "id: value".
    pub fn unread_fields(&self, rules: Option<&Rules>, unit: UnitId) -> Vec<String> {
        let fields = rules.map_or(&[][..], |rules| &rules.fields);
        let is_read = |id: &str, value| fields.iter().any(|var| var.id() == id && var.read(value).is_ok());
        let unread = self.row(unit).under(keys::FIELD_PREFIX).filter(|(id, value)| !is_read(id, value));
        unread.map(|(id, value)| format!("{id}: {value}")).collect()
    }

    /// Stores a value with its holder, unless it reads so already.
    pub(in crate::game) fn set_value(&mut self, row: impl Into<RowId>, var: &Var, value: i32) {
        if let Some(holder) = self.holder(row, var)
            && self.own_value(holder, var) != value
        {
            self.set_own_value(holder, var, value);
        }
    }

    /// Stores a value in this very row, even if it is the default.
    pub(in crate::game) fn set_own_value(&mut self, row: RowId, var: &Var, value: i32) {
        self.set(row, &var.def.path, var.data(value));
    }

    /// Drops whatever this very row stores of a value.
    pub(in crate::game) fn forget_value(&mut self, row: RowId, var: &Var) {
        self.set(row, &var.def.path, Data::Null);
    }
}

/// A stored value as the rules read it: a number is held within its range, and what is unfit is the default.
pub(super) fn read_stored(var: &Var, stored: &Data) -> i32 {
    let read = match stored {
        Data::Null => return var.default,
        Data::Number(number) => var.read(&Data::Number((*number).clamp(var.min.into(), var.max.into()))),
        other => var.read(other),
    };
    read.unwrap_or(var.default)
}

/// Whether a game remembers an input from one test to the next.
pub fn is_remembered(input: &Var) -> bool {
    input.lasts != Lasts::Test && !input.is_derived()
}

/// Every field, and then every action's inputs. An input that several actions share comes once for each.
pub fn all_vars(rules: &Rules) -> impl Iterator<Item = &Var> {
    rules.fields.iter().chain(rules.actions.iter().flat_map(|action| action.inputs()))
}

/// The values that each side, or the game, keeps from one test to the next.
pub fn kept_by(rules: &Rules, owner: Owner) -> Vec<&Var> {
    let mut kept: Vec<&Var> = Vec::new();
    for var in rules.actions.iter().flat_map(|action| &action.vars) {
        let is_kept = var.owner == owner && is_remembered(var);
        if is_kept && kept.iter().all(|known| known.def.path != var.def.path) {
            kept.push(var);
        }
    }
    kept
}
