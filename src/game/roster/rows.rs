//! Separated text as rows of cells, numbered as a spreadsheet would show them.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// The most filled cells that are kept of one row. No system has an eighth as many columns.
const MAX_CELLS: usize = 1000;

/// A row with something in it.
pub struct Row {
    pub number: usize,
    /// The filled cells, trimmed, each with its column from 0.
    pub cells: Vec<(usize, String)>,
    /// The column of a quotation mark that nothing closes.
    pub open_quote: Option<usize>,
}

pub struct Rows<'a> {
    rest: &'a [u8],
    separator: u8,
    reader: Reader,
    buffer: Vec<u8>,
    number: usize,
}

/// Whether a letter takes up room at most.
pub fn is_blank(letter: char) -> bool {
    matches!(letter, '\0'..=' ' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{2060}' | '\u{3000}')
}

impl<'a> Rows<'a> {
    /// The rows of text whose lines end in `\n`.
    pub fn new(text: &'a str, separator: u8) -> Rows<'a> {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Rows { rest: text.as_bytes(), separator, reader, buffer: vec![0; text.len() + 1], number: 0 }
    }

    fn ends_cell(&self, byte: u8) -> bool {
        byte == self.separator || byte == b'\n'
    }

    /// Adds the next cell to `row`, and tells whether the row goes on.
    fn cell(&mut self, row: &mut Row, column: usize) -> bool {
        // People type a space after the comma, even before a quoted cell.
        while let [b' ', rest @ ..] = self.rest {
            self.rest = rest;
        }
        let quoted = if self.rest.starts_with(b"\"") { self.quoted() } else { None };
        let plain = || self.rest.iter().position(|byte| self.ends_cell(*byte)).unwrap_or(self.rest.len());
        let length = quoted.map_or_else(plain, |(length, _)| length);
        let bytes = quoted.map_or(&self.rest[..length], |(_, written)| &self.buffer[..written]);
        if quoted.is_none() && bytes.starts_with(b"\"") && !bytes[1..].contains(&b'"') {
            row.open_quote = Some(column);
        }
        let text = str::from_utf8(bytes).unwrap_or_default().trim_matches(is_blank);
        if !text.is_empty() && row.cells.len() < MAX_CELLS {
            row.cells.push((column, text.into()));
        }
        let goes_on = self.rest.get(length) == Some(&self.separator);
        self.rest = self.rest.get(length + 1..).unwrap_or_default();
        goes_on
    }

    /// Unquotes the next cell into the buffer, and gives its length before and after. A cell that only starts
    /// with a quotation mark, as `"Old" Guard` does when pasted, is not a quoted one.
    fn quoted(&mut self) -> Option<(usize, usize)> {
        self.reader.reset();
        let (result, read, written) = self.reader.read_field(self.rest, &mut self.buffer);
        let length = read - usize::from(matches!(result, ReadFieldResult::Field { .. }));
        let inner = self.rest[1..length].trim_ascii_end().strip_suffix(b"\"")?;
        let mut runs = inner.split(|byte| *byte != b'"');
        runs.all(|run| run.len() % 2 == 0).then_some((length, written))
    }
}

impl Iterator for Rows<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        while !self.rest.is_empty() {
            self.number += 1;
            let mut row = Row { number: self.number, cells: Vec::new(), open_quote: None };
            let mut column = 0;
            while self.cell(&mut row, column) {
                column += 1;
            }
            if !row.cells.is_empty() {
                return Some(row);
            }
        }
        None
    }
}
