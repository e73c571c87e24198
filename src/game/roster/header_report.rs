//! Saying which of a table's headings are read as what, and which are not read.

use super::cell::key;
use super::columns::{Column, KnownHeadings, ids};
use super::contents::column_letters;
use super::formation::Rank;
use super::guard::unguarded;
use super::header::Header;
use super::mark_columns::MarkColumn;
use super::notes::Inference;
use super::roster_being_read::RosterBeingRead;
use super::rows::{Cell, Row};
use crate::data::{Data, Unknown};
use crate::rules::Rules;

/// Takes in the header's own `row`.
pub fn read(so_far: &mut RosterBeingRead, header: &Header, row: &Row) {
    let rules = so_far.spellings.rules;
    let known = KnownHeadings::of(rules);
    if header.column_of(Column::Name).or(header.column_of(Column::Type)).is_none() {
        so_far.report(row.number, 0, "There is no \"name\" column, so the units are numbered.");
    }
    for cell in &row.cells {
        let meaning = header.meaning(cell.column).unwrap_or(Column::Unread);
        let holds = match meaning {
            Column::Unread => {
                let why = why_unread(rules, header, &known, cell);
                so_far.report(row.number, cell.column, &format!("This column was not read: {why}."));
                continue;
            }
            Column::Marks => {
                let holds = MarkColumn::headed(&unguarded(&cell.text));
                if let Some(Err(unfit)) = holds.map(|holds| so_far.marks.head(cell.column, holds)) {
                    so_far.report(row.number, cell.column, &unfit.to_string());
                }
                continue;
            }
            Column::Field(_) | Column::Commander(_) | Column::Formation(Rank::Subgroup(_)) => continue,
            Column::Name => "name",
            Column::Side => "side",
            Column::Type => "type",
            Column::Formation(_) => "formation",
            Column::Quantity => "quantity",
        };
        let key = key(&cell.text);
        if key != holds && known.own_meaning(&key) != Some(meaning) {
            so_far.note(row.number, Inference::Column { heading: cell.text.clone(), holds });
        }
    }
}

fn why_unread(rules: &Rules, header: &Header, known: &KnownHeadings, cell: &Cell) -> String {
    let (key, quoted) = (key(&cell.text), Data::from(cell.text.as_str()));
    let meaning = known.own_meaning(&key).or(known.usual.meanings(&key).first().copied());
    match meaning.map(|meaning| (meaning, header.column_of(meaning))) {
        None => Unknown::new("heading", &cell.text, ids(rules)).to_string(),
        Some((_, Some(first))) => format!("{quoted} repeats column {}", column_letters(first)),
        Some((Column::Quantity, None)) => {
            format!("{quoted} seems to number the rows. If it says how many units, call it \"quantity\"")
        }
        Some((_, None)) => format!("{quoted} could be several fields. Use the template's heading"),
    }
}
