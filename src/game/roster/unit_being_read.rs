//! A unit while its cells are being read.

use super::cell::{Spellings, UnfitCell};
use super::contents::RosterUnit;
use crate::data::{Data, Keyed};
use crate::rules::expr::Slots;
use crate::rules::{Rules, Values, wording};

/// What the cells of one row have said so far.
pub struct UnitBeingRead<'a> {
    spellings: &'a Spellings<'a>,
    pub name: Option<String>,
    pub side: Option<String>,
    fields: Values,
    /// The fields that have been given a value.
    pub given: Slots,
}

impl<'a> UnitBeingRead<'a> {
    pub fn new(spellings: &'a Spellings<'a>, fields: Values) -> UnitBeingRead<'a> {
        UnitBeingRead { spellings, name: None, side: None, fields, given: Slots::NONE }
    }

    /// Sets the field with this index from a cell.
    pub fn set(&mut self, field: usize, text: &str) -> Result<(), UnfitCell> {
        let var = &self.spellings.rules.fields[field];
        self.fields.set(var, self.spellings.value(field, text)?);
        self.given |= var.slot;
        Ok(())
    }

    /// The unit, which is named by its `number` in the roster if it has no name.
    pub fn finish(mut self, number: usize) -> RosterUnit {
        let rules = self.spellings.rules;
        start(rules, &mut self.fields, self.given);
        let name = self.name.unwrap_or_else(|| format!("{} {number}", wording::capital(rules.unit_noun())));
        RosterUnit { name, side: self.side, fields: self.fields }
    }
}

/// Puts each field that was not `given` at its value for the start of a battle, where the pack has one.
pub fn start(rules: &Rules, fields: &mut Values, given: Slots) {
    for var in rules.fields.iter().filter(|var| !var.is_in(given)) {
        if let Some(start) = &var.start {
            fields.set(var, start.value(fields));
        }
    }
}

/// The slots that a pack's table of values sets.
pub fn slots_in(rules: &Rules, values: &Keyed<Data>) -> Slots {
    rules.fields.iter().filter(|var| values.find(var.id()).is_some()).map(|var| var.slot).collect()
}
