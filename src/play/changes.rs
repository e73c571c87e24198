//! What a result does to the unit's fields, as far as the player has said what they were.

use std::fmt;

use super::result::TestResult;
use super::test::Test;
use crate::rules::{Form, Var, wording};

/// A field that a result changes. It displays as "Status: Normal → Shaken", or as "Status: Shaken".
pub struct FieldChange<'a> {
    pub field: &'a Var,
    /// Absent where the form never asked for it.
    pub before: Option<i32>,
    pub after: i32,
}

impl fmt::Display for FieldChange<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(before) = self.before else { return f.write_str(&self.field.labelled(self.after)) };
        write!(f, "{} → {}", self.field.labelled(before), wording::isolated(&self.field.text(self.after)))
    }
}

impl Test {
    /// Each field that one of its results changes, or sets without knowing what it was.
    pub fn changes<'a>(&'a self, result: &'a TestResult) -> impl Iterator<Item = FieldChange<'a>> {
        let (action, values) = (self.action(), &result.values);
        action.fields().iter().filter(|field| field.is_in(action.writes)).filter_map(move |field| {
            let (before, after) = (self.value_before(result, field), result.resolution.unit.get(field));
            let is_set_outright = !field.is_in(action.reads) && result.resolution.sets(action, field);
            let is_changed = is_set_outright || values.get(field) != after;
            (is_changed && before != Some(after)).then_some(FieldChange { field, before, after })
        })
    }

    /// What a field held: as its own control had it, or an input that stands for it, or else the game.
    fn value_before(&self, result: &TestResult, field: &Var) -> Option<i32> {
        let stands_for_it = |var: &&Var| {
            var.slot == field.slot
                || var.from_unit.as_ref().is_some_and(|from| from.named_slot() == Some(field.slot))
        };
        let control = Form::of(self.action()).offered(&result.values).find(stands_for_it);
        control.or(self.knows_units().then_some(field)).map(|var| result.values.get(var))
    }
}
