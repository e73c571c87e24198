//! What a roster holds: its units, what was inferred, and whatever in it could not be read.

use std::cmp::Ordering;

use super::notes::{Inference, Note};
use super::place::Place;
use crate::data::{Data, Text};
use crate::game::board::{Marks, Posting};
use crate::game::moves::GameMarks;
use crate::rules::{Rules, Values};

/// The most units that are read.
pub const MAX_UNITS: usize = 100_000;
/// The most problems that are listed. One more then says that the list stops.
pub const MAX_PROBLEMS: usize = 1000;

/// What was read, and what was not.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    pub units: Vec<RosterUnit>,
    pub commanders: Vec<NamedCommander>,
    pub marks: GameMarks,
    pub problems: Vec<Problem>,
    pub notes: Vec<Note>,
}

/// A unit as a roster lists it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RosterUnit {
    pub name: String,
    pub place: Place,
    /// The id of its type, if one is given.
    pub kind: Option<Text>,
    /// Every field. Those not given are as at the start of a battle.
    pub fields: Values,
    /// Whether it commands its place.
    pub commands: bool,
    pub is_command_figure: bool,
    pub marks: Marks,
}

impl RosterUnit {
    /// The unit as the API gives it.
    fn data(&self, rules: &Rules) -> Data {
        let Marks { note, markers, tallies, posting } = &self.marks;
        let if_given = |is_given, data| if is_given { data } else { Data::Null };
        let counts = tallies.iter().map(|tally| (&*tally.name, tally.count.into())).collect();
        let mut pairs = vec![("name", self.name.as_str().into())];
        pairs.extend(self.place.data());
        pairs.extend([
            ("fields", self.fields.data(&rules.fields)),
            ("type", self.kind.as_ref().map_or(Data::Null, Data::from)),
            ("commands", if_given(self.commands, true.into())),
            ("commandFigure", if_given(self.is_command_figure, true.into())),
            ("note", note.as_ref().map_or(Data::Null, Data::from)),
            ("markers", if_given(!markers.is_empty(), markers.iter().map(Data::from).collect())),
            ("tallies", if_given(!tallies.is_empty(), Data::table(counts))),
            ("inReserve", if_given(*posting == Posting::InReserve, true.into())),
            ("outOfPlay", if_given(*posting == Posting::OutOfPlay, true.into())),
        ]);
        Data::table(pairs)
    }
}

/// A commander who is named beside his formation, and has no row of his own.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedCommander {
    pub name: Text,
    pub place: Place,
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
        let commanders = self.commanders.iter().map(|NamedCommander { name, place }| {
            Data::table([("name", name.into())].into_iter().chain(place.data()).collect())
        });
        let commanders = if self.commanders.is_empty() { Data::Null } else { commanders.collect() };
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
        Data::table(vec![
            ("units", self.units.iter().map(|unit| unit.data(rules)).collect()),
            ("commanders", commanders),
            ("problems", problems.collect()),
            ("notes", notes),
        ])
    }

    /// Drops the commanders who have no row of their own, and what was said of them.
    pub fn leave_out_named_commanders(&mut self) {
        self.commanders.clear();
        self.notes.retain(|note| !matches!(note.inference, Inference::CommanderAdded { .. }));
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
