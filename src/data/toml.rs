//! TOML text as [`Data`], remembering the line of every key.

use std::borrow::Cow;
use std::ops::Range;

use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::lookalikes::Stray;
use super::toml_typography::straightened;
use super::{Data, Fault, Faults, MAX_DEPTH, PutInOrder};

/// The longest TOML text that is parsed.
pub const MAX_TOML_BYTES: usize = 200_000;
/// The most keys in one table. Finding a key takes a search through them all.
const MAX_KEYS: usize = 1000;
/// The most errors of the parser that are looked at.
const MAX_SYNTAX_ERRORS: usize = 20;

/// A parsed TOML document.
pub struct TomlFile<'a> {
    pub data: Data,
    text: Cow<'a, str>,
}

impl<'a> TomlFile<'a> {
    /// Parses `text`, or lists its syntax errors by line. Curly quotes and the like do for plain ones.
    pub fn parse(text: &'a str) -> Result<TomlFile<'a>, Faults> {
        if text.len() > MAX_TOML_BYTES {
            let message = format!("the text is {} bytes long; the limit is {MAX_TOML_BYTES}", text.len());
            return Err(Faults::one("", &message));
        }
        TomlFile::parse_exactly(text.into()).or_else(|_| TomlFile::parse_exactly(straightened(text).into()))
    }

    fn parse_exactly(text: Cow<'a, str>) -> Result<TomlFile<'a>, Faults> {
        if let Some(offset) = too_deep_at(&text) {
            let message = format!("tables and lists are nested more than {MAX_DEPTH} deep");
            return Err(Fault { line: Some(line_at(&text, offset)), ..Fault::new("", &message) }.into());
        }
        let (table, errors) = DeTable::parse_recoverable(&text);
        if !errors.is_empty() {
            return Err(syntax_faults(&text, &errors));
        }
        let data = from_table(table.get_ref(), 0).ok_or_else(|| {
            let message =
                format!("a table has over {MAX_KEYS} keys, or is nested more than {MAX_DEPTH} deep");
            Faults::one("", &message)
        })?;
        Ok(TomlFile { data, text })
    }

    /// Gives each fault the line of its path, or of as much of the path as is written.
    pub fn locate(&self, mut faults: Faults) -> Faults {
        let (table, _) = DeTable::parse_recoverable(&self.text);
        for fault in &mut faults.0 {
            fault.line = Some(line_at(&self.text, offset_of(table.get_ref(), &fault.path)));
        }
        faults
    }

    pub fn has_comments(&self) -> bool {
        toml_parser::Source::new(&self.text).lex().any(|token| token.kind() == TokenKind::Comment)
    }

    /// The line, counted from 1, of a dotted path, or of as much of the path as is written.
    pub fn line_of(&self, path: &str) -> usize {
        let (table, _) = DeTable::parse_recoverable(&self.text);
        line_at(&self.text, offset_of(table.get_ref(), path))
    }
}

/// Where the last key of a dotted path is written, of those that are.
fn offset_of(root: &DeTable, path: &str) -> usize {
    let mut table = Some(root);
    let mut offset = 0;
    for part in path.split('.') {
        let Some((key, value)) = table.and_then(|table| table.get_key_value(part)) else { break };
        table = value.get_ref().as_table();
        offset = key.span().start;
    }
    offset
}

/// The parser's errors in order of line. One slip often gives several on its line, of which the first is the
/// telling one.
fn syntax_faults(text: &str, errors: &[toml::de::Error]) -> Faults {
    let mut faults = Vec::new();
    for error in errors.iter().take(MAX_SYNTAX_ERRORS) {
        let message = match error.span().and_then(|span| stray_in(text, span)) {
            Some(stray) => format!("{stray} can only be used between quotes. Type this part again"),
            None => format!("{}. {}", error.message(), advice(error.message())),
        };
        let line = error.span().map(|span| line_at(text, span.start));
        faults.push(Fault { line, ..Fault::new("", &message) });
    }
    faults.put_in_order_by_key(|fault| fault.line);
    faults.dedup_by_key(|fault| fault.line);
    Faults(faults)
}

/// The first character that is not ASCII in the unquoted words that `span` touches.
fn stray_in(text: &str, span: Range<usize>) -> Option<Stray> {
    let tokens = toml_parser::Source::new(text).lex().take_while(|token| token.span().start() <= span.end);
    let words = tokens.filter(|token| token.kind() == TokenKind::Atom && token.span().end() >= span.start);
    let letters =
        words.filter_map(|word| text.get(word.span().start()..word.span().end())).flat_map(str::chars);
    letters.map(Stray).find(|Stray(letter)| !letter.is_ascii())
}

/// Where brackets or a dotted key go too deep. The parser's own limits multiply to more than a small stack holds.
fn too_deep_at(text: &str) -> Option<usize> {
    let (mut brackets, mut dots) = (0_usize, 0);
    for token in toml_parser::Source::new(text).lex() {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => brackets += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                brackets = brackets.saturating_sub(1)
            }
            TokenKind::Dot => dots += 1,
            TokenKind::Newline | TokenKind::Equals | TokenKind::Comma => dots = 0,
            _ => {}
        }
        if brackets.max(dots) > MAX_DEPTH {
            return Some(token.span().start());
        }
    }
    None
}

/// What to try, for an author who has never met TOML.
fn advice(message: &str) -> &'static str {
    if message.contains("duplicate") {
        "A key or a heading can appear only once: remove or rename one of them"
    } else if ["string", "boolean", "float", "number"].iter().any(|kind| message.contains(kind)) {
        "Text goes between quotes, on one line, as in label = \"Shaken\""
    } else {
        "A line is key = value or a [heading], and items inside { } or [ ] have commas between them"
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
}

fn from_table(table: &DeTable, depth: usize) -> Option<Data> {
    if table.len() > MAX_KEYS {
        return None;
    }
    // The parser sorts keys by name. Their places in the text give back the written order.
    let mut written: Vec<_> = table.iter().collect();
    written.put_in_order_by_key(|(key, _)| key.span().start);
    let mut entries = Vec::new();
    for (key, value) in written {
        entries.push((key.get_ref().as_ref().into(), from_value(value.get_ref(), depth + 1)?));
    }
    Some(Data::Table(entries))
}

fn from_value(value: &DeValue, depth: usize) -> Option<Data> {
    if depth > MAX_DEPTH {
        return None;
    }
    Some(match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Boolean(flag) => Data::Flag(*flag),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| Data::Other(number.as_str().into()), Data::Number),
        DeValue::Float(number) => Data::Other(number.as_str().into()),
        DeValue::Datetime(_) => Data::Other("a date".into()),
        DeValue::Array(items) => {
            items.iter().map(|item| from_value(item.get_ref(), depth + 1)).collect::<Option<Data>>()?
        }
        DeValue::Table(table) => from_table(table, depth)?,
    })
}
