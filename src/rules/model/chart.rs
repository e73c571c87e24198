//! Charts. They stay outside resolving, and only supply an input.

use super::values::Values;
use super::var::Var;
use crate::data::{Named, Text};
use crate::rules::expr::Slots;
use crate::rules::pack;

/// A table that the player fills in.
pub struct Chart {
    pub def: Named<pack::Chart>,
    /// The input that it supplies.
    pub supplies: Var,
    pub rows: Axis,
    pub columns: Axis,
    /// By row, then by column.
    pub cells: Vec<Vec<Option<i32>>>,
}

/// The rows or the columns of a chart.
pub struct Axis {
    pub var: Var,
    /// In rising order.
    pub keys: Vec<AxisKey>,
}

/// One row or one column of a chart.
pub struct AxisKey {
    pub id: Text,
    /// The lowest value that picks it.
    pub from: i32,
    pub label: String,
}

impl Axis {
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().map(|key| &*key.id)
    }

    fn index(&self, values: &Values) -> Option<usize> {
        self.keys.iter().rposition(|key| key.from <= values.get(&self.var))
    }
}

impl Chart {
    pub fn is_blank(&self) -> bool {
        self.cells.iter().flatten().all(Option::is_none)
    }

    /// The two values that pick a cell.
    pub fn reads(&self) -> Slots {
        Slots::from(self.rows.var.slot) | self.columns.var.slot
    }

    /// The cell for these values, if it is filled in.
    pub fn cell(&self, values: &Values) -> Option<i32> {
        *self.cells.get(self.rows.index(values)?)?.get(self.columns.index(values)?)?
    }
}
