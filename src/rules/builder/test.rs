//! The form for a test as a whole, and the way to add another.

use super::starter::{STARTERS, Starter};
use crate::data::Data;
use crate::rules::editing::following::forget_suggested_words;
use crate::rules::editing::list::ControlList;
use crate::rules::editing::new_ids::{free_id, free_path, rename};
use crate::rules::editing::{Alternative, Control, Input};

pub fn add_test(list: &mut ControlList, path: &str) {
    let pack = list.copy;
    let at = |key: &str| format!("{path}.{key}");
    if !pack.at(path).is_null() {
        list.start_group("This test");
        list.add("Name of the test", &at("label"), Input::Words);
        list.add("How it works", &at("text"), Input::Paragraph);
        let takers = [(Data::Null, "Each unit"), ("formation".into(), "A whole formation, with one throw")];
        list.chips("Taken by", &at("owner"), Alternative::each(takers));
        list.push(Control::new("Due once a turn at most", &at("once_a_turn"), Input::Flag).implying(false));
        list.push(
            Control::new("Taking it is the unit’s go for the turn", &at("activates"), Input::Flag)
                .implying(false),
        );
    }
    if pack.get("actions").entries().len() > 1 {
        list.add("Remove this test", path, Input::Button(Data::Null));
    }
    list.end_group();
    let tests = STARTERS.iter().map(|starter| Alternative::new(with_test(pack, starter), starter.name));
    list.menu("Add a test", "", tests.collect());
}

/// The pack with a starter's test, and with whatever that needs and the pack lacks.
fn with_test(pack: &Data, starter: &Starter) -> Data {
    let mut pack = pack.clone();
    let mut parts = starter.parts();
    forget_suggested_words(&mut parts);
    // Each test has its own dice, so that a change to one leaves the others alone.
    for (id, _) in parts.get("dice").clone().entries() {
        rename(&mut parts, id, &free_id(&pack, id).into());
    }
    for (table, items) in parts.entries() {
        if &**table == "bag" {
            pack.fill_from(&Data::table(vec![(table, items.clone())]));
            continue;
        }
        for (id, item) in items.entries() {
            let path = format!("{table}.{id}");
            let path = if &**table == "actions" { free_path(&pack, &path) } else { path };
            if pack.at(&path).is_null() {
                pack.set_at(&path, item.clone());
            }
        }
    }
    pack
}
