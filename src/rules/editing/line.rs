//! The controls for one of an action's lines: a throw or a modifier.

use super::conditions::{add_mark, conditions, in_words};
use super::control::Control;
use super::input::{Alternative, Input, NumberBox};
use super::known::{Known, Sort, id_in, in_scope};
use super::list::ControlList;
use crate::data::Data;
use crate::rules::library::pools::pool_sides;
use crate::rules::wording;
use crate::rules::words::changes::Names;

/// `totals` are those that a modifier could be added to.
pub fn add_line(list: &mut ControlList, path: &str, totals: Vec<Alternative>) {
    let line = list.copy.at(path);
    let at = |key: &str| format!("{path}.{key}");
    let is_added = !list.is_original(path);
    let is_throw = !line.get("throw").is_null();
    let known = in_scope(list.copy, path);
    let adds_field = is_added && known.iter().any(|var| var.id == line.get("add").text());

    if !line.get("label").is_null() && (is_added || !is_throw) {
        list.add("Name", &at("label"), Input::Words);
    }
    if is_added && !is_throw {
        let mut ways = ways_to_apply(line, &known);
        // A tick takes its line's id, which a field may have already.
        ways.retain(|way| way.value.get("ask").is_null() || known.iter().all(|var| var.id != id_in(path)));
        list.choose("Applies", path, ways);
        add_mark(list, &at("when"));
    }
    if let Some(sides) = pool_sides(list.copy, line) {
        let hint = "Such as d6 or d10. Each die still counts as a success or not, by the same numbers.";
        list.beyond_scope(|list| list.push(Control::new("Dice", &sides, Input::Die).with_hint(hint)));
    } else if is_throw {
        add_dice(list, path);
    } else if !adds_field {
        add_amounts(list, path);
    }
    if !line.get("shown").is_null() || matches!(line.get("add"), Data::Text(_)) && !adds_field {
        list.push(Control::printed_words(&at("shown")));
    }
    if is_added && totals.len() > 1 {
        list.push(Control::new("Added to", &at("to"), Input::Choice(totals)).implying("score"));
    }
    if !is_throw && list.has_house_rules() && list.is_in_force(path) {
        list.push(Control::new("Switched off", &at("off"), Input::Flag).implying(false));
    }
}

/// The modifier as it would be with each way to apply it. It keeps its amount where that still fits.
pub fn ways_to_apply(line: &Data, known: &[Known]) -> Vec<Alternative> {
    let plain_amount = Data::Number(line.get("add").number().unwrap_or(1));
    let way = |key: &str, value: Data, amount: &Data, label: String| {
        let mut line = line.clone();
        for other in ["ask", "when", "per", "by"] {
            line.set(other, if other == key { value.clone() } else { Data::Null });
        }
        line.set("add", amount.clone());
        Alternative::new(line, label)
    };
    let mut ways = vec![way("ask", true.into(), &plain_amount, "When ticked".into())];
    for var in known {
        let (id, label) = (Data::from(var.id), var.label());
        match var.sort() {
            Sort::Tally => ways.push(way("per", id, &plain_amount, format!("For each: {label}"))),
            Sort::Rating => ways.push(way("", Data::Null, &id, format!("Add the value of: {label}"))),
            Sort::Choice if *line.get("by") == id => {
                ways.push(way("by", id, line.get("add"), format!("By {label}")))
            }
            Sort::Choice => ways.push(way("by", id, &amounts_by(*var, 0), format!("By {label}"))),
            Sort::Flag => {}
        }
    }
    for Alternative { value, label } in conditions(known, line.get("when").text()) {
        ways.push(way("when", value, &plain_amount, format!("While: {label}")));
    }
    ways.push(way("", Data::Null, &plain_amount, "Always".into()));
    ways
}

/// An amount for each option of a choice, rising by one, with `middle` for the middle one.
pub fn amounts_by(choice: Known, middle: i32) -> Data {
    let first = middle - (choice.options().count() as i32 - 1) / 2;
    Data::table(choice.options().zip(first..).map(|((id, _), amount)| (id, amount.into())).collect())
}

/// A name for a modifier that is not ticked, from what it goes by.
pub fn name_for(line: &Data, known: &[Known]) -> Option<String> {
    let named = |key| {
        known.iter().find(|var| var.id == line.get(key).text()).map(|var| var.def.get("label").text().into())
    };
    let name =
        ["per", "by", "add"].into_iter().find_map(named).or_else(|| in_words(known, line.get("when").text()));
    name.filter(|_| line.get("ask").is_null())
}

fn add_dice(list: &mut ControlList, path: &str) {
    let (line, by) = (list.copy.at(path), picker_of(list.copy, path));
    let hint = if line.get("count").is_null() {
        "Such as 2d6, 1d10, or 3d6kl2 to keep the lowest two."
    } else {
        "Such as d6 or d10."
    };
    let cases = line.get("throw").entries();
    if cases.is_empty() {
        list.push(Control::new("Dice", &format!("{path}.throw"), Input::Code).with_hint(hint));
    }
    for (id, _) in cases {
        list.push(
            Control::new(&case_label(by, id), &format!("{path}.throw.{id}"), Input::Code).with_hint(hint),
        );
    }
}

/// The amount of the line at `path`, or one for each case that its `by` picks.
pub fn add_amounts(list: &mut ControlList, path: &str) {
    let (line, by) = (list.copy.at(path), picker_of(list.copy, path));
    let is_base = *line.get("base") == Data::Flag(true);
    let number_box = if is_base { NumberBox::ANY } else { NumberBox::SIGNED };
    // Every option of a choice gets a box, since one that has no amount may be given one.
    let cases = if by.get("options").is_null() { line.get("add") } else { by.get("options") }.entries();
    if cases.is_empty() {
        let label = if line.get("per").is_null() { "Amount" } else { "Amount for each" };
        list.add_amount(label, &format!("{path}.add"), number_box);
    }
    for (id, _) in cases {
        let (label, path) = (case_label(by, id), format!("{path}.add.{id}"));
        if list.is_original(&path) || matches!(list.copy.at(&path), Data::Text(_)) {
            list.add_amount(&label, &path, number_box);
        } else {
            list.push(Control::new(&label, &path, Input::Number(number_box)).implying(0));
        }
    }
}

/// The field or input that the `by` of the item at `path` names, or null.
pub fn picker_of<'a>(pack: &'a Data, path: &str) -> &'a Data {
    Names(pack).var(&Vec::from_iter(path.split('.')), pack.at(path).get("by").text())
}

/// What the player calls the value of `by` that picks a case.
pub fn case_label(by: &Data, id: &str) -> String {
    let is_signed = by.get("min").number().is_some_and(|min| min < 0);
    match (by.get("options").get(id), by.get("steps").get(id), id.parse()) {
        (Data::Text(label), ..) | (_, Data::Text(label), _) => label.to_string(),
        (.., Ok(number)) if is_signed => wording::signed(number),
        _ => id.into(),
    }
}
