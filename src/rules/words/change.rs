//! A house rule as a sentence, in the labels and numbers that the sheet prints.

use super::amounts::band_base;
use crate::data::Data;
use crate::rules::format::patch::is_within;
use crate::rules::{Action, Change, Rules, Var, wording};

/// Keys that tell a player nothing.
const SILENT_KEYS: [&str; 15] = [
    "actions", "add", "bands", "cards", "cells", "charts", "decks", "default", "fields", "gives", "inputs",
    "lines", "off", "outcomes", "sections",
];

/// "Unsupported: now −2, was −1."
pub fn describe_change(rules: &Rules, change: &Change) -> String {
    wording::capital(&format!("{}: {}.", subject(rules, &change.path), difference(rules, change)))
}

/// What a player calls the item at `path`: the last label on the way to it, and then any keys that say more.
fn subject(rules: &Rules, path: &str) -> String {
    let mut words = Vec::new();
    let mut item = &rules.data;
    for key in path.split('.') {
        item = item.get(key);
        match item.get("label").text() {
            "" if !item.get("by").is_null() => words = vec![key],
            "" if SILENT_KEYS.contains(&key) => {}
            "" => words.push(key),
            label => words = vec![label],
        }
    }
    wording::spaced(&words.join(", "))
}

/// "now −2, was −1", "switched off".
fn difference(rules: &Rules, Change { path, was, now }: &Change) -> String {
    let meaning = Meaning::at(rules, path);
    match (was, now) {
        _ if was == now => "confirmed".into(),
        (_, Data::Flag(true)) if path.ends_with(".off") => "switched off".into(),
        (Data::Null, Data::Table(_)) => match now.get("add").number() {
            Some(amount) => format!("added, {}", wording::signed(amount as i32)),
            None => "added".into(),
        },
        (_, Data::Null) => "removed".into(),
        (_, Data::Table(_)) => match meaning {
            Meaning::BandTop(action) => difference_of_bands(action, was, now),
            _ => "changed".into(),
        },
        (_, Data::List(_)) => "changed".into(),
        (Data::Null, _) => format!("now {}", meaning.print(now)),
        _ => format!("now {}, was {}", meaning.print(now), meaning.print(was)),
    }
}

fn difference_of_bands(action: &Action, was: &Data, now: &Data) -> String {
    match (bands(action, now), bands(action, was)) {
        (Some(now), Some(was)) => format!("now {now}; was {was}"),
        _ => "result bands changed".into(),
    }
}

/// A table of tops, as "Routs up to 3, Shaken up to 6, then Passes". One with columns can't be put so.
fn bands(action: &Action, table: &Data) -> Option<String> {
    let band = |id: &str, top: &Data| {
        let label = &action.def.outcomes.find(id)?.label;
        top.entries().is_empty().then(|| match top.text() {
            "up" => format!("then {label}"),
            _ => format!("{label} {}", Meaning::BandTop(action).print(top)),
        })
    };
    let bands: Vec<String> = table.entries().iter().map(|(id, top)| band(id, top)).collect::<Option<_>>()?;
    (!bands.is_empty()).then(|| bands.join(", "))
}

/// What a value in a pack stands for, which decides how it is printed.
#[derive(Clone, Copy)]
enum Meaning<'a> {
    DefaultOf(&'a Var),
    /// The highest margin in one of this action's bands.
    BandTop(&'a Action),
    Modifier,
    Other,
}

impl<'a> Meaning<'a> {
    fn at(rules: &'a Rules, path: &str) -> Meaning<'a> {
        let mut vars = rules.actions.iter().flat_map(|action| &action.vars);
        let has_bands_here = |action: &&Action| path.contains(".bands") && is_within(path, &action.def.path);
        if let Some(var) = vars.find(|var| path.strip_suffix(".default") == Some(&*var.def.path)) {
            Meaning::DefaultOf(var)
        } else if let Some(action) = rules.actions.iter().find(has_bands_here) {
            Meaning::BandTop(action)
        } else if path.split('.').any(|key| key == "add") {
            Meaning::Modifier
        } else {
            Meaning::Other
        }
    }

    fn print(self, value: &Data) -> String {
        if let Meaning::DefaultOf(var) = self
            && let Ok(value) = var.read(value)
        {
            return var.text(value);
        }
        let Data::Number(number) = value else { return value.to_string() };
        let number = *number as i32;
        match self {
            Meaning::BandTop(action) => match band_base(action, &action.defaults()) {
                Some(base) => format!("up to {}", wording::number(number.saturating_add(base))),
                None => format!("up to a margin of {}", wording::signed(number)),
            },
            Meaning::Modifier => wording::signed(number),
            Meaning::DefaultOf(_) | Meaning::Other => wording::number(number),
        }
    }
}
