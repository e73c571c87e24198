//! The form for a test's special throws and second chances.

use crate::data::Data;
use crate::rules::editing::conditions::{add_condition, conditions};
use crate::rules::editing::known::{in_scope, items_at, name_of};
use crate::rules::editing::list::ControlList;
use crate::rules::editing::new_ids::free_id;
use crate::rules::editing::special::{add_special, new_special, special_throws};
use crate::rules::editing::{Alternative, Input};

pub fn add_specials(list: &mut ControlList, path: &str) {
    let (pack, action) = (list.copy, list.copy.at(path));
    for (number, (case, _)) in (1..).zip(items_at(pack, &format!("{path}.after"))) {
        list.start_group(&format!("Special throw {number}"));
        add_special(list, &case);
        list.add("Remove it", &case, Input::Button(Data::Null));
    }
    for (number, (case, _)) in (1..).zip(items_at(pack, &format!("{path}.second_chance"))) {
        list.start_group(&format!("Second chance {number}"));
        add_second_chance(list, path, &case);
    }
    list.end_group();

    let throws = special_throws(pack, action);
    let lines = action.get("lines").entries();
    let has_dice = !throws.is_empty() || lines.iter().any(|(_, line)| !line.get("throw").is_null());
    if throws.is_empty() {
        list.say("Special throws need plain dice, which this test does not throw.");
    }
    let specials = throws
        .into_iter()
        .map(|Alternative { value, label }| Alternative::new(new_special(action, value), label));
    list.menu(
        "Add a special throw",
        &format!("{path}.after.{}", free_id(pack, "special")),
        specials.collect(),
    );
    if has_dice {
        list.menu("Add a second chance", path, new_second_chances(pack, path));
    }
}

fn add_second_chance(list: &mut ControlList, action: &str, path: &str) {
    let tick = format!("{action}.inputs.{}", list.copy.at(path).get("when").text());
    if list.copy.at(&tick).is_null() {
        add_condition(list, "When", &format!("{path}.when"), &in_scope(list.copy, path), Some("Always"));
    } else {
        list.add("Name of the box to tick", &format!("{tick}.label"), Input::Words);
    }
    let (action, on) = (list.copy.at(action), list.copy.at(path).get("on"));
    let outcomes = action.get("outcomes");
    let mut choices =
        Vec::from_iter(outcomes.entries().iter().map(|(id, outcome)| Alternative::new(id, name_of(outcome))));
    for several in [&bad_results(action), on] {
        if !several.items().is_empty() && !choices.iter().any(|choice| choice.is(several)) {
            let names = Vec::from_iter(several.items().iter().map(|id| name_of(outcomes.get(id.text()))));
            choices.push(Alternative::new(several.clone(), names.join(" or ")));
        }
    }
    list.choose("Throw again on", &format!("{path}.on"), choices);
    list.add("Remove it", path, Input::Button(Data::Null));
}

/// The ids of an action's bad results if it has several, or else the id of the one that is likeliest to be meant.
fn bad_results(action: &Data) -> Data {
    let outcomes = action.get("outcomes").entries().iter();
    let bad: Data = outcomes
        .filter(|(_, outcome)| outcome.get("tone").text() == "bad")
        .map(|(id, _)| Data::from(id))
        .collect();
    if bad.items().len() > 1 { bad } else { new_special(action, Data::Null).get("outcome").clone() }
}

/// The action with a second chance on its bad results, for each condition that one can have.
fn new_second_chances(pack: &Data, path: &str) -> Vec<Alternative> {
    let (action, id) = (pack.at(path), free_id(pack, "second_chance"));
    let with = |when: Data| {
        let on = bad_results(action);
        let mut action = action.clone();
        action.set_at(
            &format!("second_chance.{id}"),
            Data::table(vec![("when", when), ("on", on), ("text", "".into())]),
        );
        action
    };
    let mut ticked = with(id.as_str().into());
    ticked.set_at(&format!("inputs.{id}.label"), "".into());
    let mut all = vec![Alternative::new(ticked, "When ticked")];
    for Alternative { value, label } in conditions(&in_scope(pack, path), "") {
        all.push(Alternative::new(with(value), format!("While: {label}")));
    }
    all.push(Alternative::new(with(Data::Null), "Always"));
    all
}
