//! The rows of a roster that has headings.

use super::cell::Spellings;
use super::contents::Roster;
use super::export::unguarded;
use super::header::{Column, Header};
use super::rows::{Cell, Row};
use super::unit_being_read::UnitBeingRead;
use crate::data::Data;

/// Adds a row's unit to the roster, if it holds one, and reports whatever in it can't be read.
pub fn read_row(roster: &mut Roster, spellings: &Spellings, header: &Header, row: &Row) {
    if row.number < header.row {
        if looks_like_unit(spellings, header, row) {
            roster.report(row.number, 0, "This row is above the headings, and was not read.");
        }
    } else if row.number == header.row {
        for (column, message) in &header.problems {
            roster.report(row.number, *column, message);
        }
    } else if !is_ruled_line(row) && !header.is_repeated_in(row) {
        read_unit(roster, spellings, header, row);
    }
}

fn looks_like_unit(spellings: &Spellings, header: &Header, row: &Row) -> bool {
    let is_value = |cell: &Cell| match header.meaning(cell.column) {
        Some(Column::Field(field)) => spellings.value(field, &cell.text).is_ok(),
        _ => false,
    };
    row.cells.len() >= header.columns_read() && row.cells.iter().any(is_value)
}

fn is_ruled_line(row: &Row) -> bool {
    row.cells.iter().all(|cell| cell.text.trim_matches(['-', '=', ':', '_', '+']).is_empty())
}

fn is_total(spellings: &Spellings, row: &Row) -> bool {
    let is_first_word = |word: &&str| row.cells[0].text.eq_ignore_ascii_case(word);
    ["total", "totals", "total:", "sum"].iter().any(is_first_word)
        && row.cells.len() <= spellings.rules.fields.len()
}

fn read_unit(roster: &mut Roster, spellings: &Spellings, header: &Header, row: &Row) {
    if let Some(column) = row.open_quote {
        roster.report(
            row.number,
            column,
            "A quotation mark opens here and is never closed. It was kept as text.",
        );
    }
    let first_column = row.cells[0].column;
    if is_total(spellings, row) {
        roster.report(row.number, first_column, "This row looks like a total, and was not read.");
        return;
    }
    let unit = read_cells(roster, spellings, header, row);
    let is_named = unit.name.is_some();
    if !is_named && unit.given.is_empty() {
        roster.report(row.number, first_column, "This row names no unit, and was not read.");
        return;
    }
    let unit = unit.finish(roster.units.len() + 1);
    if !is_named && let Some(column) = header.column_of(Column::Name) {
        roster.report(
            row.number,
            column,
            &format!("The name is missing, so the unit is called {}.", unit.name),
        );
    }
    roster.units.push(unit);
}

fn read_cells<'a>(
    roster: &mut Roster,
    spellings: &'a Spellings,
    header: &Header,
    row: &Row,
) -> UnitBeingRead<'a> {
    let mut unit = UnitBeingRead::new(spellings, spellings.rules.unit());
    for Cell { column, text } in &row.cells {
        match header.meaning(*column) {
            Some(Column::Name) => unit.name = Some(unguarded(text)),
            Some(Column::Side) => unit.side = Some(unguarded(text)),
            Some(Column::Field(field)) => {
                if let Err(unfit) = unit.set(field, text) {
                    roster.report(row.number, *column, &unfit.to_string());
                }
            }
            Some(Column::Unread) => {}
            None => {
                let message =
                    format!("{} has no heading above it, and was not read.", Data::from(text.as_str()));
                roster.report(row.number, *column, &message);
            }
        }
    }
    unit
}
