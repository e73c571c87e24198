//! An action's results, as the sheet prints them.

use super::block::{Block, Cell, Layout, Part};
use crate::rules::words::amounts::band_range;
use crate::rules::{Action, Case, OutcomeIndex, Rules, marks};

pub(super) fn results(rules: &Rules, block: &mut Block, action: &Action) {
    let by_name = action.dice.iter().any(|def| !def.names.is_empty());
    for table in &action.tables {
        let def = table.def.as_deref();
        let label = def.map(|def| &*def.label).filter(|label| !label.is_empty()).unwrap_or("Result");
        let mut title = Cell::marked(rules, label, &table.path, def.map_or(&[], |def| &def.note));
        title.marks.extend(marks::at(rules, &format!("{}.target", action.def.path), &[]));
        title.marks.dedup();
        let columns = table.bands.iter().filter_map(|band| band.top.as_ref()).find(|top| top.by.is_some());
        let described = || table.bands.iter().map(|band| outcome_cell(rules, action, band.outcome));
        if let Some(columns) = columns {
            let head =
                [String::new()].into_iter().chain(columns.cases.iter().map(|case| case.label.to_string()));
            let rows = table.bands.iter().enumerate().map(|(index, band)| {
                let ranges = columns
                    .cases
                    .iter()
                    .map(|case| Cell::plain(&band_range(action, table, index, case.value)));
                [Cell::plain(&action.outcomes[band.outcome].def.label)].into_iter().chain(ranges).collect()
            });
            block.table(title, Layout::Grid, head.collect(), rows.collect());
            block.list("", described().collect());
        } else if table.bands.len() == 1
            || by_name && table.bands.iter().all(|band| action.outcomes[band.outcome].def.range.is_empty())
        {
            block.list(label, described().collect());
        } else {
            let rows = described()
                .enumerate()
                .map(|(index, cell)| vec![Cell::plain(&band_range(action, table, index, 0)), cell]);
            block.table(title, Layout::Results, Vec::new(), rows.collect());
        }
    }
    case_list(rules, block, if action.tables.is_empty() { "" } else { "But" }, action, &action.after);
    if action.tables.is_empty() {
        let cell = outcome_cell(rules, action, action.otherwise);
        let follows_cases = !action.after.is_empty() || !action.exempt.is_empty() && !action.has_dice();
        match block.parts.last_mut() {
            Some(Part::List { items, .. }) if follows_cases => items.push(cell.led_by("Otherwise")),
            _ => block.text(cell.led_by("")),
        }
    }
}

/// Each case with its outcome, which is spelt out unless a band does that.
pub(super) fn case_list(rules: &Rules, block: &mut Block, title: &str, action: &Action, cases: &[Case]) {
    let items = cases.iter().enumerate().map(|(index, case)| {
        let outcome = &action.outcomes[case.outcome].def;
        let banded =
            action.tables.iter().flat_map(|table| &table.bands).any(|band| band.outcome == case.outcome);
        let told = banded || cases[..index].iter().any(|earlier| earlier.outcome == case.outcome);
        let mut cell = Cell::marked(
            rules,
            if told { &outcome.label } else { &outcome.text },
            &case.def.path,
            &case.def.note,
        );
        if !told {
            cell.marks.extend(marks::at(rules, &outcome.path, &outcome.note));
            cell.marks.dedup();
        }
        cell.led_by(case.def.text.trim_end_matches('.'))
    });
    block.list(title, items.collect());
}

fn outcome_cell(rules: &Rules, action: &Action, outcome: OutcomeIndex) -> Cell {
    let def = &action.outcomes[outcome].def;
    Cell::marked(rules, &def.text, &def.path, &def.note).led_by(&def.label)
}
