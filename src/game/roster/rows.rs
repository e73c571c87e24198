//! Separated text as rows of cells, numbered as a spreadsheet would show them.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// The most filled cells that are kept of one row. No system has an eighth as many columns.
const MAX_CELLS: usize = 1000;

/// A row with at least one filled cell.
pub struct Row {
    /// From 1.
    pub number: usize,
    pub cells: Vec<Cell>,
    /// The column of a quotation mark that nothing closes.
    pub open_quote: Option<usize>,
}

impl Row {
    /// The text of its cell in this column, if that is filled.
    pub fn text_in(&self, column: usize) -> Option<&str> {
        self.cells.iter().find(|cell| cell.column == column).map(|cell| cell.text.as_str())
    }
}

/// A filled cell.
pub struct Cell {
    /// From 0.
    pub column: usize,
    /// Without the blanks around it.
    pub text: String,
}

/// The rows of a text that have something in them.
pub struct Rows<'a> {
    rest: &'a str,
    separator: char,
    reader: Reader,
    buffer: Vec<u8>,
    number: usize,
}

/// Whether a letter takes up room at most.
pub fn is_blank(letter: char) -> bool {
    matches!(letter, '\0'..=' ' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{2060}' | '\u{3000}')
}

impl<'a> Rows<'a> {
    /// The rows of text whose lines end in `\n`. The separator is an ASCII character.
    pub fn new(text: &'a str, separator: u8) -> Rows<'a> {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Rows { rest: text, separator: separator.into(), reader, buffer: vec![0; text.len() + 1], number: 0 }
    }

    fn read_row(&mut self) -> Row {
        self.number += 1;
        let mut row = Row { number: self.number, cells: Vec::new(), open_quote: None };
        for column in 0.. {
            self.read_cell(&mut row, column);
            match self.rest.strip_prefix(self.separator) {
                Some(rest) => self.rest = rest,
                None => break,
            }
        }
        self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        row
    }

    /// Moves on to the end of the next cell, and adds it to the row if it is filled.
    fn read_cell(&mut self, row: &mut Row, column: usize) {
        // People type a space after the comma, even before a quoted cell.
        self.rest = self.rest.trim_start_matches(' ');
        let text = match self.take_quoted() {
            Some(text) => Cow::Owned(text),
            None => {
                let text = self.take_plain();
                if text.strip_prefix('"').is_some_and(|rest| !rest.contains('"')) {
                    row.open_quote = Some(column);
                }
                Cow::Borrowed(text)
            }
        };
        let text = text.trim_matches(is_blank);
        if !text.is_empty() && row.cells.len() < MAX_CELLS {
            row.cells.push(Cell { column, text: text.into() });
        }
    }

    fn take_plain(&mut self) -> &'a str {
        let end = self.rest.find([self.separator, '\n']).unwrap_or(self.rest.len());
        let (text, rest) = self.rest.split_at(end);
        self.rest = rest;
        text
    }

    /// Takes the next cell without its quotation marks, if it is a quoted one. A cell that only starts with a
    /// quotation mark, as `"Old" Guard` does when pasted, is not.
    fn take_quoted(&mut self) -> Option<String> {
        if !self.rest.starts_with('"') {
            return None;
        }
        self.reader.reset();
        let (result, read, written) = self.reader.read_field(self.rest.as_bytes(), &mut self.buffer);
        let has_terminator = matches!(result, ReadFieldResult::Field { .. });
        let (cell, rest) = self.rest.split_at_checked(read - usize::from(has_terminator))?;
        let inner = cell.trim_ascii_end().strip_prefix('"')?.strip_suffix('"')?;
        let has_lone_quote = inner.split("\"\"").any(|part| part.contains('"'));
        if has_lone_quote {
            return None;
        }
        self.rest = rest;
        Some(String::from_utf8_lossy(&self.buffer[..written]).into_owned())
    }
}

impl Iterator for Rows<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        while !self.rest.is_empty() {
            let row = self.read_row();
            if !row.cells.is_empty() {
                return Some(row);
            }
        }
        None
    }
}
