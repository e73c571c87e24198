//! The form for the number that a test needs, and whether high or low is good.

use crate::data::{Data, Text};
use crate::rules::editing::known::{Sort, in_scope};
use crate::rules::editing::line::{add_amounts, amounts_by};
use crate::rules::editing::list::ControlList;
use crate::rules::editing::{Alternative, Input, NumberBox};

/// Where an action has the line that gives each grade its number.
const BY_GRADE: &str = "lines.needed";
/// The number to start from, where the action has none to go by.
const USUAL: i32 = 8;

pub fn add_needed(list: &mut ControlList, path: &str) {
    let action = list.copy.at(path);
    let is_to_target = |line: &Data| line.get("to").text() == "target";
    let mut others =
        action.get("lines").entries().iter().filter(|(id, line)| &**id != "needed" && is_to_target(line));
    if others.clone().any(|(_, line)| !line.get("throw").is_null()) {
        return list.say("The enemy’s throw is the number to beat. Change it under Dice and Modifiers.");
    }
    let has_plain_bands =
        !action.get("bands").is_null() && action.get("tables").is_null() && tops(action).is_some();
    if !has_plain_bands || others.any(|(_, line)| !line.get("base").is_null()) {
        return list.say("This test works its number out in a way that only the text editor can change.");
    }

    list.chips("The number needed is", path, kinds_of_target(list.copy, path));
    if let Data::Number(_) = action.get("target") {
        list.add("The number", &format!("{path}.target"), Input::Number(NumberBox::ANY));
    }
    if !action.at(BY_GRADE).is_null() {
        list.add("What it is called", &format!("{path}.{BY_GRADE}.label"), Input::Words);
        add_amounts(list, &format!("{path}.{BY_GRADE}"));
    }
    if has_target(action) {
        let way =
            |is_under: bool| if is_under == is_low_good(action) { action.clone() } else { mirrored(action) };
        list.chips(
            "To pass, throw",
            path,
            Alternative::each([(way(false), "At or over it"), (way(true), "At or under it")]),
        );
    }
}

pub fn has_target(action: &Data) -> bool {
    !action.get("target").is_null()
        || action.get("lines").entries().iter().any(|(_, line)| line.get("to").text() == "target")
}

/// Whether its lowest result is a good one.
pub fn is_low_good(action: &Data) -> bool {
    action.get("bands").entries().first().is_some_and(|(id, _)| is_good(action, id))
}

fn is_good(action: &Data, outcome: &str) -> bool {
    action.get("outcomes").get(outcome).get("tone").text() == "good"
}

/// The action with each kind of number needed. Its results keep their places round the number that passes.
fn kinds_of_target(pack: &Data, path: &str) -> Vec<Alternative> {
    let action = pack.at(path);
    let (number, measured) = match action.get("target").number() {
        None if !has_target(action) => (pass_mark(action), shifted(action, -pass_mark(action))),
        number => (number.map_or(USUAL, |number| number as i32), action.clone()),
    };
    let with = |target: Data, by_grade: Data| {
        let mut action = measured.clone();
        if (action.get("target"), action.at(BY_GRADE)) != (&target, &by_grade) {
            action.set("target_label", "".into());
        }
        action.set("target", target);
        action.set_at(BY_GRADE, by_grade);
        action
    };

    let mut kinds = vec![Alternative::new(with(number.into(), Data::Null), "The same for all")];
    for var in
        in_scope(pack, path).into_iter().filter(|var| var.def.get("from_friend").is_null() || var.is_number())
    {
        if var.sort() == Sort::Choice {
            let new = vec![
                ("label", "Morale".into()),
                ("by", var.id.into()),
                ("add", amounts_by(var, number)),
                ("to", "target".into()),
                ("base", true.into()),
            ];
            let line = if action.at(BY_GRADE).get("by").text() == var.id {
                action.at(BY_GRADE).clone()
            } else {
                Data::table(new)
            };
            kinds.push(Alternative::new(with(Data::Null, line), format!("By {}", var.label())));
        } else if var.sort() == Sort::Rating || var.id == action.get("target").text() {
            kinds.push(Alternative::new(with(var.id.into(), Data::Null), var.label()));
        }
    }
    let table = shifted(&with(Data::Null, Data::Null), number);
    if !has_target(&table) {
        kinds.push(Alternative::new(
            if has_target(action) { table } else { action.clone() },
            "None: look the total up",
        ));
    }
    kinds
}

/// The top of each band but the last, if they are all plain numbers.
fn tops(action: &Data) -> Option<Vec<i32>> {
    let (_, lower) = action.get("bands").entries().split_last()?;
    lower.iter().map(|(_, top)| Some(top.number()? as i32)).collect()
}

/// The score that just gives a good result.
fn pass_mark(action: &Data) -> i32 {
    let is_low_good = is_low_good(action);
    let bands = action.get("bands").entries();
    let first_of_other_tone =
        bands.iter().position(|(id, _)| is_good(action, id) != is_low_good).unwrap_or(1);
    tops(action)
        .and_then(|tops| tops.get(first_of_other_tone - 1).copied())
        .map_or(USUAL, |top| top + i32::from(!is_low_good))
}

fn with_bands(action: &Data, ids: impl Iterator<Item = Text>, tops: impl Iterator<Item = i32>) -> Data {
    let mut action = action.clone();
    action.set("bands", Data::Table(ids.zip(tops.map(Data::from).chain(["up".into()])).collect()));
    action
}

fn shifted(action: &Data, by: i32) -> Data {
    let ids = action.get("bands").entries().iter().map(|(id, _)| id.clone());
    with_bands(action, ids, tops(action).unwrap_or_default().into_iter().map(|top| top + by))
}

/// The action with high and low the other way round. Its modifiers move between the score and the target, so that a plus
/// still helps.
fn mirrored(action: &Data) -> Data {
    let ids = action.get("bands").entries().iter().rev().map(|(id, _)| id.clone());
    let mut mirrored =
        with_bands(action, ids, tops(action).unwrap_or_default().into_iter().rev().map(|top| -top - 1));
    let is_modifier = |line: &Data| !line.get("add").is_null() && line.get("base").is_null();
    for (id, line) in action.get("lines").entries().iter().filter(|(_, line)| is_modifier(line)) {
        match line.get("to").text() {
            "" | "score" => mirrored.set_at(&format!("lines.{id}.to"), "target".into()),
            "target" => mirrored.set_at(&format!("lines.{id}.to"), Data::Null),
            _ => {}
        }
    }
    mirrored
}

/// The controls for the starting number at `path`: the same for all, a rating, or one for each grade.
pub fn add_sources(list: &mut ControlList, path: &str) {
    let line = list.copy.at(path);
    let number = line.get("add").number().map_or(4, |number| number as i32);
    let source = |by: Data, add: Data, label: String| {
        let mut line = line.clone();
        if by.is_null() || *line.get("by") != by {
            line.set("add", add);
        }
        line.set("by", by);
        Alternative::new(line, label)
    };
    let mut sources = vec![source(Data::Null, number.into(), "The same for all".into())];
    for var in in_scope(list.copy, path) {
        match var.sort() {
            Sort::Choice => {
                sources.push(source(var.id.into(), amounts_by(var, number), format!("By {}", var.label())))
            }
            Sort::Rating | Sort::Tally => sources.push(source(Data::Null, var.id.into(), var.label())),
            Sort::Flag => {}
        }
    }
    list.chips("Before modifiers", path, sources);
    if !matches!(line.get("add"), Data::Text(_)) {
        add_amounts(list, path);
    }
}
