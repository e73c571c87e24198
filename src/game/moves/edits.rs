//! The moves that set one value by hand. Each gives its label for the log.

use super::error::MoveError;
use super::pending::PendingMove;
use super::triggers;
use crate::game::board::{Board, RowId, UnitId, all_vars};
use crate::rules::{Lasts, Rules, Values, Var};

/// Sets a value as play does, which may call for a test.
pub fn change(pending: &mut PendingMove, unit: UnitId, path: &str, value: i32) -> Result<String, MoveError> {
    let rules = pending.rules;
    let var = var_taking(rules, path, value)?;
    let name = pending.name_of(unit)?;
    let before = pending.board.fields(rules, unit);
    pending.board.set_value(unit, var, value);

    let after = rules.within_limits(&before, pending.board.fields(rules, unit));
    triggers::change_fields(pending, unit.into(), &before, &after, None);
    Ok(format!("{name}, {}: {}", var.label(), var.text(value)))
}

/// Sets a value that was wrong, which calls for no test.
pub fn correct(pending: &mut PendingMove, row: RowId, path: &str, value: i32) -> Result<String, MoveError> {
    let rules = pending.rules;
    let var = var_taking(rules, path, value)?;
    let name = pending.name_of(row)?;
    let before = pending.board.fields(rules, row);
    pending.board.set_value(row, var, value);
    if var.lasts == Lasts::Campaign {
        follow_rating(&mut pending.board, rules, row, var, &before);
    }

    Ok(format!("Correct {name}, {}: {}", var.label(), var.text(value)))
}

/// The field or input at this path, if it can take the value.
fn var_taking<'a>(rules: &'a Rules, path: &str, value: i32) -> Result<&'a Var, MoveError> {
    let var = all_vars(rules).find(|var| *var.def.path == *path).ok_or(MoveError::NoSuchValue)?;
    if (var.min..=var.max).contains(&value) {
        Ok(var)
    } else {
        Err(MoveError::OutOfRange { label: var.label().clone(), allowed: var.allowed() })
    }
}

/// Moves each field that stood at its `start` before a rating was corrected to where it starts from the new one.
fn follow_rating(board: &mut Board, rules: &Rules, row: RowId, rating: &Var, before: &Values) {
    let mut fields = board.fields(rules, row);
    for field in rules.fields.iter().filter(|field| field.slot != rating.slot) {
        if let Some(start) = field.start.as_ref().filter(|start| start.value(before) == before.get(field)) {
            fields.set(field, start.value(&fields));
            board.set_value(row, field, fields.get(field));
        }
    }
}
