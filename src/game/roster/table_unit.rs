//! The unit in one row of a table.

use super::cell::key;
use super::columns::{COMMAND_FIGURE, Column};
use super::guard::{is_none, unguarded};
use super::header::Header;
use super::notes::Inference;
use super::officers::is_post;
use super::roster_being_read::RosterBeingRead;
use super::rows::{Cell, Row};
use super::tallies::split_count;
use super::unit_being_read::UnitBeingRead;
use crate::data::Data;
use crate::rules::Rules;

/// The row's unit, if it holds one. Whatever in it can't be read is reported.
pub fn read<'a>(so_far: &mut RosterBeingRead<'a>, header: &Header, row: &Row) -> Option<UnitBeingRead<'a>> {
    if let Some(column) = row.open_quote {
        so_far.report(
            row.number,
            column,
            "A quotation mark opens here and is never closed. It was kept as text.",
        );
    }
    let mut unit = read_cells(so_far, header, row);
    unit.is_explicit = header.is_as_exported(so_far.spellings.rules, row);
    if let Some(column) = header.column_of(Column::Type) {
        read_type(so_far, &mut unit, row, column);
    }
    if header.column_of(Column::Quantity).is_none() && !header.is_filled_by(so_far.spellings.rules, row) {
        take_count_from_name(&mut unit);
    }
    if unit.name.is_none() && unit.stem.is_none() {
        if unit.given.is_empty() {
            so_far.report(row.number, row.cells[0].column, "This row names no unit, and was not read.");
            return None;
        }
        if let Some(column) = header.column_of(Column::Name) {
            let message = format!("The name is missing, so the unit is called {}.", so_far.spare_name());
            so_far.report(row.number, column, &message);
        }
    }
    Some(unit)
}

fn read_cells<'a>(so_far: &mut RosterBeingRead<'a>, header: &Header, row: &Row) -> UnitBeingRead<'a> {
    let mut unit = UnitBeingRead::new(so_far.spellings, so_far.spellings.rules.unit());
    for Cell { column, text } in &row.cells {
        let problem = match header.meaning(*column) {
            Some(Column::Name) => {
                unit.name = Some(unguarded(text));
                None
            }
            Some(Column::Field(field)) => unit.set(field, text).err().map(|unfit| unfit.to_string()),
            Some(Column::Quantity) => unit.read_quantity(text).err().map(|unfit| unfit.to_string()),
            Some(_) => None,
            None => Some(format!("{} has no heading above it, and was not read.", Data::from(text.as_str()))),
        };
        if let Some(message) = problem {
            so_far.report(row.number, *column, &message);
        }
    }
    unit
}

/// Reads the type after the fields, which take precedence. "Veteran Foot" gives a choice as well.
fn read_type<'a>(so_far: &mut RosterBeingRead<'a>, unit: &mut UnitBeingRead<'a>, row: &Row, column: usize) {
    let spellings = so_far.spellings;
    let Some(text) =
        row.text_in(column).filter(|text| !is_none(text) || spellings.types.named(text).is_some())
    else {
        if unit.name.is_some() && unit.given.is_empty() && so_far.section_type().is_none() {
            so_far.note(row.number, Inference::NoType);
        }
        return;
    };
    unit.stem = Some(text.into());
    unit.is_command_figure = key(text) == key(COMMAND_FIGURE) && spellings.types.named(text).is_none();
    if unit.is_command_figure {
        return;
    }
    unit.kind = spellings.types.described(text);
    let kind = unit.kind;
    match kind {
        Some(kind) if [&kind.def.id, &kind.def.label].iter().any(|name| key(name) == key(text)) => {
            unit.stem = Some(kind.def.label.to_string());
        }
        Some(kind) => {
            if let Some((adjective, _)) = text.rsplit_once(' ') {
                unit.describe(adjective);
            }
            so_far.note(
                row.number,
                Inference::Type { written: text.into(), label: kind.def.label.to_string() },
            );
        }
        None if unit.describe(text) => {}
        None if is_post(text) && unit.given.is_empty() => {
            unit.is_command_figure = true;
            so_far.note(row.number, Inference::CommandFigure(text.into()));
        }
        None => so_far.report(row.number, column, &unknown_type(spellings.rules, text)),
    }
}

fn unknown_type(rules: &Rules, text: &str) -> String {
    let labels: Vec<&str> = rules.types.iter().map(|kind| &*kind.def.label).collect();
    let allowed = match labels[..] {
        [] => "this system has no types".into(),
        _ => format!("the type must be one of {}", labels.join(", ")),
    };
    format!("{} was not read: {allowed}.", Data::from(text))
}

/// "3 x Bluecoats" is three units, in a table too.
fn take_count_from_name(unit: &mut UnitBeingRead) {
    let Some(name) = unit.name.clone() else { return };
    if let Some((count, rest)) = split_count(&name)
        && unit.set_quantity(count).is_ok()
    {
        unit.name = Some(rest.into());
    }
}
