//! The compiler's errors, in words.

use super::findings::{Findings, REQUIRED};
use super::size::SizeError;
use crate::data::Place;
use crate::rules::MAX_POINTS;
use crate::rules::compile::{
    CompileError, MAX_AXIS_KEYS, MAX_EXPRESSION_BYTES, MAX_SIDES, MAX_VALUE_DEPTH, Problem,
};
use crate::rules::expr::{ExprError, Slot};

/// The slots that are left for a pack's own names.
const MAX_NAMES: usize = Slot::LIMIT - Slot::ENGINE_NAMES.len();

pub fn add_all(findings: &mut Findings, errors: &[CompileError]) {
    for CompileError { path, problem } in errors {
        match problem {
            Problem::Unknown(unknown) | Problem::Expression(ExprError::Unknown(unknown)) => {
                findings.add_unknown(Place::of(path), unknown);
            }
            _ => findings.add(Place::of(path), &message(problem)),
        }
    }
}

fn message(problem: &Problem) -> String {
    match problem {
        Problem::Unknown(unknown) => unknown.to_string(),
        Problem::Unfit(unfit) => unfit.to_string(),
        Problem::Expression(error) => error.to_string(),
        Problem::Throw(error) => error.to_string(),
        Problem::NameTaken(name) => format!("the name \"{name}\" is taken"),
        Problem::OutOfSlots => {
            format!("an action can have {MAX_NAMES} fields, inputs, throws and figures of throws at most")
        }
        Problem::CircularValue(name) => {
            format!("\"{name}\" is defined by itself, or through more than {MAX_VALUE_DEPTH} other values")
        }
        Problem::EmptyValue => REQUIRED.into(),
        Problem::GroupUsedTwice => "an action can use a group of lines only once".into(),
        Problem::TableWithoutBy => "a table needs \"by\", the choice that picks from it".into(),
        Problem::KeyIsNoNumber => "a table by a number has numbers for keys".into(),
        Problem::UnusableFaces => {
            format!("give sides or rising faces: 2 to {MAX_SIDES} of them, worth {MAX_POINTS} at most")
        }
        Problem::UnusableAxis => {
            format!("a number needs 1 to {MAX_AXIS_KEYS} rising lowest values, in row_from or column_from")
        }
        Problem::NoOutcome => "an action needs bands, or an outcome for when nothing else holds".into(),
        Problem::TooManyExpressions => {
            format!("the pack's expressions are over {MAX_EXPRESSION_BYTES} characters in all")
        }
        Problem::TooLarge => SizeError::TooLarge.to_string(),
    }
}
