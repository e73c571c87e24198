//! The charts that supply an action's inputs.

use super::budget::VALUE_BYTES;
use super::context::Context;
use super::error::{MAX_AXIS_KEYS, Problem};
use super::scope::Scope;
use super::settings;
use super::stage::Stage;
use crate::data::{Keyed, Named, Place};
use crate::rules::expr::Type;
use crate::rules::format::patch::is_within;
use crate::rules::pack::Pack;
use crate::rules::{Axis, AxisKey, Chart, Var, pack, wording};

/// Takes out each superseded chart that has nothing filled in, and the examples in it. Such a chart stays in the
/// pack's data, so that house rules made on it always fit.
pub fn drop_superseded(pack: &mut Pack) {
    let Pack { charts, notes, .. } = pack;
    charts.0.retain(|chart| {
        let is_dropped = chart.superseded && chart.cells.iter().all(|row| row.is_empty());
        if is_dropped {
            notes.0.retain(|note| !note.values.iter().any(|path| is_within(path, &chart.path)));
        }
        !is_dropped
    });
}

/// The pack's charts that supply one of the action's inputs.
pub fn compile_all(scope: &mut Scope) -> Vec<Chart> {
    let context = scope.context;
    let defs = context.pack.charts.iter().take_while(|_| !context.has_stopped());
    defs.filter_map(|def| compile(scope, def)).collect()
}

fn compile(scope: &mut Scope, def: &Named<pack::Chart>) -> Option<Chart> {
    let supplies = scope.names.input(&def.supplies)?.clone();
    scope.add_part(&def.path, &def.note);
    scope.context.count_copy(&def.path);
    let when = scope.condition(def.key("when"), &def.when, Stage::Before);
    let rows = axis(scope, def.key("rows"), &def.rows, &def.row_from);
    let columns = axis(scope, def.key("columns"), &def.columns, &def.column_from);
    let (rows, columns) = rows.zip(columns)?;
    scope.context.count_bytes(&def.path, rows.keys.len() * columns.keys.len() * VALUE_BYTES);
    let cells = vec![vec![None; columns.keys.len()]; rows.keys.len()];
    let mut chart = Chart { def: def.clone(), supplies, when, rows, columns, cells };
    fill_in(scope.context, &mut chart);
    Some(chart)
}

fn fill_in(context: &Context, chart: &mut Chart) {
    for row in chart.def.cells.iter() {
        let y = context.position(row.place(), "row", &row.id, chart.rows.ids());
        for cell in row.iter() {
            let x = context.position(cell.place(), "column", &cell.id, chart.columns.ids());
            if let Some((x, y)) = x.zip(y) {
                chart.cells[y][x] = settings::supplied(context, cell.place(), &chart.supplies, cell);
            }
        }
    }
}

/// The rows or columns that the field or input `id` picks from. `lowest` has their lowest values, for a number.
fn axis(scope: &mut Scope, place: Place, id: &str, lowest: &Keyed<i32>) -> Option<Axis> {
    let var = scope.required_var(place, id)?;
    let keys: Vec<AxisKey> = match &var.kind {
        Type::Choice(ids) => ids
            .iter()
            .zip(0..)
            .map(|(id, from)| AxisKey { id: id.clone(), from, label: var.text(from) })
            .collect(),
        Type::Flag | Type::Number => ranges(&var, lowest),
    };
    if !(1..=MAX_AXIS_KEYS).contains(&keys.len()) || !keys.is_sorted_by(|a, b| a.from < b.from) {
        scope.context.report(place, Problem::UnusableAxis);
        return None;
    }
    Some(Axis { var, keys })
}

/// Keys that each run from their lowest value to just below the next.
fn ranges(var: &Var, lowest: &Keyed<i32>) -> Vec<AxisKey> {
    let mut keys = Vec::new();
    for (index, entry) in lowest.iter().enumerate() {
        let from = entry.item;
        let to = lowest.get(index + 1).map(|next| next.item - 1).or((from == var.max).then_some(from));
        keys.push(AxisKey { id: entry.id.clone(), from, label: wording::range(Some(from), to) });
    }
    keys
}
