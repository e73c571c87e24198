//! An expression as it is written.

use super::tree::Operator;
use crate::dice::Figure;

/// An expression whose names have not been looked up.
pub struct Syntax<'a>(pub(super) Term<'a>);

/// Something that an expression reads.
#[derive(Clone, Copy, PartialEq)]
pub struct Name<'a> {
    pub id: &'a str,
    /// What is read of the throw with that id, as in `highest(dice)`, unless it is the total.
    pub figure: Option<Figure>,
}

impl<'a> From<&'a str> for Name<'a> {
    fn from(id: &'a str) -> Name<'a> {
        Name { id, figure: None }
    }
}

pub(super) enum Term<'a> {
    Number(i32),
    Flag(bool),
    Option(&'a str),
    Name(Name<'a>),
    /// A function, or one of `not`, `if` and `in`, with its operands.
    Call(&'a str, Vec<Term<'a>>),
    Binary(Operator, Box<[Term<'a>; 2]>),
}

impl<'a> Term<'a> {
    pub fn binary(operator: Operator, left: Term<'a>, right: Term<'a>) -> Term<'a> {
        Term::Binary(operator, Box::new([left, right]))
    }
}

impl<'a> Syntax<'a> {
    /// The names that it uses, each once. They run from left to right, but with the test of an `if` first.
    pub fn names(&self) -> Vec<Name<'a>> {
        let mut names = Vec::new();
        let mut terms = vec![&self.0];
        while let Some(term) = terms.pop() {
            match term {
                Term::Name(name) if !names.contains(name) => names.push(*name),
                Term::Call(_, operands) => terms.extend(operands.iter().rev()),
                Term::Binary(_, operands) => terms.extend(operands.iter().rev()),
                _ => {}
            }
        }
        names
    }
}
