//! The expression language: whole numbers, flags and choices, with no loops and no way to fail.
//!
//! An expression is parsed and typed when its pack loads. Every value is then an `i32`: a flag is 0 or 1,
//! and a choice is the index of its option.

mod error;
mod parse;
mod slot;
mod syntax;
mod tree;
mod typing;

pub use error::{ExprError, Token};
pub use parse::{KEYWORDS, parse};
pub use slot::{Slot, Slots};
pub use syntax::{Name, Syntax};
pub use tree::{Expr, MAX_LENGTH, MAX_NESTING, MAX_WEIGHT, Type, holds};
pub use typing::{Binding, Typed, type_check};
