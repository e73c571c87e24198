//! From a syntax tree to a checked expression.

use super::parse::{Syntax, parse, too_deep};
use super::tree::{Expr, MAX_NESTING, MAX_WEIGHT, Node, Operator, Type};
use crate::data::Unknown;

/// Looks a name up, or says why it can't be used.
pub type Names<'a> = &'a mut dyn FnMut(&str) -> Result<(Expr, Type), String>;

/// Parses and checks `text`, which must have the type `wanted` where one is given. A flag serves as a
/// number, 0 or 1.
///
/// ```
/// use steady::rules::expr::compile;
/// let (expr, _) = compile("max(7 / 2, 1) if 2 > 1 else 0", None, &mut |_| Err("no names".into())).unwrap();
/// assert_eq!(expr.fixed(), Some(3));
/// ```
pub fn compile(text: &str, wanted: Option<&Type>, names: Names) -> Result<(Expr, Type), String> {
    let syntax = parse(text)?;
    // Looking a name up may compile another expression. From within the tree, their depths would add up.
    let (mut known, mut parts) = (Vec::new(), vec![&syntax]);
    while let Some(part) = parts.pop() {
        match part {
            Syntax::Name(name) if known.iter().all(|(other, _)| other != name) => {
                known.push((*name, names(name)?))
            }
            Syntax::Call(_, operands) | Syntax::Binary(_, operands) => parts.extend(operands.iter().rev()),
            _ => {}
        }
    }
    check(&syntax, wanted, &mut |name| {
        known.iter().find(|(other, _)| *other == name).map(|(_, found)| found.clone()).ok_or_else(String::new)
    })
}

fn check(syntax: &Syntax, wanted: Option<&Type>, names: Names) -> Result<(Expr, Type), String> {
    let (expr, found) = match syntax {
        Syntax::Number(number) => (Expr::constant(*number), Type::Number),
        Syntax::Flag(flag) => (Expr::constant(i32::from(*flag)), Type::Flag),
        Syntax::Name(name) => names(name)?,
        Syntax::Option(id) => {
            let Some(choice @ Type::Choice(ids)) = wanted else {
                return Err(format!("the option '{id}' can only be compared with a choice, or set in one"));
            };
            let index = ids.iter().position(|known| &**known == *id);
            let index = index
                .ok_or_else(|| Unknown::new("option", id, ids.iter().map(|known| &**known)).to_string())?;
            (Expr::constant(index as i32), choice.clone())
        }
        Syntax::Binary(operator, operands) => operate(*operator, &operands[0], &operands[1], names)?,
        Syntax::Call(function, operands) => call(function, operands, wanted, names)?,
    };
    if expr.depth > MAX_NESTING {
        return Err(too_deep());
    }
    if expr.weight > MAX_WEIGHT {
        return Err(format!("the expression takes more than {MAX_WEIGHT} steps"));
    }
    match wanted {
        Some(Type::Number) if found == Type::Flag => Ok((expr, Type::Number)),
        Some(wanted) if *wanted != found => {
            Err(format!("expected {} but found {}", name(wanted), name(&found)))
        }
        _ => Ok((expr, found)),
    }
}

fn name(kind: &Type) -> String {
    match kind {
        Type::Flag => "a condition".into(),
        Type::Number => "a number".into(),
        Type::Choice(ids) => format!("one of '{}'", ids.join("', '")),
    }
}

fn binary(operator: Operator, a: Expr, b: Expr) -> Expr {
    Expr::of(Node::Binary(operator, a, b))
}

fn operate(operator: Operator, a: &Syntax, b: &Syntax, names: Names) -> Result<(Expr, Type), String> {
    use Operator::*;
    if let Equal | Unequal = operator {
        // An option takes its meaning from the other side.
        let (a, b) = if let Syntax::Option(_) = a { (b, a) } else { (a, b) };
        let (a, kind) = check(a, None, names)?;
        return Ok((binary(operator, a, check(b, Some(&kind), names)?.0), Type::Flag));
    }
    let (takes, gives) = match operator {
        Or | And => (Type::Flag, Type::Flag),
        Less | AtMost | More | AtLeast => (Type::Number, Type::Flag),
        _ => (Type::Number, Type::Number),
    };
    Ok((binary(operator, check(a, Some(&takes), names)?.0, check(b, Some(&takes), names)?.0), gives))
}

fn call(function: &str, of: &[Syntax], wanted: Option<&Type>, names: Names) -> Result<(Expr, Type), String> {
    Ok(match (function, of) {
        ("not", [flag]) => {
            (binary(Operator::Equal, check(flag, Some(&Type::Flag), names)?.0, Expr::constant(0)), Type::Flag)
        }
        ("if", [test, yes, no]) => {
            let test = check(test, Some(&Type::Flag), names)?.0;
            let (yes, kind) = check(yes, wanted, names)?;
            (Expr::of(Node::If(test, yes, check(no, Some(&kind), names)?.0)), kind)
        }
        ("in", [subject, options @ ..]) => {
            let (subject, kind) = check(subject, None, names)?;
            let mut any = Expr::constant(0);
            for option in options {
                let equal = binary(Operator::Equal, subject.clone(), check(option, Some(&kind), names)?.0);
                any = binary(Operator::Or, any, equal);
            }
            (any, Type::Flag)
        }
        ("min" | "max", [first, rest @ ..]) => {
            let operator = if function == "min" { Operator::Min } else { Operator::Max };
            let mut all = check(first, Some(&Type::Number), names)?.0;
            for next in rest {
                all = binary(operator, all, check(next, Some(&Type::Number), names)?.0);
            }
            (all, Type::Number)
        }
        _ => return Err(Unknown::new("function", function, ["min", "max"]).to_string()),
    })
}
