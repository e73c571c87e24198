//! An action's results, as the sheet prints them.

use std::iter::once;

use super::block::{Block, Cell, Layout};
use super::in_force::InForce;
use crate::rules::expr::Expr;
use crate::rules::words::amounts::band_range;
use crate::rules::{Action, Case, OutcomeIndex, Pick, Rules, Table, marks};

/// Each table of bands, and then the cases that override them. An action without bands has its cases, and what
/// happens otherwise.
pub(super) fn results(in_force: &InForce, block: &mut Block) {
    let InForce { rules, action, .. } = *in_force;
    if action.tables.is_empty() {
        // With no throw to be spared, an exemption is one more result.
        let exempt = if action.has_dice() { &[][..] } else { &action.exempt };
        let mut cells = case_cells(in_force, exempt);
        cells.extend(case_cells(in_force, &action.after));
        let lead = if cells.is_empty() { "" } else { "Otherwise" };
        cells.push(outcome_cell(rules, action, action.otherwise).led_by(lead));
        block.list("Result", cells);
    } else {
        if !action.has_dice() {
            block.list("No test", case_cells(in_force, &action.exempt));
        }
        for table in in_force.tables() {
            bands(in_force, block, table);
        }
        block.list("Exceptions", case_cells(in_force, &action.after));
    }
}

fn bands(in_force: &InForce, block: &mut Block, table: &Table) {
    let InForce { rules, action, .. } = *in_force;
    let deciding = table.when.iter().map(|when| when.reads).collect();
    let title = table_title(rules, action, table).with_marks(in_force.switch_marks(deciding));
    let outcomes = table.bands.iter().map(|band| outcome_cell(rules, action, band.outcome));
    let columns = table.bands.iter().filter_map(|band| band.top.as_ref()).find(|top| top.by.is_some());
    if let Some(columns) = columns {
        let labels = columns.cases.iter().map(|case| case.label.to_string());
        let head = once(String::new()).chain(labels).collect();
        block.table(title, Layout::Grid, head, ranges_by_column(action, table, columns));
        block.list("", outcomes.collect());
    } else if has_ranges_to_print(action, table) {
        let range = |index| Cell::plain(&band_range(action, table, index, 0));
        let rows = outcomes.enumerate().map(|(index, outcome)| vec![range(index), outcome]);
        block.table(title, Layout::Results, Vec::new(), rows.collect());
    } else {
        block.list(&title.text, outcomes.collect());
    }
}

/// The title has the marks of the action's target too, since the ranges depend on it.
fn table_title(rules: &Rules, action: &Action, table: &Table) -> Cell {
    let def = table.def.as_deref();
    let label = def.map(|def| &*def.label).filter(|label| !label.is_empty()).unwrap_or("Result");
    Cell::marked(rules, label, &table.path, def.map_or(&[], |def| &def.note)).with_marks(marks::at(
        rules,
        &format!("{}.target", action.def.path),
        &[],
    ))
}

/// A row for each band: its outcome, and then its range in each column.
fn ranges_by_column(action: &Action, table: &Table, columns: &Pick<Expr>) -> Vec<Vec<Cell>> {
    let rows = table.bands.iter().enumerate().map(|(index, band)| {
        let ranges =
            columns.cases.iter().map(|column| Cell::plain(&band_range(action, table, index, column.value)));
        once(Cell::plain(&action.outcomes[band.outcome].def.label)).chain(ranges).collect()
    });
    rows.collect()
}

/// A lone band has no range. Dice with named faces have no scores to print, unless the pack writes its own ranges.
fn has_ranges_to_print(action: &Action, table: &Table) -> bool {
    let has_named_faces = action.dice.iter().any(|def| !def.names.is_empty());
    let has_written_ranges =
        table.bands.iter().any(|band| !action.outcomes[band.outcome].def.range.is_empty());
    table.bands.len() != 1 && (has_written_ranges || !has_named_faces)
}

/// Each case with its outcome, which is spelt out unless a band does that.
pub(super) fn case_cells(in_force: &InForce, cases: &[Case]) -> Vec<Cell> {
    let InForce { rules, action, .. } = *in_force;
    let cells = in_force.cases(cases).map(|case| {
        let outcome = &action.outcomes[case.outcome].def;
        let is_spelt_out =
            in_force.tables().flat_map(|table| &table.bands).any(|band| band.outcome == case.outcome);
        let cell = if is_spelt_out {
            case_cell(in_force, case, &outcome.label)
        } else {
            case_cell(in_force, case, &outcome.text).with_marks(marks::at(
                rules,
                &outcome.path,
                &outcome.note,
            ))
        };
        cell.led_by(case.def.text.trim_end_matches('.'))
    });
    cells.collect()
}

/// Some words with the marks of a case, and of any switch that puts it in force.
pub(super) fn case_cell(in_force: &InForce, case: &Case, text: &str) -> Cell {
    Cell::marked(in_force.rules, text, &case.def.path, &case.def.note)
        .with_marks(in_force.switch_marks(case.when.reads))
}

fn outcome_cell(rules: &Rules, action: &Action, outcome: OutcomeIndex) -> Cell {
    let def = &action.outcomes[outcome].def;
    Cell::marked(rules, &def.text, &def.path, &def.note).led_by(&def.label)
}
