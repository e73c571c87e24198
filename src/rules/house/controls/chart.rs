//! The controls for a chart or a deck.

use super::form::{Form, input_for};
use super::{Input, free_path};
use crate::data::{Data, Text};
use crate::rules::{Axis, Chart, Deck, wording};

/// A row or a column as the draft has it.
struct Key {
    id: Text,
    label: String,
    /// Where its name or its lowest value is.
    path: String,
}

impl Form<'_> {
    pub(super) fn deck(&mut self, deck: &Deck) {
        let path = format!("{}.cards", deck.def.path);
        let cards = self.draft.at(&path);
        for (index, (id, _)) in cards.entries().iter().enumerate() {
            self.group = format!("Kind of card {}", index + 1);
            self.add("How many", &format!("{path}.{id}.count"), Input::between(0, 200));
            let gives = format!("{path}.{id}.gives");
            match &deck.by {
                Some(by) => by.def.options.iter().for_each(|option| {
                    self.add(&option.item, &format!("{gives}.{}", option.id), input_for(&deck.supplies));
                }),
                None => _ = self.add(deck.supplies.label(), &gives, input_for(&deck.supplies)),
            }
        }
        self.group.clear();
        if let Some((_, last)) = cards.entries().last() {
            let (mut more, mut card) = (cards.clone(), last.clone());
            card.set("count", 1.into());
            more.set(&free_path(cards, "house"), card);
            self.add("Add a kind of card", &path, Input::Button(more));
        }
    }

    /// The cells, with whatever heads the rows and columns, as a rulebook's may differ from ours.
    pub(super) fn chart(&mut self, chart: &Chart) {
        let path = &*chart.def.path;
        self.scope = "";
        let (rows, columns) =
            (self.keys(path, &chart.rows, "row_from"), self.keys(path, &chart.columns, "column_from"));
        let cell = match input_for(&chart.supplies) {
            Input::Number { min, max, .. } => {
                Input::Number { min, max, shift: 0, signed: false, blank: true }
            }
            _ => {
                let var = &chart.supplies;
                let values = (var.min..=var.max).map(|value| (var.data(value), var.text(value)));
                Input::Choice([(Data::Null, "–".into())].into_iter().chain(values).collect())
            }
        };
        self.headings(path, &chart.rows, &rows, "row");
        self.headings(path, &chart.columns, &columns, "column");
        for row in &rows {
            self.group = format!("{}: {}", chart.rows.var.label(), row.label);
            for column in &columns {
                let label = format!("{} {}", chart.columns.var.label(), column.label);
                let label = if chart.columns.var.def.options.is_empty() { &label } else { &column.label };
                self.add(label, &format!("{path}.cells.{}.{}", row.id, column.id), cell.clone());
            }
        }
    }

    fn keys(&self, chart: &str, axis: &Axis, bounds: &str) -> Vec<Key> {
        let is_choice = !axis.var.def.options.is_empty();
        let table =
            if is_choice { format!("{}.options", axis.var.def.path) } else { format!("{chart}.{bounds}") };
        let entries = self.draft.at(&table).entries();
        let low = |index: usize| entries.get(index).and_then(|(_, low)| low.number()).map(|low| low as i32);
        let keys = entries.iter().enumerate().map(|(index, (id, value))| {
            let high = low(index + 1).map(|next| next.saturating_sub(1));
            let high = high.or(low(index).filter(|low| *low == axis.var.max));
            let label = if is_choice { value.text().into() } else { wording::range(low(index), high) };
            Key { id: id.clone(), label, path: format!("{table}.{id}") }
        });
        keys.collect()
    }

    /// The names or lowest values of the rows or the columns.
    fn headings(&mut self, path: &str, axis: &Axis, keys: &[Key], noun: &str) {
        let (var, chart) = (&axis.var, self.draft.at(path));
        self.group = format!("The {noun}s: {}", var.label());
        for (index, key) in keys.iter().enumerate() {
            if var.def.options.is_empty() {
                self.add(&format!("{noun} {} from", index + 1), &key.path, input_for(var));
            } else {
                self.add(&format!("{noun} {}", index + 1), &key.path, Input::Words);
            }
        }
        let options = format!("{}.options", var.def.path);
        if self.house.rules.pack.notes.iter().any(|note| note.values.iter().any(|value| **value == *options))
        {
            self.placeholders(&options, chart.get("cells"), noun);
        }
        let bounds = format!("{noun}_from");
        let Some((last, from)) = chart.get(&bounds).entries().last() else { return };
        let mut longer = chart.clone();
        let next = Data::Number(from.number().unwrap_or(0).saturating_add(1));
        longer.set_at(&free_path(chart, &format!("{bounds}.house")), next);
        self.add(&format!("Add a {noun}"), path, Input::Button(longer));
        if keys.len() > 1 {
            let mut shorter = chart.clone();
            shorter.set_at(&format!("{bounds}.{last}"), Data::Null);
            for (row, _) in chart.get("cells").entries() {
                let cell =
                    if noun == "row" { format!("cells.{last}") } else { format!("cells.{row}.{last}") };
                shorter.set_at(&cell, Data::Null);
            }
            self.add(&format!("Remove the last {noun}"), path, Input::Button(shorter));
        }
    }

    /// Where a choice's options are only examples, the rulebook may have more of them, or fewer.
    fn placeholders(&mut self, path: &str, cells: &Data, noun: &str) {
        let options = self.draft.at(path);
        let mut longer = options.clone();
        longer.set(&free_path(options, "house"), format!("New {noun}").as_str().into());
        self.add(&format!("Add a {noun}"), path, Input::Button(longer));
        if let [rest @ .., (last, _)] = options.entries() {
            let is_filled = match noun {
                "row" => !cells.get(last).entries().is_empty(),
                _ => cells.entries().iter().any(|(_, row)| !row.get(last).is_null()),
            };
            if !is_filled && rest.len() > 1 {
                self.add(&format!("Remove the last {noun}"), path, Input::Button(Data::Table(rest.to_vec())));
            }
        }
    }
}
