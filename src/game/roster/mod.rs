//! Rosters from and to spreadsheets. `docs/rosters.md` is the manual.
//!
//! Reading is kind about form and strict about meaning: whatever is unknown or ambiguous becomes a
//! [`Problem`], and the rest is still read.

mod cell;
mod export;
mod header;
mod order_of_battle;
mod rows;
mod unit_being_read;

pub use export::{export, template};

use self::cell::Spellings;
use self::header::{Column, Header};
use self::rows::{Row, Rows};
use self::unit_being_read::UnitBeingRead;
use crate::data::{Data, decode, tidy};
use crate::rules::{Rules, Values};

/// The largest roster that is read, in bytes.
pub const MAX_BYTES: usize = 5 << 20;
/// The most units that are read.
pub const MAX_UNITS: usize = 100_000;
/// The most problems that are listed. One more then says that the list stops.
pub const MAX_PROBLEMS: usize = 1000;

/// A unit as a roster lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct RosterUnit {
    pub name: String,
    /// Empty where none is given.
    pub side: String,
    /// Every field. Those not given are as at the start of a battle.
    pub fields: Values,
}

/// Something that was not read, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// From 1, as a spreadsheet counts: empty rows count, and a cell of several lines is in one row.
    pub row: usize,
    /// The column's letters, from "A".
    pub column: String,
    pub message: String,
}

/// What was read, and what was not.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    pub units: Vec<RosterUnit>,
    pub problems: Vec<Problem>,
}

/// Refuses a roster of this many bytes if it is over [`MAX_BYTES`], so that it need not be loaded first.
pub fn check_size(bytes: usize) -> Result<(), String> {
    if bytes > MAX_BYTES { Err("This roster is too large: the limit is 5 MB.".into()) } else { Ok(()) }
}

impl Roster {
    /// Reads a file in any encoding that [`decode`] knows. Only one that is too large is refused.
    pub fn from_bytes(rules: &Rules, bytes: &[u8]) -> Result<Roster, String> {
        check_size(bytes.len())?;
        let mut roster = Roster::default();
        match decode(bytes) {
            Some(text) => roster.read(rules, &text),
            None => {
                roster.report(1, 0, "This is not a text file. Save the sheet as CSV, or paste its cells.")
            }
        }
        Ok(roster)
    }

    /// Reads pasted text. Only one that is too large is refused.
    pub fn from_text(rules: &Rules, text: &str) -> Result<Roster, String> {
        check_size(text.len())?;
        let mut roster = Roster::default();
        roster.read(rules, &tidy(text));
        Ok(roster)
    }

    /// The roster as the API gives it.
    pub fn data(&self, rules: &Rules) -> Data {
        let units = self.units.iter().map(|unit| {
            Data::table(vec![
                ("name", unit.name.as_str().into()),
                ("side", unit.side.as_str().into()),
                ("fields", unit.fields.data(&rules.fields)),
            ])
        });
        let problems = self.problems.iter().map(|problem| {
            Data::table(vec![
                ("row", Data::Number(problem.row as i64)),
                ("column", problem.column.as_str().into()),
                ("message", problem.message.as_str().into()),
            ])
        });
        Data::table(vec![("units", units.collect()), ("problems", problems.collect())])
    }

    fn read(&mut self, rules: &Rules, text: &str) {
        // Excel takes this line as the separator's name, and shows no row for it.
        let text = match text.split_once('\n') {
            Some((first, rest)) if first.len() == 5 && first.starts_with("sep=") => rest,
            _ => text,
        };
        let spellings = Spellings::of(rules);
        let header = Header::find(rules, text);
        let mut fits = false;
        for row in Rows::new(text, header.as_ref().map_or(b'\t', |header| header.separator)) {
            if self.units.len() == MAX_UNITS {
                let message = format!("Only the first {MAX_UNITS} units are read.");
                return self.problems.push(problem(row.number, 0, &message));
            }
            let is_line = header.is_none() || row.cells.len() == 1;
            if is_line && order_of_battle::read(&spellings, &row, self) {
                fits = true;
            } else if let Some(header) = &header {
                self.read_row(&spellings, header, &row);
            } else {
                self.report(row.number, 0, "This line is not in a form that this system's lists have.");
            }
        }
        if header.is_none() && !fits {
            self.problems.clear();
            self.report(1, 0, &header::missing(rules));
        } else if self.units.is_empty() && self.problems.is_empty() {
            self.report(
                header.map_or(1, |header| header.row + 1),
                0,
                "There are no units under the headings.",
            );
        }
    }

    fn read_row(&mut self, spellings: &Spellings, header: &Header, row: &Row) {
        if row.number == header.row {
            return header
                .problems
                .iter()
                .for_each(|(column, message)| self.report(row.number, *column, message));
        }
        if row.number < header.row {
            let is_value = |(place, text): &(usize, String)| match header.column(*place) {
                Some(Column::Field(field)) => spellings.value(field, text).is_ok(),
                _ => false,
            };
            if row.cells.len() >= header.known() && row.cells.iter().any(is_value) {
                self.report(row.number, 0, "This row is above the headings, and was not read.");
            }
            return;
        }
        let is_rule = row.cells.iter().all(|(_, text)| text.bytes().all(|byte| b"-=:_+".contains(&byte)));
        if is_rule || header.is_repeated_in(row) {
            return;
        }
        if let Some(place) = row.open_quote {
            self.report(
                row.number,
                place,
                "A quotation mark opens here and is never closed. It was kept as text.",
            );
        }
        let (place, first) = &row.cells[0];
        let is_sum = ["total", "totals", "total:", "sum"].iter().any(|word| first.eq_ignore_ascii_case(word));
        if is_sum && row.cells.len() <= spellings.rules.fields.len() {
            return self.report(row.number, *place, "This row looks like a total, and was not read.");
        }
        let mut draft = UnitBeingRead::new(spellings, spellings.rules.unit());
        for (place, text) in &row.cells {
            match header.column(*place) {
                Some(Column::Name) => draft.unit.name = export::unguarded(text),
                Some(Column::Side) => draft.unit.side = export::unguarded(text),
                Some(Column::Field(field)) => {
                    if let Err(message) = draft.set(field, text) {
                        self.report(row.number, *place, &message);
                    }
                }
                Some(Column::Unread) => {}
                None => {
                    let message =
                        format!("{} has no heading above it, and was not read.", Data::from(&**text));
                    self.report(row.number, *place, &message);
                }
            }
        }
        if draft.unit.name.is_empty() {
            if draft.given.is_empty() {
                return self.report(row.number, *place, "This row names no unit, and was not read.");
            }
            draft.name_by_number(self);
            if let Some(place) = header.place_of(Column::Name) {
                let message = format!("The name is missing, so the unit is called {}.", draft.unit.name);
                self.report(row.number, place, &message);
            }
        }
        self.units.push(draft.finish());
    }

    /// `column` counts from 0.
    fn report(&mut self, row: usize, column: usize, message: &str) {
        match self.problems.len() {
            ..MAX_PROBLEMS => self.problems.push(problem(row, column, message)),
            MAX_PROBLEMS => {
                self.problems.push(problem(row, column, "The problems from here on are not listed."))
            }
            _ => {}
        }
    }
}

fn problem(row: usize, column: usize, message: &str) -> Problem {
    Problem { row, column: letters(column), message: message.into() }
}

/// A column as a spreadsheet names it: A to Z, then AA.
fn letters(column: usize) -> String {
    let mut name = if column < 26 { String::new() } else { letters(column / 26 - 1) };
    name.push(char::from(b'A' + (column % 26) as u8));
    name
}
