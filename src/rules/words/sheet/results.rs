//! An action's results, as the sheet prints them.

use std::iter::once;

use super::block::{Block, Cell, Layout, Part};
use crate::rules::expr::Expr;
use crate::rules::words::amounts::band_range;
use crate::rules::{Action, Case, OutcomeIndex, Pick, Rules, Table, marks};

/// Each table of bands, and then the cases that override them. An action without bands has its cases, and what
/// happens otherwise.
pub(super) fn results(rules: &Rules, block: &mut Block, action: &Action) {
    if action.tables.is_empty() {
        case_list(rules, block, "", action, &action.after);
        otherwise(rules, block, action);
    } else {
        for table in &action.tables {
            bands(rules, block, action, table);
        }
        case_list(rules, block, "But", action, &action.after);
    }
}

fn bands(rules: &Rules, block: &mut Block, action: &Action, table: &Table) {
    let title = table_title(rules, action, table);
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

/// The outcome when no case holds. It ends the list of cases, where one has just been printed.
fn otherwise(rules: &Rules, block: &mut Block, action: &Action) {
    let cell = outcome_cell(rules, action, action.otherwise);
    let follows_cases = !action.after.is_empty() || (!action.exempt.is_empty() && !action.has_dice());
    match block.parts.last_mut() {
        Some(Part::List { items, .. }) if follows_cases => items.push(cell.led_by("Otherwise")),
        _ => block.text(cell.led_by("")),
    }
}

/// Each case with its outcome, which is spelt out unless a band or an earlier case does that.
pub(super) fn case_list(rules: &Rules, block: &mut Block, title: &str, action: &Action, cases: &[Case]) {
    let items = cases.iter().enumerate().map(|(index, case)| {
        let outcome = &action.outcomes[case.outcome].def;
        let is_spelt_out =
            action.tables.iter().flat_map(|table| &table.bands).any(|band| band.outcome == case.outcome)
                || cases[..index].iter().any(|earlier| earlier.outcome == case.outcome);
        let marked = |text| Cell::marked(rules, text, &case.def.path, &case.def.note);
        let cell = if is_spelt_out {
            marked(&outcome.label)
        } else {
            marked(&outcome.text).with_marks(marks::at(rules, &outcome.path, &outcome.note))
        };
        cell.led_by(case.def.text.trim_end_matches('.'))
    });
    block.list(title, items.collect());
}

fn outcome_cell(rules: &Rules, action: &Action, outcome: OutcomeIndex) -> Cell {
    let def = &action.outcomes[outcome].def;
    Cell::marked(rules, &def.text, &def.path, &def.note).led_by(&def.label)
}
