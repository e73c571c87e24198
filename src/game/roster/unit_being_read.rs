//! A unit while its cells are being read.

use super::cell::Spellings;
use super::{Roster, RosterUnit};
use crate::data::{Data, Keyed};
use crate::rules::expr::Slots;
use crate::rules::{Rules, Values, wording};

pub struct UnitBeingRead<'a> {
    spellings: &'a Spellings<'a>,
    pub unit: RosterUnit,
    pub given: Slots,
}

impl<'a> UnitBeingRead<'a> {
    pub fn new(spellings: &'a Spellings<'a>, fields: Values) -> UnitBeingRead<'a> {
        UnitBeingRead {
            spellings,
            unit: RosterUnit { name: String::new(), side: String::new(), fields },
            given: Slots::NONE,
        }
    }

    /// Sets the field with this index from a cell, or says why not.
    pub fn set(&mut self, field: usize, text: &str) -> Result<(), String> {
        let var = &self.spellings.rules.fields[field];
        self.unit.fields.set(var, self.spellings.value(field, text)?);
        self.given |= var.slot;
        Ok(())
    }

    pub fn name_by_number(&mut self, roster: &Roster) {
        let noun = wording::capital(self.spellings.rules.unit_noun());
        self.unit.name = format!("{noun} {}", roster.units.len() + 1);
    }

    pub fn finish(mut self) -> RosterUnit {
        start(self.spellings.rules, &mut self.unit.fields, self.given);
        self.unit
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
