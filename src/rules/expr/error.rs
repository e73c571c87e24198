//! Why a text is not a usable expression.

use std::fmt;

use super::tree::{MAX_LENGTH, MAX_NESTING, MAX_WEIGHT, Type};
use crate::data::lookalikes::Stray;
use crate::data::{Text, Unknown};

/// Why an expression can't be parsed or typed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ExprError {
    #[error("an expression may be {MAX_LENGTH} characters long at most")]
    TooLong,
    #[error("the expression is nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("the expression takes more than {MAX_WEIGHT} steps")]
    TooHeavy,
    #[error("expected {wanted} but found {found}{}", .found.hint())]
    Unexpected { wanted: Token, found: Token },
    #[error("expected a value but found {found}{}", .found.hint())]
    NoValue { found: Token },
    #[error("a quote is not closed")]
    UnclosedQuote,
    #[error("\"{0}\" is not a usable number")]
    UnusableNumber(Text),
    #[error("the option '{0}' can only be compared with a choice, or set in one")]
    OptionWithoutChoice(Text),
    #[error("expected {wanted} but found {found}")]
    WrongType { wanted: Type, found: Type },
    #[error(
        "give the id of an earlier throw, as in highest(dice), and for count a face too, in figures: count(dice, 6)"
    )]
    NotOfThrow,
    #[error(transparent)]
    Unknown(#[from] Unknown),
}

/// A word or a sign of an expression, as an error names it.
#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Written(Text),
    End,
}

impl Token {
    /// What to write in its place, where it looks like a habit from another language.
    fn hint(&self) -> &'static str {
        let Token::Written(text) = self else { return "" };
        match &**text {
            "=" => ". Compare with ==",
            "&" | "|" | "!" => ". Write and, or, not",
            "\"" | "“" | "”" => ". Put an option in single quotes",
            _ => "",
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Token::Written(text) => match text.chars().next() {
                Some(first) if !first.is_ascii() => Stray(first).fmt(f),
                _ => write!(f, "\"{text}\""),
            },
            Token::End => f.write_str("the end"),
        }
    }
}
