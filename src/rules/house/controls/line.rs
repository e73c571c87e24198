//! The controls for one of an action's lines: a throw or a modifier.

use super::list::ControlList;
use crate::data::Data;
use crate::rules::house::control::Control;
use crate::rules::house::input::{Input, NumberBox};
use crate::rules::house::totals::totals;
use crate::rules::library::pools::pool_sides;
use crate::rules::{Action, Var};

pub fn add_line(list: &mut ControlList, action: &Action, path: &str) {
    let line = list.copy.at(path);
    let at = |key: &str| format!("{path}.{key}");
    let is_added = !list.is_original(path);
    let is_throw = !line.get("throw").is_null();
    let by = Var::find(&action.vars, line.get("by").text()).ok();

    if !line.get("label").is_null() && (is_added || !is_throw) {
        list.add("Name", &at("label"), Input::Words);
    }
    if let Some(sides) = pool_sides(list.copy, line) {
        let hint = "Such as d6 or d10. Each die still counts as a success or not, by the same numbers.";
        list.beyond_scope(|list| list.push(Control::new("Dice", &sides, Input::Die).with_hint(hint)));
    } else if is_throw {
        add_dice(list, line, &at("throw"), by);
    } else {
        add_amounts(list, line, &at("add"), by);
    }
    if !line.get("shown").is_null() || matches!(line.get("add"), Data::Text(_)) {
        list.push(Control::printed_words(&at("shown")));
    }
    if is_added {
        let totals = totals(action);
        if totals.len() > 1 {
            list.push(Control::new("Added to", &at("to"), Input::Choice(totals)).implying("score"));
        }
        list.push(Control::new("Applies only when ticked", &at("ask"), Input::Flag).implying(false));
    }
    if !is_throw && list.is_in_force(path) {
        list.push(Control::new("Switched off", &at("off"), Input::Flag).implying(false));
    }
}

fn add_dice(list: &mut ControlList, line: &Data, path: &str, by: Option<&Var>) {
    let is_pool = !line.get("count").is_null();
    let hint = if is_pool { "Such as d6 or d10." } else { "Such as 2d6 or 1d10." };
    let cases = line.get("throw").entries();
    if cases.is_empty() {
        list.push(Control::new("Dice", path, Input::Code).with_hint(hint));
    }
    for (id, _) in cases {
        list.push(Control::new(&case_label(by, id), &format!("{path}.{id}"), Input::Code).with_hint(hint));
    }
}

fn add_amounts(list: &mut ControlList, line: &Data, path: &str, by: Option<&Var>) {
    let number_box = if *line.get("base") == Data::Flag(true) { NumberBox::ANY } else { NumberBox::SIGNED };
    // Every option of a choice gets a box, since a house rule may give an amount to one that has none.
    let cases: Vec<&str> = match by.filter(|var| !var.def.options.is_empty()) {
        Some(choice) => choice.def.options.iter().map(|option| &*option.id).collect(),
        None => line.get("add").entries().iter().map(|(id, _)| &**id).collect(),
    };
    if cases.is_empty() {
        let label = if line.get("per").is_null() { "Amount" } else { "Amount for each" };
        list.add_amount(label, path, number_box);
    }
    for id in cases {
        let label = case_label(by, id);
        let path = format!("{path}.{id}");
        if list.is_original(&path) {
            list.add_amount(&label, &path, number_box);
        } else {
            list.push(Control::new(&label, &path, Input::Number(number_box)).implying(0));
        }
    }
}

/// What the player calls the value of `by` that picks a case.
pub fn case_label(by: Option<&Var>, id: &str) -> String {
    by.and_then(|var| Some(var.text(var.parse(id).ok()?))).unwrap_or_else(|| id.into())
}
