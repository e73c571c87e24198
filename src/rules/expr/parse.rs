//! From the text of an expression to its syntax tree.

use super::error::{ExprError, Token};
use super::syntax::{Name, Syntax, Term};
use super::tree::{MAX_LENGTH, MAX_NESTING, Operator};
use crate::data::lookalikes::plain;
use crate::dice::Figure;

/// The words of the language, which nothing can be named.
pub const KEYWORDS: [&str; 8] = ["and", "or", "not", "if", "else", "in", "true", "false"];

/// How tightly an operator binds, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Power {
    If,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
}

/// Parses an expression.
pub fn parse(text: &str) -> Result<Syntax<'_>, ExprError> {
    if text.len() > MAX_LENGTH {
        return Err(ExprError::TooLong);
    }
    let mut parser = Parser { rest: text, depth: 0 };
    let term = parser.expression(Power::If)?;
    match parser.peek() {
        None => Ok(Syntax(term)),
        Some(_) => Err(ExprError::Unexpected { wanted: Token::End, found: parser.found() }),
    }
}

fn binary_operator(token: &str) -> Option<(Operator, Power)> {
    Some(match token {
        "or" => (Operator::Or, Power::Or),
        "and" => (Operator::And, Power::And),
        "==" => (Operator::Equal, Power::Comparison),
        "!=" => (Operator::Unequal, Power::Comparison),
        "<" => (Operator::Less, Power::Comparison),
        "<=" => (Operator::AtMost, Power::Comparison),
        ">" => (Operator::More, Power::Comparison),
        ">=" => (Operator::AtLeast, Power::Comparison),
        "+" => (Operator::Add, Power::Sum),
        "-" => (Operator::Subtract, Power::Sum),
        "*" => (Operator::Multiply, Power::Product),
        "/" => (Operator::Divide, Power::Product),
        "%" => (Operator::Remainder, Power::Product),
        _ => return None,
    })
}

/// The first token of `text` and the text after it, unless nothing but space is left. A sign is given as it is typed,
/// however it is printed.
fn split_token(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(|letter| plain(letter).is_ascii_whitespace());
    let mut letters = text.chars();
    let first = letters.next()?;
    let rest = letters.as_str();
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let after = match plain(first) {
        '-' => return Some(("-", rest)),
        '×' => return Some(("*", rest)),
        '÷' => return Some(("/", rest)),
        '≤' => return Some(("<=", rest)),
        '≥' => return Some((">=", rest)),
        '≠' => return Some(("!=", rest)),
        '\'' => rest.split_once(is_quote).map_or("", |(_, after)| after),
        '=' | '!' | '<' | '>' => rest.strip_prefix('=').unwrap_or(rest),
        _ if is_in_word(first) => rest.trim_start_matches(is_in_word),
        _ => rest,
    };
    Some((text.strip_suffix(after)?, after))
}

fn is_quote(letter: char) -> bool {
    plain(letter) == '\''
}

struct Parser<'a> {
    rest: &'a str,
    depth: u32,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Option<&'a str> {
        split_token(self.rest).map(|(token, _)| token)
    }

    fn advance(&mut self) {
        self.rest = split_token(self.rest).map_or("", |(_, rest)| rest);
    }

    /// The next token, for an error.
    fn found(&self) -> Token {
        self.peek().map_or(Token::End, |token| Token::Written(token.into()))
    }

    /// Takes the next token if it is `wanted`, and says whether it was.
    fn take(&mut self, wanted: &str) -> bool {
        let is_next = self.peek() == Some(wanted);
        if is_next {
            self.advance();
        }
        is_next
    }

    fn expect(&mut self, wanted: &str) -> Result<(), ExprError> {
        if self.take(wanted) {
            Ok(())
        } else {
            Err(ExprError::Unexpected { wanted: Token::Written(wanted.into()), found: self.found() })
        }
    }

    /// Parses an operand, and the operators after it that bind more tightly than `floor`.
    fn expression(&mut self, floor: Power) -> Result<Term<'a>, ExprError> {
        let outer_depth = self.depth;
        self.deeper()?;
        let mut left = self.operand()?;
        loop {
            if let Some((operator, power)) = self.peek().and_then(binary_operator)
                && power > floor
            {
                self.advance();
                left = Term::binary(operator, left, self.expression(power)?);
            } else if floor < Power::Comparison && self.take("in") {
                self.expect("[")?;
                left = Term::Call("in", self.list(vec![left], "]")?);
            } else if floor == Power::If && self.take("if") {
                let test = self.expression(Power::If)?;
                self.expect("else")?;
                left = Term::Call("if", vec![test, left, self.expression(Power::If)?]);
            } else {
                self.depth = outer_depth;
                return Ok(left);
            }
            self.deeper()?;
        }
    }

    fn deeper(&mut self) -> Result<(), ExprError> {
        self.depth += 1;
        if self.depth > MAX_NESTING { Err(ExprError::TooDeep) } else { Ok(()) }
    }

    /// Adds to `items` the expressions up to the bracket `close`, which have commas between them.
    fn list(&mut self, mut items: Vec<Term<'a>>, close: &str) -> Result<Vec<Term<'a>>, ExprError> {
        loop {
            items.push(self.expression(Power::If)?);
            if !self.take(",") {
                self.expect(close)?;
                return Ok(items);
            }
        }
    }

    fn operand(&mut self) -> Result<Term<'a>, ExprError> {
        let starts_value = |first: char| {
            first.is_ascii_alphanumeric() || is_quote(first) || matches!(first, '(' | '+' | '-')
        };
        let Some(token) = self.peek().filter(|token| token.starts_with(starts_value)) else {
            return Err(ExprError::NoValue { found: self.found() });
        };
        self.advance();
        Ok(match token {
            "true" | "false" => Term::Flag(token == "true"),
            "not" => Term::Call(token, vec![self.expression(Power::Not)?]),
            "-" => Term::binary(Operator::Subtract, Term::Number(0), self.expression(Power::Sign)?),
            "+" => self.expression(Power::Sign)?,
            "(" => {
                let inner = self.expression(Power::If)?;
                self.expect(")")?;
                inner
            }
            _ if token.starts_with(is_quote) => {
                let id = token.strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote));
                Term::Option(id.ok_or(ExprError::UnclosedQuote)?)
            }
            _ if token.starts_with(|first: char| first.is_ascii_digit()) => {
                Term::Number(token.parse().map_err(|_| ExprError::UnusableNumber(token.into()))?)
            }
            _ if self.take("(") => call(token, self.list(Vec::new(), ")")?)?,
            _ => Term::Name(token.into()),
        })
    }
}

/// A function of a throw's dice is a name of its own, since it is worked out with the throw.
fn call<'a>(function: &'a str, operands: Vec<Term<'a>>) -> Result<Term<'a>, ExprError> {
    let (throw, figure) = match (function, &operands[..]) {
        ("count", [Term::Name(throw), Term::Number(face)]) => (throw, Figure::Count(*face)),
        ("highest", [Term::Name(throw)]) => (throw, Figure::Highest),
        ("lowest", [Term::Name(throw)]) => (throw, Figure::Lowest),
        ("matches", [Term::Name(throw)]) => (throw, Figure::Matches),
        ("count" | "highest" | "lowest" | "matches", _) => return Err(ExprError::NotOfThrow),
        _ => return Ok(Term::Call(function, operands)),
    };
    match throw.figure {
        None => Ok(Term::Name(Name { id: throw.id, figure: Some(figure) })),
        Some(_) => Err(ExprError::NotOfThrow),
    }
}
