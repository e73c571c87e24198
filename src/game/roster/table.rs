//! The rows of a roster that has headings.

use std::collections::HashMap;

use super::cell::Spellings;
use super::columns::Column;
use super::formation::Rank;
use super::guard::{is_none, unguarded};
use super::header::Header;
use super::notes::Inference;
use super::outline::{self, Entry, Heading, LoneNames, Look};
use super::roster_being_read::RosterBeingRead;
use super::rows::{Cell, Row};
use super::unit_being_read::UnitBeingRead;
use super::{header_report, order_of_battle, table_commander, table_unit, tallies};
use crate::rules::expr::Type;

/// A roster's rows, and what its columns hold.
pub struct Table<'a> {
    pub spellings: &'a Spellings<'a>,
    pub header: &'a Header,
    pub rows: &'a [Row],
}

/// What a row is, before it is compared with the others.
enum Kind<'a> {
    AboveHeader,
    Header,
    /// A ruled line, or the headings again.
    Divider,
    Line(Box<order_of_battle::Line<'a>>),
    Total,
    /// It names only a side or formations, and perhaps their commanders and marks.
    Place,
    UnitOrHeading,
}

impl<'a> Table<'a> {
    /// Adds its units, and reports whatever can't be read.
    pub fn read(&self, so_far: &mut RosterBeingRead<'a>, lone_names: LoneNames) {
        let kinds: Vec<Kind> = self.rows.iter().map(|row| self.kind_of(row)).collect();
        let rows = self.rows.iter().zip(&kinds).filter(|(_, kind)| matches!(kind, Kind::UnitOrHeading));
        let entries: Vec<Entry> = rows.map(|(row, _)| self.entry(row)).collect();
        let has_headings = lone_names == LoneNames::MayBeHeadings
            && entries.iter().any(|entry| entry.is_full || entry.look == Look::Marked);
        let headings =
            if has_headings { outline::headings(&entries, &self.spellings.types) } else { HashMap::new() };
        let last_unit = entries.last().map(|entry| entry.row);
        for (row, kind) in self.rows.iter().zip(kinds) {
            let first = &row.cells[0];
            match (kind, headings.get(&row.number)) {
                (Kind::AboveHeader, _) => self.report_above_header(so_far, row),
                (Kind::Header, _) => header_report::read(so_far, self.header, row),
                (Kind::Divider, _) => {}
                (Kind::Line(line), _) => line.add_to(so_far, row.number),
                (Kind::Total, _) => {
                    so_far.report(row.number, first.column, "This row looks like a total, and was not read.");
                }
                (Kind::Place, _) if Some(row.number) < last_unit || self.has_remarks(row) => {
                    self.read_place(so_far, row);
                    self.read_remarks(so_far, row, None);
                }
                (_, Some(heading)) => {
                    self.enter_places(so_far, row);
                    so_far.enter(row.number, *heading, self.entry(row).name);
                    self.read_remarks(so_far, row, None);
                }
                (_, None) => {
                    if has_headings && self.entry(row).look == Look::Bare && Some(row.number) < last_unit {
                        so_far.note(row.number, Inference::LoneNameIsUnit);
                    }
                    self.read_unit(so_far, row);
                }
            }
        }
    }

    fn kind_of(&self, row: &Row) -> Kind<'a> {
        let is_ruled = |cell: &Cell| cell.text.trim_matches(['-', '=', ':', '_', '+']).is_empty();
        let line = if row.cells.len() == 1 { order_of_battle::best_fit(self.spellings, row) } else { None };
        if let Some(line) = line {
            Kind::Line(Box::new(line))
        } else if row.number < self.header.row {
            Kind::AboveHeader
        } else if row.number == self.header.row {
            Kind::Header
        } else if row.cells.iter().all(is_ruled) || self.header.is_repeated_in(row) {
            Kind::Divider
        } else if tallies::is_total(&row.cells[0].text)
            && !self.header.is_filled_by(self.spellings.rules, row)
        {
            Kind::Total
        } else if row.cells.iter().any(|cell| self.is_place(cell))
            && row.cells.iter().all(|cell| self.is_place(cell) || self.is_remark(cell))
        {
            Kind::Place
        } else {
            Kind::UnitOrHeading
        }
    }

    fn is_place(&self, cell: &Cell) -> bool {
        matches!(self.header.meaning(cell.column), Some(Column::Side | Column::Formation(_)))
    }

    /// Whether a cell is one of commanders or of marks.
    fn is_remark(&self, cell: &Cell) -> bool {
        matches!(self.header.meaning(cell.column), Some(Column::Commander(_) | Column::Marks))
    }

    fn has_remarks(&self, row: &Row) -> bool {
        row.cells.iter().any(|cell| self.is_remark(cell))
    }

    /// A row as a heading might be told by.
    fn entry(&self, row: &'a Row) -> Entry<'a> {
        let meaning = |cell: &Cell| self.header.meaning(cell.column);
        let is_value = |cell: &&Cell| match meaning(cell) {
            Some(Column::Field(field)) => self.spellings.value(field, &cell.text).is_ok(),
            Some(Column::Quantity) => tallies::count(&cell.text).is_some(),
            Some(Column::Type) => self.header.column_of(Column::Name).is_none(),
            _ => false,
        };
        let cells: Vec<&Cell> = row.cells.iter().filter(|cell| !self.is_place(cell)).collect();
        let named = cells.iter().copied().find(|cell| meaning(cell) == Some(Column::Name));
        // A heading that is merged across the table is saved in its first column.
        let merged = || row.cells.first().filter(|cell| row.cells.len() == 1 && !is_value(cell));
        let name = named.or_else(merged);
        let details = || cells.iter().filter(|cell| name.is_none_or(|name| name.column != cell.column));
        let look = match name {
            None => Look::Unit,
            Some(_) if self.header.is_filled_by(self.spellings.rules, row) => Look::Unit,
            Some(_) if details().any(|cell| meaning(cell).is_some_and(Column::is_telling)) => Look::Unit,
            Some(name) if name.text.ends_with(':') => Look::Marked,
            Some(_) if row.cells.len() > 1 || self.has_formations() => Look::Named,
            Some(_) => Look::Bare,
        };
        let name = name.map_or("", |name| name.text.trim_end_matches(':'));
        Entry { row: row.number, name, look, is_full: details().any(|cell| self.is_rating(cell)) }
    }

    /// Whether a cell is of a column that is seldom left blank for a unit, as ticks, tallies and quantities are.
    fn is_rating(&self, cell: &Cell) -> bool {
        match self.header.meaning(cell.column) {
            Some(Column::Field(field)) => {
                let field = &self.spellings.rules.fields[field];
                matches!(field.kind, Type::Choice(_)) || field.kind == Type::Number && field.default != 0
            }
            Some(Column::Type) => true,
            Some(Column::Unread | Column::Marks | Column::Commander(_)) => cell.text.parse::<u32>().is_ok(),
            _ => false,
        }
    }

    fn has_formations(&self) -> bool {
        self.header.formation_columns().next().is_some()
    }

    fn report_above_header(&self, so_far: &mut RosterBeingRead, row: &Row) {
        let is_value = |cell: &Cell| match self.header.meaning(cell.column) {
            Some(Column::Field(field)) => self.spellings.value(field, &cell.text).is_ok(),
            _ => false,
        };
        if row.cells.len() >= self.header.columns_read() && row.cells.iter().any(is_value) {
            so_far.report(row.number, 0, "This row is above the headings, and was not read.");
        } else {
            so_far.note(row.number, Inference::AboveHeadings);
        }
    }

    /// A row that only says where the units under it belong.
    fn read_place(&self, so_far: &mut RosterBeingRead<'a>, row: &Row) {
        let [Cell { column, text }] = &row.cells[..] else { return self.enter_places(so_far, row) };
        let heading = match (self.header.meaning(*column), Rank::named_in(text)) {
            (Some(Column::Formation(rank)), _) => Heading::Formation(Some(rank)),
            (_, None | Some(Rank::Army)) => Heading::Side,
            (_, rank) => Heading::Formation(rank),
        };
        so_far.enter(row.number, heading, &unguarded(text));
    }

    /// Takes in a row's side and formations. One that is blank goes on from above.
    fn enter_places(&self, so_far: &mut RosterBeingRead, row: &Row) {
        let named = |text: &str| (!is_none(text)).then(|| unguarded(text));
        if let Some(column) = self.header.column_of(Column::Side) {
            match (row.text_in(column), so_far.side()) {
                (Some(text), _) => so_far.enter_side(row.number, named(text).as_deref()),
                (None, Some(side)) => so_far.note(row.number, Inference::SideContinued(side.to_string())),
                (None, None) => {}
            }
        }
        for (rank, column) in self.header.formation_columns() {
            match (row.text_in(column), so_far.formations.name_of(rank).map(|name| name.to_string())) {
                (Some(text), _) => so_far.enter_formation(row.number, Some(rank), named(text).as_deref()),
                (None, Some(name)) => so_far.note(row.number, Inference::FormationContinued(name)),
                (None, None) => {}
            }
        }
    }

    fn read_unit(&self, so_far: &mut RosterBeingRead<'a>, row: &Row) {
        if let Some(mut unit) = table_unit::read(so_far, self.header, row) {
            self.enter_places(so_far, row);
            self.read_remarks(so_far, row, Some(&mut unit));
            so_far.add(row.number, unit);
        }
    }

    fn read_remarks(&self, so_far: &mut RosterBeingRead, row: &Row, mut unit: Option<&mut UnitBeingRead>) {
        table_commander::read(so_far, self.header, row, unit.as_deref_mut());
        let side = so_far.side();
        for cell in &row.cells {
            if let Err(unfit) =
                so_far.marks.read(cell, side.as_ref(), unit.as_mut().map(|unit| &mut unit.marks))
            {
                so_far.report(row.number, cell.column, &unfit.to_string());
            }
        }
    }
}
