//! What keeps a pack from being compiled.

use crate::data::{Text, Unknown};
use crate::rules::expr::ExprError;
use crate::rules::{MAX_DICE, UnfitValue};

/// How deeply named values may use one another.
pub const MAX_VALUE_DEPTH: usize = 12;
/// The most faces on a die.
pub const MAX_SIDES: i32 = 100;
/// The most rows or columns in a chart.
pub const MAX_AXIS_KEYS: usize = 40;

/// A part of a pack that can't be compiled.
pub struct CompileError {
    /// The dotted path of the part.
    pub path: String,
    pub problem: Problem,
}

/// Why a part can't be compiled.
pub enum Problem {
    Unknown(Unknown),
    Unfit(UnfitValue),
    Expression(ExprError),
    Throw(ThrowError),
    /// A field, an input or a throw has a name that already means something else.
    NameTaken(Text),
    /// An action has more fields, inputs and throws than there are slots.
    OutOfSlots,
    /// This named value depends on itself, or on a chain of more than [`MAX_VALUE_DEPTH`] others.
    CircularValue(Text),
    /// A named value has no expression.
    EmptyValue,
    /// An action takes in one group of lines twice, which would give two lines one name.
    GroupUsedTwice,
    /// A table of amounts does not say what picks from it.
    TableWithoutBy,
    /// A table that a number picks from has a key that is not a number.
    KeyIsNoNumber,
    /// A named die has too few or too many faces, or they are out of order or out of range.
    UnusableFaces,
    /// A chart's rows or columns are too few, too many or out of order.
    UnusableAxis,
    /// An action has no outcome for when nothing else holds.
    NoOutcome,
    /// The pack's expressions are over their budget together.
    TooManyExpressions,
    /// The pack, written out, is over its budget.
    TooLarge,
}

/// Why the text of a throw, such as "2d6", names no dice that can be thrown.
#[derive(Debug, thiserror::Error)]
pub enum ThrowError {
    #[error("a throw has from 1 to {MAX_DICE} dice")]
    Count,
    #[error("a die has from 2 to {MAX_SIDES} sides")]
    Sides,
    #[error("a throw keeps at least one die")]
    NoneKept,
    #[error(
        "a die can be followed only by ! to explode it, and by kh or kl and how many to keep, as in 4d6!kh3. A modifier is a line of its own, and a re-throw has the key rethrow"
    )]
    AfterDie,
    #[error("its die is at fault")]
    FaultyDie,
}

impl From<Unknown> for Problem {
    fn from(unknown: Unknown) -> Problem {
        Problem::Unknown(unknown)
    }
}

impl From<UnfitValue> for Problem {
    fn from(unfit: UnfitValue) -> Problem {
        Problem::Unfit(unfit)
    }
}

impl From<ExprError> for Problem {
    fn from(error: ExprError) -> Problem {
        Problem::Expression(error)
    }
}

impl From<ThrowError> for Problem {
    fn from(error: ThrowError) -> Problem {
        Problem::Throw(error)
    }
}
