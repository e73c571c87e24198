//! A table's notes, markers and tallies, while they are read.

use std::collections::HashMap;

use super::cell::{key, number, tick};
use super::formation::is_among;
use super::guard::{is_none, unguarded};
use super::mark_columns::MarkColumn;
use super::rows::Cell;
use crate::data::{Data, PutInOrder, Text};
use crate::game::board::{
    Bearers, MAX_NOTE_LENGTH, MAX_TALLY, MarkError, MarkerOrTally, Marks, OwnTally, Posting, mark_name,
};
use crate::game::moves::{GameMarks, NamedMark, SideMarks};

/// The keys of the words for each posting.
const POSTINGS: [(Posting, &str); 3] = [
    (Posting::OnTable, "onthetable ontable table deployed inplay"),
    (Posting::InReserve, "inreserve reserve reserves offtable"),
    (Posting::OutOfPlay, "outofplay out"),
];

/// Why a cell of marks was not read. It displays as a sentence.
#[derive(Debug, thiserror::Error)]
pub enum UnfitMark {
    #[error("This was not read. {0}")]
    Refused(#[from] MarkError),
    #[error("This column was not read: an earlier one is for “{0}”.")]
    Repeated(Text),
    #[error("{0} was not read: a marker’s column must have yes or no.")]
    NoTick(Data),
    #[error("{0} was not read: a posting must be “in reserve”, “out of play” or “on the table”.")]
    NoPosting(Data),
    #[error(
        "{cell} was not read: {tally} must be a whole number from {lowest} to {MAX_TALLY}, in figures alone."
    )]
    NoCount { cell: Data, tally: Text, lowest: i32 },
    #[error("{0} is in no unit’s row, and was not read.")]
    NoUnit(Data),
}

#[derive(Default)]
pub struct MarksBeingRead {
    /// By column, from 0.
    columns: HashMap<usize, MarkColumn>,
    names: Vec<NamedMark>,
    /// With the order in which each side was met.
    of_sides: HashMap<Option<Text>, (usize, Marks)>,
    of_game: Marks,
}

impl MarksBeingRead {
    /// Takes in a column's heading. If that is refused, the cells under it are passed over.
    pub fn head(&mut self, column: usize, mut holds: MarkColumn) -> Result<(), UnfitMark> {
        if let MarkColumn::Named(mark) = &mut holds {
            let known = self.names.len();
            mark.name = listed(&mut self.names, mark)?;
            if self.names.len() == known {
                return Err(UnfitMark::Repeated(mark.name.clone()));
            }
        }
        self.columns.insert(column, holds);
        Ok(())
    }

    /// Reads a cell, if its column is one of marks. `unit` is the marks of its row's unit, if the row has one.
    pub fn read(
        &mut self,
        cell: &Cell,
        side: Option<&Text>,
        unit: Option<&mut Marks>,
    ) -> Result<(), UnfitMark> {
        let Some(holds) = self.columns.get(&cell.column).filter(|_| !is_none(&cell.text)) else {
            return Ok(());
        };
        let sides_met = self.of_sides.len();
        let marks = match holds.bearers() {
            Bearers::Units => unit.ok_or_else(|| UnfitMark::NoUnit(cell.text.as_str().into()))?,
            Bearers::Sides => {
                &mut self.of_sides.entry(side.cloned()).or_insert((sides_met, Marks::default())).1
            }
            Bearers::Game => &mut self.of_game,
        };
        let text = unguarded(&cell.text);
        match holds {
            MarkColumn::Posting => marks.posting = posting(&text)?,
            MarkColumn::Note(_) => add_note(marks, &text)?,
            MarkColumn::Markers(bearers) => {
                for name in text.split([';', ',', '\n']).filter(|name| !name.trim().is_empty()) {
                    let mark = NamedMark { list: bearers.markers(), name: name.into(), is_lasting: false };
                    add_marker(marks, listed(&mut self.names, &mark)?);
                }
            }
            MarkColumn::Named(mark) if mark.list.kind == MarkerOrTally::Tally => {
                set_count(marks, mark, &text)?
            }
            MarkColumn::Named(mark) => {
                if tick(&text).ok_or_else(|| UnfitMark::NoTick(text.as_str().into()))? {
                    add_marker(marks, mark.name.clone());
                }
            }
        }
        Ok(())
    }

    pub fn finish(self) -> GameMarks {
        let mut sides = Vec::from_iter(self.of_sides);
        sides.put_in_order_by_key(|(_, (order, _))| *order);
        let of_sides = sides.into_iter().map(|(side, (_, marks))| SideMarks { side, marks }).collect();
        GameMarks { names: self.names, of_sides, of_game: self.of_game }
    }
}

/// A mark's name as `names` first had it. A new one is added, if a game would have room for it.
fn listed(names: &mut Vec<NamedMark>, mark: &NamedMark) -> Result<Text, MarkError> {
    let name = mark_name(&mark.name)?;
    let in_list = || names.iter().filter(|known| known.list == mark.list);
    if let Some(known) = in_list().find(|known| known.name.to_lowercase() == name.to_lowercase()) {
        return Ok(known.name.clone());
    }
    let (kind, bearers) = (mark.list.kind, mark.list.bearers.in_words());
    if in_list().count() >= kind.most() {
        return Err(MarkError::TooMany { most: kind.most(), plural: kind.plural(), bearers });
    }
    names.push(NamedMark { name: name.clone(), ..*mark });
    Ok(name)
}

fn posting(text: &str) -> Result<Posting, UnfitMark> {
    let found = POSTINGS.into_iter().find(|(_, words)| is_among(&key(text), words));
    found.map(|(posting, _)| posting).ok_or_else(|| UnfitMark::NoPosting(text.into()))
}

/// A second note goes under the first, unless it only repeats it, as a side's may in each of its rows.
fn add_note(marks: &mut Marks, text: &str) -> Result<(), MarkError> {
    let note = match marks.note.as_deref() {
        Some(earlier) if earlier != text => format!("{earlier}\n{text}"),
        _ => text.into(),
    };
    match note.chars().count() {
        0..=MAX_NOTE_LENGTH => marks.note = Some(note.into()),
        length => return Err(MarkError::NoteTooLong(length)),
    }
    Ok(())
}

fn add_marker(marks: &mut Marks, name: Text) {
    if !marks.markers.contains(&name) {
        marks.markers.push(name);
    }
}

fn set_count(marks: &mut Marks, tally: &NamedMark, text: &str) -> Result<(), UnfitMark> {
    let (name, range) = (tally.name.clone(), tally.list.bearers.tally_range());
    let Some(count) = number(text).filter(|count| range.contains(count)) else {
        return Err(UnfitMark::NoCount { cell: text.into(), tally: name, lowest: *range.start() });
    };
    marks.tallies.retain(|earlier| earlier.name != name);
    marks.tallies.push(OwnTally { name, count });
    Ok(())
}
