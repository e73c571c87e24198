//! What a roster holds: its units, what was inferred, and whatever in it could not be read.

use std::cmp::Ordering;

use super::notes::Note;
use crate::data::{Data, Text};
use crate::rules::{Rules, Values};

/// The most units that are read.
pub const MAX_UNITS: usize = 100_000;
/// The most problems that are listed. One more then says that the list stops.
pub const MAX_PROBLEMS: usize = 1000;

/// What was read, and what was not.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    pub units: Vec<RosterUnit>,
    pub problems: Vec<Problem>,
    pub notes: Vec<Note>,
}

/// A unit as a roster lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct RosterUnit {
    pub name: String,
    /// The name of its side, if one is given.
    pub side: Option<String>,
    pub formation: Option<String>,
    /// The id of its type, if one is given.
    pub kind: Option<Text>,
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

impl Problem {
    /// `column` counts from 0.
    pub(super) fn new(row: usize, column: usize, message: &str) -> Problem {
        Problem { row, column: column_letters(column), message: message.into() }
    }
}

impl Roster {
    /// The roster as the API gives it.
    pub fn data(&self, rules: &Rules) -> Data {
        let units = self.units.iter().map(|unit| {
            Data::table(vec![
                ("name", unit.name.as_str().into()),
                ("side", unit.side.as_deref().unwrap_or("").into()),
                ("fields", unit.fields.data(&rules.fields)),
                ("type", unit.kind.as_ref().map_or(Data::Null, Data::from)),
                ("formation", unit.formation.as_deref().map_or(Data::Null, Data::from)),
            ])
        });
        let problems = self.problems.iter().map(|problem| {
            Data::table(vec![
                ("row", Data::Number(problem.row as i64)),
                ("column", problem.column.as_str().into()),
                ("message", problem.message.as_str().into()),
            ])
        });
        let notes = self.notes.iter().map(|note| {
            Data::table(vec![
                ("rows", note.rows.iter().map(|row| Data::Number(*row as i64)).collect()),
                ("message", note.inference.to_string().as_str().into()),
            ])
        });
        let notes = if self.notes.is_empty() { Data::Null } else { notes.collect() };
        Data::table(vec![("units", units.collect()), ("problems", problems.collect()), ("notes", notes)])
    }

    /// Lists a problem, unless the list is full. `column` counts from 0.
    pub(super) fn report(&mut self, row: usize, column: usize, message: &str) {
        let message = match self.problems.len().cmp(&MAX_PROBLEMS) {
            Ordering::Less => message,
            Ordering::Equal => "The problems from here on are not listed.",
            Ordering::Greater => return,
        };
        self.problems.push(Problem::new(row, column, message));
    }
}

/// A column, counted from 0, as a spreadsheet names it: A to Z, then AA.
pub fn column_letters(column: usize) -> String {
    let mut name = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    name.push(char::from(b'A' + (column % 26) as u8));
    name
}
