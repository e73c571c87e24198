//! Charts. They stay outside resolving, and only supply an input.

use super::values::Values;
use super::var::Var;
use crate::data::{Named, Text};
use crate::rules::expr::{Expr, Slots, holds};
use crate::rules::pack;

/// A table that the player fills in.
pub struct Chart {
    pub def: Named<pack::Chart>,
    /// The input that it supplies.
    pub supplies: Var,
    pub when: Option<Expr>,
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

    /// The values that decide whether it is consulted, and the two that pick a cell.
    pub fn reads(&self) -> Slots {
        self.when.as_ref().map_or(Slots::NONE, |when| when.reads) | self.rows.var.slot | self.columns.var.slot
    }

    /// Whether it is consulted, with these values.
    pub fn applies(&self, values: &Values) -> bool {
        holds(&self.when, values)
    }

    /// The cell for these values, if the chart applies and that cell is filled in.
    pub fn cell(&self, values: &Values) -> Option<i32> {
        let row = self.cells.get(self.rows.index(values)?)?;
        row.get(self.columns.index(values)?)?.filter(|_| self.applies(values))
    }
}
