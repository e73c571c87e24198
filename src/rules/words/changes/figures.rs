//! A value in a pack, as a player reads it.

use super::names::{Names, label_or_id, option_label, total_name};
use crate::data::Data;
use crate::rules::format::dice::WrittenThrow;
use crate::rules::format::patch::is_within;
use crate::rules::words::amounts::band_base;
use crate::rules::{Rules, wording};

/// Prints the values of one pack.
#[derive(Clone, Copy)]
pub struct Figures<'a> {
    pub rules: &'a Rules,
    pub names: Names<'a>,
}

impl Figures<'_> {
    /// `value`, as it would read at `path`.
    pub fn print(self, path: &str, value: &Data) -> String {
        let steps: Vec<&str> = path.split('.').collect();
        let names = self.names;
        match (&steps[..], value) {
            (["lines", _, _] | ["actions", _, "lines", _], _) if !value.get("add").is_null() => {
                self.modifier(path, value)
            }
            (["actions", _, "after", id], Data::Table(_)) => {
                let outcome = Some(value.get("outcome").text()).filter(|outcome| !outcome.is_empty());
                format!("giving “{}”", names.outcome(&steps, outcome.unwrap_or(id)))
            }
            (["actions", _, "outcomes", _], Data::Table(_)) => {
                format!("a result: {}", value_of(&Data::Null, value.get("text")))
            }
            (["states", _], Data::Table(_)) => {
                format!("a state: {}", value_of(&Data::Null, value.get("text")))
            }
            (["fields", _], Data::Table(_))
                if value.get("options").is_null()
                    && value.get("min").is_null()
                    && value.get("max").is_null() =>
            {
                "a mark that a unit keeps".into()
            }
            ([.., "bands"], Data::Table(_)) => self.bands(path, value),
            (_, Data::Table(_)) => self.parts(path, value),
            (_, Data::List(items)) => self.list(path, items),
            ([var @ .., "default"], _) => value_of(names.at(var), value),
            (["charts", _, "cells", ..] | ["decks", _, "cards", _, "gives", ..], _) => {
                value_of(names.var(&steps, names.at(&steps[..2]).get("supplies").text()), value)
            }
            ([.., "bands", _] | [.., "bands", _, _], Data::Number(top)) => self.band_top(path, *top as i32),
            ([line @ .., "add"] | [line @ .., "add", _], Data::Number(amount)) => {
                let is_base = *names.at(line).get("base") == Data::Flag(true);
                if is_base { wording::number(*amount as i32) } else { wording::signed(*amount as i32) }
            }
            (
                [.., "add" | "is" | "target" | "when" | "worth"] | [.., "add" | "bands", _],
                Data::Text(formula),
            ) => self.formula(&steps, formula),
            ([.., "throw"] | [.., "throw", _], Data::Text(dice)) => self.dice(dice),
            (["dice", _, "sides"], Data::Number(sides)) => format!("D{sides}"),
            ([.., "to"], _) => format!("added to {}", self.total(path, value)),
            ([.., "ask"], Data::Flag(true)) => "only when ticked".into(),
            ([.., "ask"], _) => "always".into(),
            _ => value_of(&Data::Null, value),
        }
    }

    /// What a player calls the total that `to` names, for the line at `path`.
    pub fn total(self, path: &str, to: &Data) -> String {
        let mut actions = self.rules.actions.iter();
        let action = actions.find(|action| {
            is_within(path, &action.def.path)
                || action.lines.iter().any(|line| is_within(path, &line.def.path))
        });
        total_name(action.map_or(&Data::Null, |action| self.names.0.at(&action.def.path)), to.text()).into()
    }

    /// "−1 to the total thrown, when ticked".
    fn modifier(self, path: &str, line: &Data) -> String {
        let amount = self.print(&format!("{path}.add"), line.get("add"));
        let each = if line.get("per").is_null() { "" } else { " each" };
        let when = match (line.get("off"), line.get("ask"), line.get("when")) {
            (Data::Flag(true), ..) => ", switched off".into(),
            (_, Data::Flag(true), _) => ", when ticked".into(),
            (.., Data::Text(condition)) => {
                format!(", when {}", self.print(&format!("{path}.when"), &condition.into()))
            }
            _ => String::new(),
        };
        format!("{amount}{each} to {}{when}", self.total(path, line.get("to")))
    }

    /// "Routs up to 3, Shaken up to 6, then Passes".
    fn bands(self, path: &str, table: &Data) -> String {
        let steps: Vec<&str> = path.split('.').collect();
        let bands = table.entries().iter().map(|(id, top)| {
            let result = self.names.outcome(&steps, id);
            match (top.text(), self.print(&format!("{path}.{id}"), top)) {
                ("up", _) => format!("then {result}"),
                (_, columns) if !top.entries().is_empty() => format!("{result} ({columns})"),
                (_, top) => format!("{result} {top}"),
            }
        });
        bands.collect::<Vec<_>>().join(", ")
    }

    fn band_top(self, path: &str, margin: i32) -> String {
        let action = self.rules.actions.iter().find(|action| is_within(path, &action.def.path));
        match action.and_then(|action| band_base(action, &action.defaults())) {
            Some(base) => format!("up to {}", wording::number(margin.saturating_add(base))),
            None => format!("up to a margin of {}", wording::signed(margin)),
        }
    }

    /// A formula, with labels in place of the ids in it.
    fn formula(self, steps: &[&str], formula: &str) -> String {
        let is_outside_id = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
        let words = formula.split_inclusive(is_outside_id).map(|piece| {
            let id = piece.trim_end_matches(is_outside_id);
            label_or_id(self.names.var(steps, id), id) + &piece[id.len()..]
        });
        format!("“{}”", words.collect::<String>())
    }

    /// Each cell that differs between two versions of the rows of the table at `path`, if they are the same shape.
    pub fn changed_cells(self, path: &str, was: &Data, now: &Data) -> Option<String> {
        let widths = |rows: &Data| rows.items().iter().map(|row| row.items().len()).collect::<Vec<_>>();
        let headings = self.names.0.at(path.strip_suffix(".rows")?).get("columns").items();
        let mut cells = Vec::new();
        for (row, (old_row, new_row)) in (1..).zip(was.items().iter().zip(now.items())) {
            let pairs = old_row.items().iter().zip(new_row.items()).zip(headings);
            for ((old, new), heading) in pairs.filter(|((old, new), _)| old != new) {
                let [name, heading, new, old] =
                    [&old_row.items()[0], heading, new, old].map(|cell| self.print(path, cell));
                cells.push(format!("row {row} ({name}) under {heading} now {new}, was {old}"));
            }
        }
        (widths(was) == widths(now) && !cells.is_empty()).then(|| cells.join("; "))
    }

    /// "2D6", or the label of one of the pack's own dice.
    fn dice(self, throw: &str) -> String {
        let written = WrittenThrow::read(throw);
        let id = written.die;
        let die = self.names.0.get("dice").get(id);
        let name = match (die.get("label"), die.get("sides")) {
            (Data::Text(label), _) => label.to_string(),
            (_, Data::Number(sides)) => format!("D{sides}"),
            _ => wording::capital(id),
        };
        let top_face = written.sides().or(die.get("sides").number().map(|sides| sides as i32));
        wording::dice(written.count, &name)
            + &wording::handling(&[], top_face.filter(|_| written.explodes), written.keep)
    }

    /// Each part of a table, after its name. The table's own label is left to whoever names the table.
    fn parts(self, path: &str, table: &Data) -> String {
        let parts = table.entries().iter().filter(|(key, _)| !matches!(&**key, "label" | "note"));
        let parts = parts.map(|(key, value)| {
            let inner = format!("{path}.{key}");
            match (self.names.along(&inner, path.split('.').count()), self.print(&inner, value)) {
                (name, value) if name.is_empty() => value,
                (name, parts) if matches!(value, Data::Table(_)) => format!("{name} ({parts})"),
                (name, value) => format!("{name}: {value}"),
            }
        });
        let parts: Vec<String> = parts.collect();
        if parts.is_empty() { "blank".into() } else { parts.join("; ") }
    }

    /// A table's rows are set apart from each other, and its cells from each other.
    fn list(self, path: &str, items: &[Data]) -> String {
        let has_rows = items.iter().any(|item| matches!(item, Data::List(_)));
        let items: Vec<String> = items.iter().map(|item| self.print(path, item)).collect();
        items.join(if has_rows { " / " } else { ", " })
    }
}

/// A value of the field or input that `var` defines, if any does.
fn value_of(var: &Data, value: &Data) -> String {
    match value {
        Data::Null => "blank".into(),
        Data::Flag(flag) => if *flag { "Yes" } else { "No" }.into(),
        Data::Number(number) if var.get("min").number().is_some_and(|min| min < 0) => {
            wording::signed(*number as i32)
        }
        Data::Number(number) => wording::number(*number as i32),
        Data::Text(id) if !var.get("options").is_null() => option_label(var, id),
        Data::Text(text) if text.is_empty() => "blank".into(),
        Data::Text(text) => format!("“{}”", wording::isolated(text)),
        other => other.to_string(),
    }
}
