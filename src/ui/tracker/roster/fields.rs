//! Which of a unit's fields the roster shows.

use crate::rules::expr::{Type, holds};
use crate::rules::{Lasts, Owner, Rules, Values, Var};

/// Whether play changes the field, so that it has a control on the unit's panel.
pub fn changes_in_play(field: &Var) -> bool {
    field.owner != Owner::House && field.lasts != Lasts::Campaign
}

/// The system's main tally: the first number that play changes.
pub fn main_tally(rules: &Rules) -> Option<&Var> {
    let is_tally =
        |field: &Var| field.owner == Owner::Unit && field.kind == Type::Number && field.steps.is_empty();
    rules.fields.iter().find(|field| changes_in_play(field) && is_tally(field))
}

/// The highest value that play can give a field, unless it does not bear on a unit with these `fields`.
pub fn highest_value(field: &Var, fields: &Values) -> Option<i32> {
    holds(&field.when, fields).then(|| field.highest(fields))
}
