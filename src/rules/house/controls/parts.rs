//! Finding the parts of a pack that lie at a path, and giving each its controls.

use super::additions::add_addition;
use super::bands::add_bands;
use super::chart::add_chart;
use super::section::add_section;
use crate::data::{Data, Text};
use crate::rules::editing::Control;
use crate::rules::editing::deck::add_deck;
use crate::rules::editing::line::add_line;
use crate::rules::editing::list::ControlList;
use crate::rules::editing::{Input, NumberBox};
use crate::rules::format::patch::{is_within, overlaps};
use crate::rules::house::totals::{target_name, totals};
use crate::rules::{Action, Rules, Var, wording};

/// The controls for whatever a working copy has at these paths. `original` is the pack without house rules.
pub fn for_paths(rules: &Rules, original: &Data, copy: &Data, paths: &[Text]) -> Vec<Control> {
    let mut list = ControlList::for_house_rules(&rules.data, original, copy);
    if add_addition(&mut list, rules, &paths[0]) {
        return list.finish();
    }
    for path in paths {
        list.scope = Some(path);
        let count_before = list.controls.len();
        for action in &rules.actions {
            add_action(&mut list, action, path);
        }
        if path.starts_with("sections.") {
            add_section(&mut list, path);
        }
        let is_covered = list.controls.len() > count_before
            || list.controls.iter().any(|control| is_within(&control.path, path));
        if !is_covered {
            add_other_part(&mut list, path);
        }
    }
    list.finish()
}

fn add_action(list: &mut ControlList, action: &Action, path: &str) {
    list.start_group(&action.def.label);
    let is_toggle = |var: &Var| action.lines.iter().any(|line| line.def.path == var.def.path);
    for var in action.vars.iter().filter(|var| !is_toggle(var)) {
        add_var(list, var);
    }
    if action.target.is_some() {
        list.add_amount(target_name(action), &format!("{}.target", action.def.path), NumberBox::ANY);
    }
    for line in action.lines.iter().filter(|line| overlaps(&line.def.path, path)) {
        list.start_group(if line.label.is_empty() { &action.def.label } else { &line.label });
        add_line(list, &line.def.path, totals(action));
    }
    let is_new_line = is_within(path, &format!("{}.lines", action.def.path)) && !list.is_in_force(path);
    if is_new_line {
        add_line(list, path, totals(action));
    }
    for outcome in action.outcomes.iter().filter(|outcome| overlaps(&outcome.def.path, path)) {
        list.start_group(&outcome.def.label);
        let is_state = list
            .in_force
            .get("states")
            .entries()
            .iter()
            .any(|(_, state)| *state.get("label").text() == *outcome.def.label);
        let hint = if is_state { "The state of this name is renamed with it." } else { "" };
        list.push(Control::new("Name", &format!("{}.label", outcome.def.path), Input::Words).with_hint(hint));
        list.add("What the unit must do", &format!("{}.text", outcome.def.path), Input::Paragraph);
    }
    for table in action.tables.iter().filter(|table| overlaps(&table.bands_path(), path)) {
        add_bands(list, action, table);
    }
    if let Some(deck) = action.deck.as_ref().filter(|deck| overlaps(&deck.def.path, path)) {
        add_deck(list, &deck.def.path);
    }
    for chart in action.charts.iter().filter(|chart| overlaps(&chart.def.path, path)) {
        list.beyond_scope(|list| add_chart(list, chart));
    }
}

/// A field's or an input's default, and the names of its options.
fn add_var(list: &mut ControlList, var: &Var) {
    let default = Control::new(var.label(), &format!("{}.default", var.def.path), Input::for_var(var));
    list.push(default.implying(var.data(var.default)).with_hint(&var.def.text));
    for (number, option) in (1..).zip(var.def.options.iter()) {
        list.add(&format!("{} {number}", var.label()), &option.path, Input::Words);
    }
}

/// Plain controls for a part of any other kind, under the label and text of whatever holds it.
fn add_other_part(list: &mut ControlList, path: &str) {
    let (outer, key) = path.rsplit_once('.').unwrap_or(("", path));
    let holder = list.copy.at(outer);
    // A named value has only its id for a name.
    let key = if key == "is" { outer.rsplit('.').next().unwrap_or(key) } else { key };
    let first = list.controls.len();
    list.start_group(holder.get("label").text());
    add_values(list, path, list.copy.at(path), key);
    if let (Some(first), Data::Text(text)) = (list.controls.get_mut(first), holder.get("text")) {
        first.hint.get_or_insert_with(|| text.to_string());
    }
}

/// A control for each value in `data`, named for its key.
fn add_values(list: &mut ControlList, path: &str, data: &Data, key: &str) {
    let label = match key {
        "min" => "Lowest".into(),
        "max" => "Highest".into(),
        "worth" => "What a face is worth".into(),
        "points" => "Points for face".into(),
        _ => wording::spaced(key),
    };
    match data {
        Data::Table(entries) => {
            for (key, value) in entries {
                add_values(list, &format!("{path}.{key}"), value, key);
            }
        }
        Data::List(items) => {
            for (index, item) in items.iter().enumerate() {
                add_values(list, &format!("{path}.{index}"), item, &format!("{label} {}", index + 1));
            }
        }
        Data::Flag(_) => list.add(&label, path, Input::Flag),
        Data::Text(_) if matches!(key, "label" | "text") => list.add(&label, path, Input::Words),
        _ => list.add_amount(&label, path, NumberBox::ANY),
    }
}
