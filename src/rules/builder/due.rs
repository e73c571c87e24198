//! The form for when a test is due.

use crate::data::Data;
use crate::rules::editing::conditions::{add_condition, add_mark, out_of_play};
use crate::rules::editing::known::{fields, items_at};
use crate::rules::editing::list::ControlList;
use crate::rules::editing::new_ids::free_id;
use crate::rules::editing::trigger::{occasion_in_words, occasions};
use crate::rules::editing::{Alternative, Input};

pub fn add_triggers(list: &mut ControlList, action: &str) {
    let pack = list.copy;
    for (number, (path, trigger)) in (1..).zip(items_at(pack, &format!("{action}.triggers"))) {
        let at = |key: &str| format!("{path}.{key}");
        list.start_group(&format!("Occasion {number}"));
        list.choose("When", &path, occasions(pack, trigger));
        add_mark(list, &at("becomes"));
        if occasion_in_words(pack, trigger).is_some() && trigger.get("counts").is_null() {
            add_condition(list, "Only while", &at("when"), &fields(pack), Some("Whatever state it is in"));
            let who = [
                (Data::Null, "That unit"),
                ("formation".into(), "Its formation"),
                ("side".into(), "Its side"),
            ];
            list.chips("Who tests", &at("tests"), Alternative::each(who));
        }
        list.add("Printed on the sheet as", &at("text"), Input::Words);
        list.add("Remove it", &path, Input::Button(Data::Null));
    }
    list.end_group();
    let path = format!("{action}.triggers.{}", free_id(pack, "occasion"));
    list.menu("Add an occasion", &path, occasions(pack, &Data::table(vec![("text", "".into())])));
    if out_of_play(pack).is_none() {
        list.say("To test when part of a formation or a side is lost, first add a state under Units that is out of play.");
    }
}
