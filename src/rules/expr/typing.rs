//! From a syntax tree to a typed expression.

use super::error::ExprError;
use super::syntax::{Name, Syntax, Term};
use super::tree::{Expr, MAX_NESTING, MAX_WEIGHT, Node, Operator, Type};
use crate::data::Unknown;

/// An expression and its type.
#[derive(Clone)]
pub struct Typed {
    pub expr: Expr,
    pub kind: Type,
}

/// A name, and what it stands for.
pub struct Binding<'a> {
    pub name: Name<'a>,
    pub meaning: Typed,
}

/// Types an expression whose [names](Syntax::names) are among `bindings`. It must have the type `wanted` where
/// one is given. A flag serves as a number, 0 or 1.
///
/// ```
/// use steady::rules::expr::{parse, type_check};
/// let syntax = parse("max(7 / 2, 1) if 2 > 1 else 0")?;
/// assert_eq!(type_check(&syntax, None, &[])?.expr.fixed(), Some(3));
/// # Ok::<(), steady::rules::expr::ExprError>(())
/// ```
pub fn type_check(syntax: &Syntax, wanted: Option<&Type>, bindings: &[Binding]) -> Result<Typed, ExprError> {
    Typing { bindings }.term(&syntax.0, wanted)
}

struct Typing<'a> {
    bindings: &'a [Binding<'a>],
}

impl Typing<'_> {
    fn term(&self, term: &Term, wanted: Option<&Type>) -> Result<Typed, ExprError> {
        let Typed { expr, kind: found } = match term {
            Term::Number(number) => Typed { expr: Expr::constant(*number), kind: Type::Number },
            Term::Flag(flag) => Typed { expr: Expr::constant(i32::from(*flag)), kind: Type::Flag },
            Term::Name(name) => self.name(*name)?,
            Term::Option(id) => option(id, wanted)?,
            Term::Binary(operator, operands) => self.operation(*operator, operands)?,
            Term::Call(function, operands) => self.call(function, operands, wanted)?,
        };
        if expr.depth > MAX_NESTING {
            return Err(ExprError::TooDeep);
        }
        if expr.weight > MAX_WEIGHT {
            return Err(ExprError::TooHeavy);
        }
        match wanted {
            Some(Type::Number) if found == Type::Flag => Ok(Typed { expr, kind: Type::Number }),
            Some(wanted) if *wanted != found => Err(ExprError::WrongType { wanted: wanted.clone(), found }),
            _ => Ok(Typed { expr, kind: found }),
        }
    }

    fn of_type(&self, term: &Term, wanted: &Type) -> Result<Expr, ExprError> {
        Ok(self.term(term, Some(wanted))?.expr)
    }

    fn name(&self, name: Name) -> Result<Typed, Unknown> {
        let found = self.bindings.iter().find(|binding| binding.name == name);
        let known = self.bindings.iter().map(|binding| binding.name.id);
        Ok(found.ok_or_else(|| Unknown::new("name", name.id, known))?.meaning.clone())
    }

    fn operation(&self, operator: Operator, [left, right]: &[Term; 2]) -> Result<Typed, ExprError> {
        let (takes, gives) = match operator {
            Operator::Equal | Operator::Unequal => return self.equality(operator, left, right),
            Operator::Or | Operator::And => (Type::Flag, Type::Flag),
            Operator::Less | Operator::AtMost | Operator::More | Operator::AtLeast => {
                (Type::Number, Type::Flag)
            }
            _ => (Type::Number, Type::Number),
        };
        let expr = binary(operator, self.of_type(left, &takes)?, self.of_type(right, &takes)?);
        Ok(Typed { expr, kind: gives })
    }

    fn equality(&self, operator: Operator, left: &Term, right: &Term) -> Result<Typed, ExprError> {
        // An option takes its meaning from the other side.
        let (first, second) = if let Term::Option(_) = left { (right, left) } else { (left, right) };
        let first = self.term(first, None)?;
        let second = self.of_type(second, &first.kind)?;
        Ok(Typed { expr: binary(operator, first.expr, second), kind: Type::Flag })
    }

    fn call(&self, function: &str, operands: &[Term], wanted: Option<&Type>) -> Result<Typed, ExprError> {
        match (function, operands) {
            ("not", [flag]) => {
                let expr = binary(Operator::Equal, self.of_type(flag, &Type::Flag)?, Expr::constant(0));
                Ok(Typed { expr, kind: Type::Flag })
            }
            ("if", [test, yes, no]) => {
                let test = self.of_type(test, &Type::Flag)?;
                let Typed { expr: yes, kind } = self.term(yes, wanted)?;
                Ok(Typed { expr: Expr::of(Node::If(test, yes, self.of_type(no, &kind)?)), kind })
            }
            ("in", [subject, candidates @ ..]) => self.membership(subject, candidates),
            ("min", [first, rest @ ..]) => self.fold(Operator::Min, first, rest),
            ("max", [first, rest @ ..]) => self.fold(Operator::Max, first, rest),
            _ => Err(Unknown::new(
                "function",
                function,
                ["min", "max", "count", "highest", "lowest", "matches"],
            )
            .into()),
        }
    }

    fn membership(&self, subject: &Term, candidates: &[Term]) -> Result<Typed, ExprError> {
        let subject = self.term(subject, None)?;
        let mut any = Expr::constant(0);
        for candidate in candidates {
            let equal =
                binary(Operator::Equal, subject.expr.clone(), self.of_type(candidate, &subject.kind)?);
            any = binary(Operator::Or, any, equal);
        }
        Ok(Typed { expr: any, kind: Type::Flag })
    }

    /// Joins numbers by one operator.
    fn fold(&self, operator: Operator, first: &Term, rest: &[Term]) -> Result<Typed, ExprError> {
        let mut expr = self.of_type(first, &Type::Number)?;
        for next in rest {
            expr = binary(operator, expr, self.of_type(next, &Type::Number)?);
        }
        Ok(Typed { expr, kind: Type::Number })
    }
}

fn option(id: &str, wanted: Option<&Type>) -> Result<Typed, ExprError> {
    let Some(choice @ Type::Choice(ids)) = wanted else {
        return Err(ExprError::OptionWithoutChoice(id.into()));
    };
    let index = Unknown::position("option", id, ids.iter().map(|id| &**id))?;
    Ok(Typed { expr: Expr::constant(index as i32), kind: choice.clone() })
}

fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
    Expr::of(Node::Binary(operator, left, right))
}
