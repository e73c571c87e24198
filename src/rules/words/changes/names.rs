//! What a player calls the part of a pack at a path.

use crate::data::Data;
use crate::rules::wording;

/// A pack as plain data. It need not be sound, as a change that is not in force must be named too.
#[derive(Clone, Copy)]
pub struct Names<'a>(pub &'a Data);

impl<'a> Names<'a> {
    /// The name of each step of `path` that has one, after the first `skipped` steps: "Morale test, Shaken".
    pub fn along(self, path: &str, skipped: usize) -> String {
        let steps: Vec<&str> = path.split('.').collect();
        let names = (skipped..steps.len()).filter_map(|last| self.of_last(&steps[..=last]));
        let mut names: Vec<String> = names.map(|name| wording::isolated(&name)).collect();
        names.dedup();
        names.join(", ")
    }

    pub fn at(self, steps: &[&str]) -> &'a Data {
        steps.iter().fold(self.0, |data, key| data.get(key))
    }

    /// The field or input with this id, as the part at `steps` would find it.
    pub fn var(self, steps: &[&str], id: &str) -> &'a Data {
        let actions = self.0.get("actions").entries().iter();
        let (own, others): (Vec<_>, Vec<_>) =
            actions.partition(|(id, _)| steps.starts_with(&["actions", id]));
        let inputs = own.into_iter().chain(others).map(|(_, action)| action.get("inputs"));
        let tables = [self.0.get("fields"), self.0.get("inputs")].into_iter().chain(inputs);
        tables.map(|table| table.get(id)).find(|var| !var.is_null()).unwrap_or(&Data::Null)
    }

    /// What the sheet calls the result with this id, in the action that `steps` lead into.
    pub fn outcome(self, steps: &[&str], id: &str) -> String {
        label_or_id(self.at(&steps[..steps.len().min(2)]).get("outcomes").get(id), id)
    }

    /// The name that the last of these steps adds, if it tells a player anything.
    fn of_last(self, steps: &[&str]) -> Option<String> {
        let (key, outer) = steps.split_last()?;
        let number = || self.at(outer).entries().iter().take_while(|(id, _)| **id != **key).count() + 1;
        Some(match *steps {
            [
                "actions" | "charts" | "decks" | "dice" | "fields" | "inputs" | "lines" | "notes" | "phases",
            ]
            | ["sections" | "states" | "types" | "values"]
            | ["lines", _]
            | ["actions", _, "after" | "exempt" | "inputs" | "lines" | "outcomes" | "tables" | "values"]
            | ["actions", _, "again" | "triggers"] => return None,
            ["lines", _, _] | ["actions", _, "lines", _] => self.line(steps),
            ["actions", _, "target"] => total_name(self.at(outer), key).into(),
            ["actions", _, "after" | "again" | "exempt" | "triggers", _] => {
                format!("“{}”", self.at(steps).get("text").text())
            }
            ["dice", _] if self.at(steps).get("label").is_null() => match self.at(steps).get("counts").text()
            {
                counts if counts.is_empty() || counts.contains('{') => "the dice".into(),
                counts => format!("the dice that count {counts}"),
            },
            ["charts", _, "cells", _] => self.heading(&steps[..2], "row", key),
            ["charts", _, "cells", _, _] => self.heading(&steps[..2], "column", key),
            ["charts", _, "row_from", _] => format!("start of row {}", number()),
            ["charts", _, "column_from", _] => format!("start of column {}", number()),
            ["decks", _, "cards", _] => format!("kind of card {}", number()),
            ["decks", _, "cards", _, "count"] => "number of cards".into(),
            ["decks", _, "cards", _, "gives", _] => self.option(steps, self.at(&steps[..2]), key),
            [.., "bands", _] => self.outcome(steps, key),
            [.., "bands", _, _] => self.option(steps, self.at(&steps[..steps.len() - 3]), key),
            [.., "lines", _, "add" | "throw", _] | ["lines", _, _, "add" | "throw", _] => {
                self.option(steps, self.at(&steps[..steps.len() - 2]), key)
            }
            [.., "set", _] => label_or_id(self.var(steps, key), key),
            [.., "options", _] => format!("choice {}", number()),
            [.., "facts", _] => format!("point {}", number()),
            _ if matches!(self.at(steps), Data::Table(_)) && !self.at(steps).get("label").is_null() => {
                label_or_id(self.at(steps), key)
            }
            _ => return name_of_key(key),
        })
    }

    /// A modifier without a label borrows that of the field or input that it goes by.
    fn line(self, steps: &[&str]) -> String {
        let line = self.at(steps);
        let own = line.get("label").text();
        if !line.get("throw").is_null() {
            return if own.is_empty() { "dice".into() } else { format!("{own}, dice") };
        }
        let borrowed = ["by", "add"].map(|key| self.var(steps, line.get(key).text()).get("label").text());
        let label = [own].into_iter().chain(borrowed).find(|label| !label.is_empty());
        label.map_or_else(|| wording::spaced(steps[steps.len() - 1]), String::from)
    }

    /// One value of the field or input that `holder` goes by.
    fn option(self, steps: &[&str], holder: &Data, id: &str) -> String {
        option_label(self.var(steps, holder.get("by").text()), id)
    }

    /// The heading of a chart's row or column: "Guard", "Hits 3–4".
    fn heading(self, chart_steps: &[&str], direction: &str, id: &str) -> String {
        let chart = self.at(chart_steps);
        let var = self.var(chart_steps, chart.get(&format!("{direction}s")).text());
        let ranges = chart.get(&format!("{direction}_from")).entries();
        let Some(place) = ranges.iter().position(|(known, _)| **known == *id) else {
            return option_label(var, id);
        };
        let start = |place: usize| Some(ranges.get(place)?.1.number()? as i32);
        let range = wording::range(start(place), start(place + 1).map(|next| next.saturating_sub(1)));
        format!("{} {range}", var.get("label").text())
    }
}

/// What an action calls the total that a line's `to` names.
pub fn total_name<'a>(action: &'a Data, to: &str) -> &'a str {
    match (to, action.get("target_label")) {
        ("target", Data::Text(label)) if !label.is_empty() => label,
        ("target", _) => "the number needed",
        ("pool", _) => "the number of dice",
        ("nothing", _) => "nothing",
        _ => "the total thrown",
    }
}

/// The label of one of a choice's options, or of a number's steps.
pub fn option_label(var: &Data, id: &str) -> String {
    match (var.get("options").get(id), var.get("steps").get(id)) {
        (Data::Text(label), _) | (_, Data::Text(label)) => label.to_string(),
        _ => wording::spaced(id),
    }
}

pub fn label_or_id(item: &Data, id: &str) -> String {
    match item.get("label") {
        Data::Text(label) => label.to_string(),
        _ => wording::spaced(id),
    }
}

/// The plain name of one of the format's keys. Some have none, as their value speaks for itself.
fn name_of_key(key: &str) -> Option<String> {
    let name = match key {
        "add" | "ask" | "bands" | "cards" | "cells" | "column_from" | "default" | "facts" | "gives"
        | "is" | "off" | "options" | "row_from" | "sides" | "throw" | "to" => return None,
        "brief" => "words on the roster",
        "columns" => "headings",
        "label" => "name",
        "rows" => "table",
        "max" => "highest value",
        "min" => "lowest value",
        "points" => "points for each face",
        "range" | "shown" => "words on the sheet",
        "set" => "effect",
        "when" => "condition",
        "worth" => "what a face is worth",
        _ => return Some(wording::spaced(key)),
    };
    Some(name.into())
}
