//! The form for a test's modifiers.

use super::needed::{has_target, is_low_good};
use crate::data::Data;
use crate::rules::editing::known::{in_scope, items_at};
use crate::rules::editing::line::{add_line, ways_to_apply};
use crate::rules::editing::list::ControlList;
use crate::rules::editing::new_ids::free_id;
use crate::rules::editing::{Alternative, Input};
use crate::rules::wording::capital;
use crate::rules::words::changes::total_name;

pub fn add_modifiers(list: &mut ControlList, path: &str) {
    let (pack, action) = (list.copy, list.copy.at(path));
    let lines = items_at(pack, &format!("{path}.lines")).into_iter();
    let lines: Vec<(String, &Data)> = lines
        .flat_map(|(path, line)| match line.get("use").text() {
            "" => vec![(path, line)],
            group => items_at(pack, &format!("lines.{group}")),
        })
        .collect();
    let has_pool = lines.iter().any(|(_, line)| line.get("count").text() == "pool");
    let totals = [("score", true), ("target", has_target(action)), ("pool", has_pool)];
    let totals = totals
        .iter()
        .filter(|(_, is_used)| *is_used)
        .map(|(to, _)| Alternative::new(*to, capital(total_name(action, to))));
    let totals: Vec<Alternative> = totals.collect();

    let modifiers = lines.iter().filter(|(_, line)| !line.get("add").is_null() && line.get("base").is_null());
    for (number, (line, _)) in (1..).zip(modifiers) {
        let shared = if line.starts_with("lines.") { ", which tests share" } else { "" };
        list.start_group(&format!("Modifier {number}{shared}"));
        add_line(list, line, totals.clone());
        list.add("Remove it", line, Input::Button(Data::Null));
    }
    list.end_group();

    // A plus helps, and most things that befall a unit are a minus.
    let to = if has_pool {
        "pool".into()
    } else if is_low_good(action) && has_target(action) {
        "target".into()
    } else {
        Data::Null
    };
    let mut ways = ways_to_apply(
        &Data::table(vec![("label", "".into()), ("add", (-1).into()), ("to", to)]),
        &in_scope(pack, path),
    );
    ways[0].value.set("add", 1.into());
    list.menu("Add a modifier", &format!("{path}.lines.{}", free_id(pack, "modifier")), ways);
}
