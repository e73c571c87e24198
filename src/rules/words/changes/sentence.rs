//! What a change is to, and what it does.

use std::borrow::Cow;

use super::figures::Figures;
use super::names::Names;
use crate::data::Data;
use crate::rules::{Change, Rules, wording};

/// "Unsupported: now −2, was −1." The change need not be in force in these rules.
pub fn describe_change(rules: &Rules, change: &Change) -> String {
    // What a change adds or removes is named by its own labels.
    let named = if change.now.is_null() { &change.was } else { &change.now };
    let mut pack = Cow::Borrowed(&rules.data);
    if pack.at(&change.path) != named {
        pack.to_mut().set_at(&change.path, named.clone());
    }
    let figures = Figures { rules, names: Names(&pack) };
    match change.path.strip_suffix(".label") {
        Some(renamed) if !change.was.is_null() && change.was != change.now && !change.now.is_null() => {
            let old_name = figures.print(&change.path, &change.was);
            sentence(&figures.names.along(renamed, 0), &format!("renamed from {old_name}"))
        }
        _ => sentence(&figures.names.along(&change.path, 0), &difference(figures, change)),
    }
}

/// As [`describe_change`], for the one kind of change that a program without the checker meets. It is far less code.
pub fn describe_new_default(rules: &Rules, Change { path, was, now }: &Change) -> String {
    let mut vars = rules.actions.iter().flat_map(|action| &action.vars);
    let Some(var) = vars.find(|var| path.strip_suffix(".default") == Some(&*var.def.path)) else {
        return "Changed by a house rule.".into();
    };
    let print = |value| var.read(value).map(|value| var.text(value));
    let difference = match (print(now), print(was)) {
        _ if was == now => format!("confirmed as {}", var.text(var.default)),
        (Ok(now), Ok(was)) => format!("now {now}, was {was}"),
        _ => format!("now {}", var.text(var.default)),
    };
    sentence(var.label(), &difference)
}

fn sentence(subject: &str, difference: &str) -> String {
    let stop = if difference.ends_with(".”") { "" } else { "." };
    wording::capital(&format!("{subject}: {difference}{stop}"))
}

/// "now −2, was −1", "switched off".
fn difference(figures: Figures, Change { path, was, now }: &Change) -> String {
    let steps: Vec<&str> = path.split('.').collect();
    let print = |value| figures.print(path, value);
    let is_table = |value: &Data| matches!(value, Data::Table(_));
    if let Some(cells) = figures.changed_cells(path, was, now) {
        return cells;
    }
    match (&steps[..], was, now) {
        _ if was == now => format!("confirmed as {}", print(now)),
        ([.., "off"], _, Data::Flag(true)) => "switched off".into(),
        ([.., "off"], ..) => "switched on".into(),
        (["charts", _, "cells", _], Data::Null, _) => format!("filled in, {}", print(now)),
        (["charts", _, "cells", _, _], ..) => format!("now {}, was {}", print(now), print(was)),
        ([line @ .., "add"] | [line @ .., "add", _], ..) => {
            // An option without an amount adds nothing, and most modifiers go to the throw.
            let amount = |value: &Data| if value.is_null() { "0".into() } else { figures.print(path, value) };
            let line = figures.names.at(line);
            let total = match (line.get("to"), line.get("base")) {
                (Data::Null, _) | (_, Data::Flag(true)) => String::new(),
                (to, _) => format!(" to {}", figures.total(path, to)),
            };
            format!("now {}{total}, was {}", amount(now), amount(was))
        }
        ([.., "to" | "ask"], ..) => format!("now {}, was {}", print(now), print(was)),
        ([.., "default"], Data::Null, _) => format!("now {}", print(now)),
        ([.., "set", _], Data::Null, Data::Flag(is_set)) => if *is_set { "begins" } else { "ends" }.into(),
        (["sections", _], Data::Null, _) => format!("added to the sheet, {}", print(now)),
        (_, Data::Null, _) => format!("added, {}", print(now)),
        (_, _, Data::Null) => format!("removed, was {}", print(was)),
        _ if is_table(now) || is_table(was) => format!("now {}; was {}", print(now), print(was)),
        _ => format!("now {}, was {}", print(now), print(was)),
    }
}
