//! The controls for a table of result bands, in the numbers that the sheet prints.

use super::Input;
use super::form::{FORMULA_HINT, Form};
use super::topic::target_name;
use crate::data::Data;
use crate::rules::words::amounts::band_base;
use crate::rules::{Action, OutcomeIndex, Table, Var};

impl Form<'_> {
    pub(super) fn bands(&mut self, action: &Action, table: &Table) {
        let (path, base) = (table.bands_path(), self.base(action));
        let bands = self.draft.at(&path).entries();
        let title = table.def.as_ref().filter(|_| self.scope != path).map_or("", |def| &def.label);
        let by = table.def.as_ref().and_then(|def| Var::find(&action.vars, &def.by).ok());
        let hint = format!("0 is {}, and −1 is one under it.", target_name(action));
        let mut hint = if base.is_some() { "" } else { &hint };
        // Where the pack words a band's range itself, moving the band would make those words wrong.
        let movable = || {
            let is_exemption = |at: &OutcomeIndex| action.exempt.iter().any(|case| case.outcome == *at);
            let is_banded = |at: &OutcomeIndex| table.bands.iter().any(|band| band.outcome == *at);
            let outcomes = action
                .outcomes
                .iter()
                .map(|outcome| outcome.index)
                .filter(move |at| is_banded(at) || !is_exemption(at));
            outcomes.map(|at| &action.outcomes[at].def).filter(|outcome| outcome.range.is_empty())
        };
        for (index, (id, top)) in bands.iter().enumerate() {
            let Some(outcome) = action.def.outcomes.find(id) else { continue };
            let place = if index + 1 == bands.len() {
                "Anything higher".into()
            } else {
                format!("Band {}", index + 1)
            };
            self.group = format!("{title}{}{place}", if title.is_empty() { "" } else { ": " });
            let swaps = movable().map(|other| {
                let mut swapped = bands.to_vec();
                swapped.iter_mut().filter(|band| band.0 == other.id).for_each(|band| band.0 = id.clone());
                swapped[index].0 = other.id.clone();
                (Data::Table(swapped), other.label.to_string())
            });
            if !outcome.range.is_empty()
                || self.add("Result", &path, Input::Choice(swaps.collect())).is_none()
            {
                self.group = outcome.label.to_string();
            }
            let number = Input::number(base.unwrap_or(0), base.is_none());
            for (column, _) in top.entries() {
                let label = by.and_then(|var| Some(var.text(var.parse(column).ok()?))).unwrap_or_default();
                self.amount(&format!("{label}: up to"), &format!("{path}.{id}.{column}"), number.clone());
            }
            if index + 1 < bands.len() && top.entries().is_empty() {
                let path = format!("{path}.{id}");
                match top {
                    Data::Text(_) => self.hinted("Up to", &path, Input::Code, FORMULA_HINT),
                    _ => self.hinted("Up to", &path, number, std::mem::take(&mut hint)),
                }
            }
            if !outcome.range.is_empty() {
                let scope = std::mem::take(&mut self.scope);
                self.printed(&format!("{}.range", outcome.path));
                self.scope = scope;
            }
        }
        self.group.clear();
        let Some(((first, lowest), rest)) = bands.split_first() else { return };
        if !movable().any(|outcome| outcome.id == *first) {
            return;
        }
        let spare = movable().find(|outcome| bands.iter().all(|band| band.0 != outcome.id));
        if let Some(outcome) = spare.filter(|_| !rest.is_empty()) {
            let mut longer = vec![(outcome.id.clone(), one_lower(lowest))];
            longer.extend_from_slice(bands);
            self.add("Add a lower band", &path, Input::Button(Data::Table(longer)));
        }
        if rest.len() > 1 {
            self.add("Remove the lowest band", &path, Input::Button(Data::Table(rest.to_vec())));
        }
    }

    /// What the sheet adds to each top, given the draft's target, unless it prints margins.
    fn base(&self, action: &Action) -> Option<i32> {
        let mut values = action.defaults();
        for var in &action.vars {
            if let Ok(value) = var.read(self.draft.at(&var.def.path).get("default")) {
                values.set(var, value);
            }
        }
        let base = band_base(action, &values)?;
        Some(self.draft.at(&action.def.path).get("target").number().map_or(base, |target| target as i32))
    }
}

fn one_lower(top: &Data) -> Data {
    match top {
        Data::Number(number) => Data::Number(number.saturating_sub(1)),
        Data::Table(tops) => Data::Table(tops.iter().map(|(id, top)| (id.clone(), one_lower(top))).collect()),
        other => other.clone(),
    }
}
