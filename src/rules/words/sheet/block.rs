//! The boxes of a sheet, and their parts.

use std::fmt;

use crate::data::Text;
use crate::rules::{Mark, Rules, marks};

/// Some words, and where they come from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    /// A name to print strongly before the text.
    pub lead: String,
    pub text: String,
    pub marks: Vec<Mark>,
    /// Switched off by a house rule.
    pub off: bool,
}

impl Cell {
    pub fn plain(text: &str) -> Cell {
        Cell { text: text.into(), ..Cell::default() }
    }

    /// Words with the marks of the item at `path`, which names these notes.
    pub(super) fn marked(rules: &Rules, text: &str, path: &str, notes: &[Text]) -> Cell {
        Cell { marks: marks::at(rules, path, notes), ..Cell::plain(text) }
    }

    /// The same words with those of these marks that they lack.
    pub(super) fn with_marks(mut self, marks: Vec<Mark>) -> Cell {
        for mark in marks {
            mark.join(&mut self.marks);
        }
        self
    }

    /// The same words, after a name.
    pub(super) fn led_by(self, lead: &str) -> Cell {
        Cell { lead: lead.into(), ..self }
    }
}

/// How a table's columns are to be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A description, then a short value.
    Modifiers,
    /// A short key, then a description.
    Results,
    /// A heading, then several short values.
    Grid,
}

/// One piece of a box.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(Cell),
    List { title: Cell, items: Vec<Cell> },
    Table { title: Cell, layout: Layout, head: Vec<String>, rows: Vec<Vec<Cell>> },
}

/// A box on the sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub title: Cell,
    pub parts: Vec<Part>,
}

/// Each method that adds a part leaves out one that would be empty.
impl Block {
    pub(super) fn new(title: Cell) -> Block {
        Block { title, parts: Vec::new() }
    }

    pub(super) fn text(&mut self, cell: Cell) {
        if !cell.text.is_empty() {
            self.parts.push(Part::Text(cell));
        }
    }

    pub(super) fn list(&mut self, title: &str, items: Vec<Cell>) {
        if !items.is_empty() {
            self.parts.push(Part::List { title: Cell::plain(title), items });
        }
    }

    pub(super) fn table(&mut self, title: Cell, layout: Layout, head: Vec<String>, rows: Vec<Vec<Cell>>) {
        if !rows.is_empty() {
            self.parts.push(Part::Table { title, layout, head, rows });
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let colon = if self.lead.is_empty() || self.text.is_empty() { "" } else { ": " };
        write!(f, "{}{colon}{}", self.lead, self.text)?;
        for mark in &self.marks {
            write!(f, " [{} {}]", mark.kind.label(), mark.number.unwrap_or(0))?;
        }
        Ok(())
    }
}

/// The box as plain text.
impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "== {}", self.title)?;
        for part in &self.parts {
            match part {
                Part::Text(cell) => writeln!(f, "{cell}")?,
                Part::List { title, items } => {
                    writeln!(f, "-- {title}")?;
                    items.iter().try_for_each(|item| writeln!(f, "  * {item}"))?;
                }
                Part::Table { title, head, rows, .. } => {
                    writeln!(f, "-- {title}  {}", head.join(" | "))?;
                    for row in rows {
                        writeln!(f, "  {}", row.iter().map(Cell::to_string).collect::<Vec<_>>().join(" | "))?;
                    }
                }
            }
        }
        Ok(())
    }
}
