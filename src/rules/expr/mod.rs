//! The expression language: whole numbers, flags and choices, with no loops and no way to fail.
//!
//! An expression is parsed and typed when its pack loads. Every value is then an `i32`: a flag is 0 or 1,
//! and a choice is the index of its option.

mod parse;
mod typing;

use std::rc::Rc;

use super::Values;
use crate::data::Text;

pub use typing::{Names, compile};

/// The longest expression, in bytes.
pub const MAX_LENGTH: usize = 1000;
/// The deepest nesting of an expression, counting the named values that it uses.
pub const MAX_NESTING: u32 = 48;
/// The most operations in an expression, counting the named values that it uses.
pub const MAX_WEIGHT: u32 = 1000;

/// The type of a value.
#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Flag,
    Number,
    /// One of these ids.
    Choice(Rc<[Text]>),
}

/// A set of slots in [`Values`], a bit each.
pub type Slots = u128;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
}

enum Node {
    Constant(i32),
    Slot(usize),
    Binary(Operator, Expr, Expr),
    If(Expr, Expr, Expr),
}

/// A checked expression.
#[derive(Clone)]
pub struct Expr {
    node: Rc<Node>,
    /// The slots whose values it depends on.
    pub reads: Slots,
    /// How many operations it takes at most.
    pub weight: u32,
    depth: u32,
}

impl Expr {
    pub fn constant(value: i32) -> Expr {
        Expr { node: Rc::new(Node::Constant(value)), reads: 0, weight: 1, depth: 1 }
    }

    pub fn slot(slot: usize) -> Expr {
        Expr { node: Rc::new(Node::Slot(slot)), reads: 1 << slot, weight: 1, depth: 1 }
    }

    fn of(node: Node) -> Expr {
        let parts = match &node {
            Node::Binary(_, a, b) => [Some(a), Some(b), None],
            Node::If(a, b, c) => [Some(a), Some(b), Some(c)],
            _ => [None; 3],
        };
        let (mut reads, mut weight, mut depth) = (0, 1_u32, 1);
        for part in parts.into_iter().flatten() {
            reads |= part.reads;
            weight = weight.saturating_add(part.weight);
            depth = depth.max(part.depth + 1);
        }
        Expr { node: Rc::new(node), reads, weight, depth }
    }

    /// Its value, if that depends on nothing.
    pub fn fixed(&self) -> Option<i32> {
        (self.reads == 0).then(|| self.value(&Values::default()))
    }

    /// The slot, if it is just a name.
    pub fn named_slot(&self) -> Option<usize> {
        if let Node::Slot(slot) = *self.node { Some(slot) } else { None }
    }

    pub fn holds(&self, values: &Values) -> bool {
        self.value(values) != 0
    }

    /// The value of one that reads only these, from slot 0 on.
    pub fn given(&self, operands: &[i32]) -> i32 {
        let mut values = Values::default();
        operands.iter().enumerate().for_each(|(slot, operand)| values.put(slot, *operand));
        self.value(&values)
    }

    /// Works it out. Arithmetic saturates, division rounds down, and division by 0 gives 0.
    pub fn value(&self, values: &Values) -> i32 {
        match &*self.node {
            Node::Constant(value) => *value,
            Node::Slot(slot) => values.at(*slot),
            Node::If(test, yes, no) => if test.holds(values) { yes } else { no }.value(values),
            Node::Binary(operator, a, b) => {
                let (a, b) = (a.value(values), b.value(values));
                match operator {
                    Operator::Or => i32::from(a != 0 || b != 0),
                    Operator::And => i32::from(a != 0 && b != 0),
                    Operator::Equal => i32::from(a == b),
                    Operator::Unequal => i32::from(a != b),
                    Operator::Less => i32::from(a < b),
                    Operator::AtMost => i32::from(a <= b),
                    Operator::More => i32::from(a > b),
                    Operator::AtLeast => i32::from(a >= b),
                    Operator::Add => a.saturating_add(b),
                    Operator::Subtract => a.saturating_sub(b),
                    Operator::Multiply => a.saturating_mul(b),
                    Operator::Divide => divide(a, b).0,
                    Operator::Remainder => divide(a, b).1,
                    Operator::Min => a.min(b),
                    Operator::Max => a.max(b),
                }
            }
        }
    }
}

fn divide(a: i32, b: i32) -> (i32, i32) {
    match (a.checked_div(b), a.checked_rem(b)) {
        (Some(quotient), Some(rest)) if rest != 0 && (rest < 0) != (b < 0) => (quotient - 1, rest + b),
        (Some(quotient), Some(rest)) => (quotient, rest),
        _ => (if b == 0 { 0 } else { i32::MAX }, 0),
    }
}
