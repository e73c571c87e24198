//! From the text of an expression to its syntax tree.

use super::tree::{MAX_LENGTH, MAX_NESTING, Operator};

/// An expression whose names have not been looked up.
pub enum Syntax<'a> {
    Number(i32),
    Flag(bool),
    Option(&'a str),
    Name(&'a str),
    /// A function, or one of `not`, `if` and `in`, with its operands.
    Call(&'a str, Vec<Syntax<'a>>),
    Binary(Operator, Vec<Syntax<'a>>),
}

const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const SIGN: u8 = 7;
const OPERATORS: [(&str, Operator, u8); 13] = [
    ("or", Operator::Or, 1),
    ("and", Operator::And, 2),
    ("==", Operator::Equal, COMPARISON),
    ("!=", Operator::Unequal, COMPARISON),
    ("<", Operator::Less, COMPARISON),
    ("<=", Operator::AtMost, COMPARISON),
    (">", Operator::More, COMPARISON),
    (">=", Operator::AtLeast, COMPARISON),
    ("+", Operator::Add, 5),
    ("-", Operator::Subtract, 5),
    ("*", Operator::Multiply, 6),
    ("/", Operator::Divide, 6),
    ("%", Operator::Remainder, 6),
];

pub fn parse(text: &str) -> Result<Syntax<'_>, String> {
    if text.len() > MAX_LENGTH {
        return Err(format!("an expression may be {MAX_LENGTH} characters long at most"));
    }
    let mut parser = Parser { rest: text, depth: 0 };
    let syntax = parser.expression(0)?;
    parser.expect("")?;
    Ok(syntax)
}

pub fn too_deep() -> String {
    format!("the expression is nested more than {MAX_NESTING} deep")
}

struct Parser<'a> {
    rest: &'a str,
    depth: u32,
}

impl<'a> Parser<'a> {
    /// The next token, and the text after it. At the end the token is empty.
    fn peek(&self) -> (&'a str, &'a str) {
        let text = self.rest.trim_ascii_start();
        let bytes = text.as_bytes();
        let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
        let length = match bytes {
            [] => 0,
            [b'\'', rest @ ..] => {
                rest.iter().position(|byte| *byte == b'\'').map_or(bytes.len(), |end| end + 2)
            }
            [b'=' | b'!' | b'<' | b'>', b'=', ..] => 2,
            _ => bytes.iter().take_while(|byte| in_word(byte)).count().max(1),
        };
        text.split_at_checked(length).unwrap_or((text, ""))
    }

    fn take(&mut self, wanted: &str) -> bool {
        let (token, rest) = self.peek();
        if token == wanted {
            self.rest = rest;
        }
        token == wanted
    }

    fn expect(&mut self, wanted: &str) -> Result<(), String> {
        if self.take(wanted) { Ok(()) } else { Err(self.unexpected(&quoted(wanted))) }
    }

    fn unexpected(&self, wanted: &str) -> String {
        let found = self.peek().0;
        let hint = match found {
            "=" => ". Compare with ==",
            "&" | "|" | "!" => ". Write and, or, not",
            "\"" => ". Put an option in single quotes",
            _ => "",
        };
        format!("expected {wanted} but found {}{hint}", quoted(found))
    }

    /// Parses operators that bind more tightly than `floor`.
    fn expression(&mut self, floor: u8) -> Result<Syntax<'a>, String> {
        let outer = self.depth;
        self.deeper()?;
        let mut left = self.operand()?;
        loop {
            let token = self.peek().0;
            if let Some(&(_, operator, power)) = OPERATORS.iter().find(|row| row.0 == token && row.2 > floor)
            {
                self.take(token);
                left = Syntax::Binary(operator, vec![left, self.expression(power)?]);
            } else if floor < COMPARISON && self.take("in") {
                self.expect("[")?;
                left = Syntax::Call("in", self.list(vec![left], "]")?);
            } else if floor == 0 && self.take("if") {
                let test = self.expression(0)?;
                self.expect("else")?;
                left = Syntax::Call("if", vec![test, left, self.expression(0)?]);
            } else {
                self.depth = outer;
                return Ok(left);
            }
            self.deeper()?;
        }
    }

    fn deeper(&mut self) -> Result<(), String> {
        self.depth += 1;
        if self.depth > MAX_NESTING { Err(too_deep()) } else { Ok(()) }
    }

    fn list(&mut self, mut items: Vec<Syntax<'a>>, close: &str) -> Result<Vec<Syntax<'a>>, String> {
        loop {
            items.push(self.expression(0)?);
            if !self.take(",") {
                return self.expect(close).map(|()| items);
            }
        }
    }

    fn operand(&mut self) -> Result<Syntax<'a>, String> {
        let (token, rest) = self.peek();
        let first = token.bytes().next().unwrap_or(b' ');
        if !(first.is_ascii_alphanumeric() || b"'(+-".contains(&first)) {
            return Err(self.unexpected("a value"));
        }
        self.rest = rest;
        Ok(match token {
            "true" | "false" => Syntax::Flag(token == "true"),
            "not" => Syntax::Call(token, vec![self.expression(NOT)?]),
            "-" => Syntax::Binary(Operator::Subtract, vec![Syntax::Number(0), self.expression(SIGN)?]),
            "+" => self.expression(SIGN)?,
            "(" => {
                let inner = self.expression(0)?;
                self.expect(")")?;
                inner
            }
            _ if first == b'\'' => match token.strip_prefix('\'').and_then(|id| id.strip_suffix('\'')) {
                Some(id) => Syntax::Option(id),
                None => return Err("a quote is not closed".into()),
            },
            _ if first.is_ascii_digit() => {
                Syntax::Number(token.parse().map_err(|_| format!("\"{token}\" is not a usable number"))?)
            }
            _ if self.take("(") => Syntax::Call(token, self.list(Vec::new(), ")")?),
            _ => Syntax::Name(token),
        })
    }
}

fn quoted(token: &str) -> String {
    if token.is_empty() { "the end".into() } else { format!("\"{token}\"") }
}
