//! A checked expression, and working it out.

use std::fmt;
use std::rc::Rc;

use super::slot::{Slot, Slots};
use crate::data::{Keyed, Text};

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

impl Type {
    /// A choice among the ids of these items.
    pub fn choice_of<T>(items: &Keyed<T>) -> Type {
        Type::Choice(items.iter().map(|item| item.id.clone()).collect())
    }
}

/// The type as an error message names it.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Type::Flag => f.write_str("a condition"),
            Type::Number => f.write_str("a number"),
            Type::Choice(ids) => write!(f, "one of '{}'", ids.join("', '")),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operator {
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

pub(super) enum Node {
    Constant(i32),
    Slot(Slot),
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
    pub(super) depth: u32,
}

impl Expr {
    pub fn constant(value: i32) -> Expr {
        Expr { node: Rc::new(Node::Constant(value)), reads: Slots::NONE, weight: 1, depth: 1 }
    }

    pub fn slot(slot: Slot) -> Expr {
        Expr { node: Rc::new(Node::Slot(slot)), reads: slot.into(), weight: 1, depth: 1 }
    }

    pub(super) fn of(node: Node) -> Expr {
        let parts = match &node {
            Node::Binary(_, a, b) => [Some(a), Some(b), None],
            Node::If(a, b, c) => [Some(a), Some(b), Some(c)],
            _ => [None; 3],
        };
        let mut reads = Slots::NONE;
        let mut weight = 1_u32;
        let mut depth = 1;
        for part in parts.into_iter().flatten() {
            reads |= part.reads;
            weight = weight.saturating_add(part.weight);
            depth = depth.max(part.depth + 1);
        }
        Expr { node: Rc::new(node), reads, weight, depth }
    }

    /// Its value, if that depends on nothing.
    pub fn fixed(&self) -> Option<i32> {
        self.reads.is_empty().then(|| self.value(&[]))
    }

    /// The slot, if it is just a name.
    pub fn named_slot(&self) -> Option<Slot> {
        if let Node::Slot(slot) = *self.node { Some(slot) } else { None }
    }

    pub fn holds(&self, values: &[i32]) -> bool {
        self.value(values) != 0
    }

    /// Whether it is false whatever the values outside the `known` slots are. It looks only through `and` and `or`.
    pub fn is_ruled_out(&self, known: Slots, values: &[i32]) -> bool {
        match &*self.node {
            _ if self.reads.is_within(known) => !self.holds(values),
            Node::Binary(Operator::And, a, b) => {
                a.is_ruled_out(known, values) || b.is_ruled_out(known, values)
            }
            Node::Binary(Operator::Or, a, b) => {
                a.is_ruled_out(known, values) && b.is_ruled_out(known, values)
            }
            _ => false,
        }
    }

    /// Works it out from the values in each slot. Arithmetic saturates, division rounds down, and division by 0 gives 0.
    pub fn value(&self, values: &[i32]) -> i32 {
        match &*self.node {
            Node::Constant(value) => *value,
            Node::Slot(slot) => values.get(slot.0).copied().unwrap_or(0),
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

/// Whether a condition holds. An absent one always does.
pub fn holds(condition: &Option<Expr>, values: &[i32]) -> bool {
    condition.as_ref().is_none_or(|condition| condition.holds(values))
}
