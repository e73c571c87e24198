//! An action's results, as the sheet prints them.

use super::{Block, Cell, Layout, led};
use crate::rules::{Action, Case, Owner, Rules, Table, Total, Values, wording};

impl Rules {
    pub(super) fn results(&self, block: &mut Block, action: &Action) {
        let by_name = action.dice.iter().any(|def| !def.names.is_empty());
        for table in &action.tables {
            let def = table.def.as_deref();
            let label = def.map(|def| &*def.label).filter(|label| !label.is_empty()).unwrap_or("Result");
            let mut title = self.cell(label, &table.path, def.map_or(&[], |def| &def.note));
            title.marks.extend(self.marks(&format!("{}.target", action.def.path), &[]));
            title.marks.dedup();
            let columns =
                table.bands.iter().filter_map(|band| band.top.as_ref()).find(|top| top.by.is_some());
            let described = || table.bands.iter().map(|band| self.outcome_cell(action, band.outcome));
            if let Some(columns) = columns {
                let head =
                    [String::new()].into_iter().chain(columns.cases.iter().map(|case| case.1.to_string()));
                let rows = table.bands.iter().enumerate().map(|(index, band)| {
                    let ranges = columns
                        .cases
                        .iter()
                        .map(|case| Cell::plain(&action.band_range(table, index, case.0)));
                    [Cell::plain(&action.outcomes[band.outcome].def.label)]
                        .into_iter()
                        .chain(ranges)
                        .collect()
                });
                block.table(title, Layout::Grid, head.collect(), rows.collect());
                block.list("", described().collect());
            } else if table.bands.len() == 1
                || by_name
                    && table.bands.iter().all(|band| action.outcomes[band.outcome].def.range.is_empty())
            {
                block.list(label, described().collect());
            } else {
                let rows = described()
                    .enumerate()
                    .map(|(index, cell)| vec![Cell::plain(&action.band_range(table, index, 0)), cell]);
                block.table(title, Layout::Results, Vec::new(), rows.collect());
            }
        }
        self.case_list(block, if action.tables.is_empty() { "" } else { "But" }, action, &action.after);
        if action.tables.is_empty() {
            let cell = self.outcome_cell(action, action.otherwise);
            let follows_cases = !action.after.is_empty() || !action.exempt.is_empty() && !action.has_dice();
            match block.parts.last_mut() {
                Some(super::Part::List { items, .. }) if follows_cases => items.push(led("Otherwise", cell)),
                _ => block.text(led("", cell)),
            }
        }
    }

    /// Each case with its outcome, which is spelt out unless a band does that.
    pub(super) fn case_list(&self, block: &mut Block, title: &str, action: &Action, cases: &[Case]) {
        let items = cases.iter().enumerate().map(|(index, case)| {
            let outcome = &action.outcomes[case.outcome].def;
            let banded =
                action.tables.iter().flat_map(|table| &table.bands).any(|band| band.outcome == case.outcome);
            let told = banded || cases[..index].iter().any(|earlier| earlier.outcome == case.outcome);
            let mut cell =
                self.cell(if told { &outcome.label } else { &outcome.text }, &case.def.path, &case.def.note);
            if !told {
                cell.marks.extend(self.marks(&outcome.path, &outcome.note));
                cell.marks.dedup();
            }
            led(case.def.text.trim_end_matches('.'), cell)
        });
        block.list(title, items.collect());
    }

    fn outcome_cell(&self, action: &Action, outcome: usize) -> Cell {
        let def = &action.outcomes[outcome].def;
        led(&def.label, self.cell(&def.text, &def.path, &def.note))
    }
}

impl Action {
    /// The scores of one band, in one column of its table.
    pub(in crate::rules) fn band_range(&self, table: &Table, index: usize, column: i32) -> String {
        let written = &self.outcomes[table.bands[index].outcome].def.range;
        if !written.is_empty() {
            return written.to_string();
        }
        let top = |index: usize| {
            let top = table.bands.get(index)?.top.as_ref()?;
            top.cases.iter().find(|case| top.by.is_none() || case.0 == column)?.2.fixed()
        };
        let (low, high) =
            (index.checked_sub(1).and_then(top).map(|below| below.saturating_add(1)), top(index));
        if let Some(base) = self.band_base(&self.defaults()) {
            let shift = |margin: i32| margin.saturating_add(base);
            return wording::range(low.map(shift), high.map(shift));
        }
        wording::margins(
            low,
            high,
            if self.def.target_label.is_empty() { "the number needed" } else { &self.def.target_label },
        )
    }

    /// What the sheet adds to a band's top to print it as a score. Nothing where the target varies.
    pub(in crate::rules) fn band_base(&self, values: &Values) -> Option<i32> {
        if self.lines.iter().any(|line| line.to == Total::Target) {
            return None;
        }
        // A target is as good as fixed when only the house's own figures go into it.
        let house = self.vars.iter().filter(|var| var.owner == Owner::House);
        let house = house.fold(0, |slots, var| slots | 1 << var.slot);
        self.target
            .as_ref()
            .map_or(Some(0), |target| (target.reads & !house == 0).then(|| target.value(values)))
    }
}
