//! The commanders in one row of a table.

use super::cell::tick;
use super::columns::Column;
use super::guard::{is_none, unguarded};
use super::header::Header;
use super::roster_being_read::RosterBeingRead;
use super::rows::{Cell, Row};
use super::unit_being_read::UnitBeingRead;
use crate::data::Data;

/// Reads a row's cells of commanders: a name, or a tick by the `unit` that commands. Its places have been entered.
pub fn read(so_far: &mut RosterBeingRead, header: &Header, row: &Row, mut unit: Option<&mut UnitBeingRead>) {
    for Cell { column, text } in &row.cells {
        let Some(Column::Commander(rank)) = header.meaning(*column) else { continue };
        match (tick(text), &mut unit) {
            _ if is_none(text) => {}
            (Some(false), Some(unit)) => unit.is_explicit = true,
            (Some(false), None) => {}
            (Some(true), Some(unit)) if unit.quantity == 1 => {
                unit.commands |= so_far.take_command(row.number, *column);
            }
            (None, _) if text.contains(char::is_alphabetic) => {
                let rank = rank.or_else(|| header.rank_before(*column));
                let quantity = unit.as_ref().map_or(0, |unit| unit.quantity);
                so_far.mention_commander(row.number, *column, rank, &unguarded(text), quantity);
            }
            _ => {
                let cell = Data::from(text.as_str());
                let message =
                    format!("{cell} was not read: give a commander’s name, or “yes” in his own row.");
                so_far.report(row.number, *column, &message);
            }
        }
    }
}
