//! The values that fields and inputs hold.

use std::ops::Deref;

use super::var::{InputError, Var};
use crate::data::Data;
use crate::rules::expr::{Slot, Slots};

/// The values of a unit's fields, or of an action's fields and inputs. They mean something only with the
/// [`Rules`](crate::rules::Rules) that made them, so store them by id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Values {
    by_slot: Vec<i32>,
    /// What the player has given for the blank cells of charts: by the input's id, and then by the cell's name.
    answers: Data,
}

impl Values {
    /// Each of these at its default.
    pub fn defaults(vars: &[Var]) -> Values {
        let mut values = Values::default();
        for var in vars {
            values.set(var, var.default);
        }
        values
    }

    pub fn get(&self, var: &Var) -> i32 {
        self.at(var.slot)
    }

    /// Sets a value, held within its range.
    pub fn set(&mut self, var: &Var, value: i32) {
        self.put(var.slot, value.max(var.min).min(var.max));
    }

    /// What the player has given for an input at blank cells of its charts, by the cell's name, or null.
    pub fn answers(&self, input: &Var) -> &Data {
        self.answers.get(input.id())
    }

    pub fn set_answers(&mut self, input: &Var, answers: Data) {
        if *self.answers(input) != answers {
            self.answers.set(input.id(), answers);
        }
    }

    /// Takes the values of `vars` from `other`.
    pub fn copy(&mut self, vars: &[Var], other: &Values) {
        for var in vars {
            self.set(var, other.get(var));
        }
    }

    /// These values, with the settings put in.
    pub(in crate::rules) fn with(mut self, settings: &[(Slot, i32)]) -> Values {
        for (slot, value) in settings {
            self.put(*slot, *value);
        }
        self
    }

    /// Those of `vars` that `other` has otherwise.
    pub fn differences(&self, vars: &[Var], other: &Values) -> Slots {
        vars.iter().filter(|var| self.get(var) != other.get(var)).map(|var| var.slot).collect()
    }

    /// The values of `vars` as a table, by id.
    pub fn data(&self, vars: &[Var]) -> Data {
        Data::Table(vars.iter().map(|var| (var.def.id.clone(), var.data(self.get(var)))).collect())
    }

    /// Sets the values in a table, or names the first one that is unknown or unfit.
    pub fn read(&mut self, vars: &[Var], table: &Data) -> Result<(), InputError> {
        for (id, data) in table.entries() {
            let var = Var::find(vars, id)?;
            if !data.is_null() {
                self.set(var, var.read(data)?);
            }
        }
        Ok(())
    }

    pub(in crate::rules) fn at(&self, slot: Slot) -> i32 {
        self.by_slot.get(slot.0).copied().unwrap_or(0)
    }

    pub(in crate::rules) fn put(&mut self, slot: Slot, value: i32) {
        if self.by_slot.len() <= slot.0 {
            self.by_slot.resize(slot.0 + 1, 0);
        }
        self.by_slot[slot.0] = value;
    }

    /// `text` with each `{id}` replaced by the value of that one of `vars`.
    pub fn fill_in(&self, text: &str, vars: &[Var]) -> String {
        fill_in(text, vars, |var| var.text(self.get(var)))
    }
}

/// An expression reads them by slot.
impl Deref for Values {
    type Target = [i32];

    fn deref(&self) -> &[i32] {
        &self.by_slot
    }
}

/// `text` with each `{id}` replaced by the `words` for that one of `vars`.
pub(in crate::rules) fn fill_in(text: &str, vars: &[Var], words: impl Fn(&Var) -> String) -> String {
    let mut filled = String::new();
    let mut rest = text;
    // Long labels in many places could otherwise make megabytes of a short text.
    while filled.len() < 1000
        && let Some((before, inner)) = rest.split_once('{')
        && let Some((id, after)) = inner.split_once('}')
    {
        filled += before;
        filled += &vars.iter().find(|var| var.id() == id).map_or_else(|| format!("{{{id}}}"), &words);
        rest = after;
    }
    filled + rest
}
