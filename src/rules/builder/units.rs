//! The form for what a unit has: ratings, grades, tallies and states.

use crate::data::Data;
use crate::rules::editing::known::{Known, Sort, fields, id_in, items_at};
use crate::rules::editing::list::ControlList;
use crate::rules::editing::new_ids::{free_id, free_path};
use crate::rules::editing::removal::{mentions, without_field};
use crate::rules::editing::state::{add_lasts, add_state, new_state, own_flag};
use crate::rules::editing::{Control, Input, NumberBox};

pub fn add_units(list: &mut ControlList) {
    let pack = list.copy;
    for (sort, noun) in [(Sort::Rating, "Rating"), (Sort::Choice, "Grade or kind"), (Sort::Tally, "Tally")] {
        for (number, field) in (1..).zip(fields(pack).into_iter().filter(|field| field.sort() == sort)) {
            list.start_group(&format!("{noun} {number}"));
            add_field(list, field);
            add_removal(list, field.id);
        }
    }
    for (number, (path, _)) in (1..).zip(items_at(pack, "states")) {
        list.start_group(&format!("State {number}"));
        add_state(list, &path);
        match own_flag(pack, &path) {
            Some(_) => add_removal(list, id_in(&path)),
            None => list.add("Remove it", &path, Input::Button(Data::Null)),
        }
    }
    list.end_group();
    add_new_ones(list);
}

fn add_field(list: &mut ControlList, field: Known) {
    let path = format!("fields.{}", field.id);
    let at = |key: &str| format!("{path}.{key}");
    list.add("Name", &at("label"), Input::Words);
    if field.is_number() {
        let (min, max) = field.range();
        list.push(Control::new("Lowest", &at("min"), Input::Number(NumberBox::ANY)).showing(min));
        list.push(Control::new("Highest", &at("max"), Input::Number(NumberBox::ANY)).showing(max));
        list.push(
            Control::new("A new unit has", &at("default"), Input::for_known(field))
                .showing(0.max(min).min(max)),
        );
    } else {
        add_options(list, field, &at("options"));
        let first = field.options().next().map_or("", |(id, _)| id);
        list.push(Control::new("A new unit is", &at("default"), Input::for_known(field)).showing(first));
    }
    if field.sort() == Sort::Tally {
        add_lasts(list, &path);
    }
}

fn add_options(list: &mut ControlList, field: Known, path: &str) {
    let options = items_at(list.copy, path);
    for (number, (path, _)) in (1..).zip(&options) {
        list.add(&format!("Option {number}"), path, Input::Words);
    }
    list.add("Add an option", &free_path(list.copy, &format!("{path}.option")), Input::Button("".into()));
    let [_, _, .., (last, _)] = &options[..] else { return };
    let id = id_in(last);
    let mut pack = list.copy.clone();
    pack.set_at(last, Data::Null);
    if field.def.get("default").text() == id {
        pack.set_at(&format!("fields.{}.default", field.id), Data::Null);
    }
    for (action, _) in items_at(list.copy, "actions") {
        for (line, _) in items_at(list.copy, &format!("{action}.lines"))
            .iter()
            .filter(|(_, line)| line.get("by").text() == field.id)
        {
            pack.set_at(&format!("{line}.add.{id}"), Data::Null);
        }
    }
    if !mentions(&pack, &format!("'{id}'")) {
        list.add("Remove the last option", "", Input::Button(pack));
    }
}

fn add_removal(list: &mut ControlList, id: &str) {
    match without_field(list.copy, id) {
        Some(pack) if mentions(list.copy.get("actions"), id) => {
            list.add("Remove it from the game and its tests", "", Input::Button(pack))
        }
        Some(pack) => list.add("Remove it", "", Input::Button(pack)),
        None => list.say("A test can’t do without this, so it can’t be removed."),
    }
}

fn add_new_ones(list: &mut ControlList) {
    let pack = list.copy;
    let mut add_field = |label: &str, stem: &str, field: Vec<(&str, Data)>| {
        list.add(label, &format!("fields.{}", free_id(pack, stem)), Input::Button(Data::table(field)));
    };
    let (unnamed, lasting) = (|| ("label", "".into()), || ("lasts", "campaign".into()));
    add_field(
        "Add a rating, such as Morale",
        "rating",
        vec![unnamed(), ("min", 2.into()), ("max", 12.into()), ("default", 8.into()), lasting()],
    );
    let grades =
        Data::table(vec![("first", "Raw".into()), ("second", "Regular".into()), ("third", "Veteran".into())]);
    add_field(
        "Add grades, such as Raw to Veteran",
        "grade",
        vec![("label", "Grade".into()), ("options", grades), ("default", "second".into()), lasting()],
    );
    add_field("Add a tally, such as Hits", "tally", vec![unnamed(), ("min", 0.into()), ("max", 12.into())]);

    let id = free_id(pack, "state");
    list.add("Add a state, such as Shaken", &format!("states.{id}"), Input::Button(new_state(&id)));
    if let Some(tally) = fields(pack).iter().find(|field| field.sort() == Sort::Tally) {
        let state = new_state(&format!("{} >= 4", tally.id));
        list.add("Add a state that a tally brings on", &format!("states.{id}"), Input::Button(state));
    }
}
