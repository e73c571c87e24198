//! The form for a test's results, and the throws that give each.

use super::needed::has_target;
use crate::data::{Data, Text};
use crate::rules::editing::known::items_at;
use crate::rules::editing::list::ControlList;
use crate::rules::editing::new_ids::free_id;
use crate::rules::editing::outcome::{add_outcome, new_outcome};
use crate::rules::editing::{Control, Input, NumberBox};
use crate::rules::words::changes::total_name;

pub fn add_results(list: &mut ControlList, path: &str) {
    let action = list.copy.at(path);
    let bands = action.get("bands").entries();
    for (index, (id, top)) in bands.iter().enumerate() {
        let is_highest = index + 1 == bands.len();
        list.start_group(&if is_highest {
            "Anything higher".into()
        } else {
            format!("Result {}", index + 1)
        });
        if top.number().is_some() {
            list.push(top_control(action, &format!("{path}.bands.{id}")));
        }
        add_outcome(list, &format!("{path}.outcomes.{id}"));
        if bands.len() > 2 {
            let mut fewer = bands.to_vec();
            fewer.remove(index);
            fewer[bands.len() - 2].1 = "up".into();
            list.add("Remove it", &format!("{path}.bands"), Input::Button(Data::Table(fewer)));
        }
    }
    let outcomes = items_at(list.copy, &format!("{path}.outcomes"));
    let unbanded = outcomes
        .iter()
        .zip(action.get("outcomes").entries())
        .filter(|(_, (id, _))| action.get("bands").get(id).is_null());
    for (number, ((outcome, _), _)) in (1..).zip(unbanded) {
        list.start_group(&format!("Other result {number}"));
        add_outcome(list, outcome);
    }
    list.end_group();
    add_new_bands(list, path);
}

/// The box has the total itself where that is the same for every unit, and else the margin.
fn top_control(action: &Data, path: &str) -> Control {
    let is_modified = action.get("lines").entries().iter().any(|(_, line)| line.get("to").text() == "target");
    match action.get("target").number().or((!has_target(action)).then_some(0)).filter(|_| !is_modified) {
        Some(shift) => Control::new(
            "A total of up to",
            path,
            Input::Number(NumberBox { shift: shift as i32, ..NumberBox::ANY }),
        ),
        None => Control::new("A margin of up to", path, Input::Number(NumberBox::SIGNED))
            .with_hint(&format!("0 is {}, and −1 is one under it.", total_name(action, "target"))),
    }
}

/// A new result takes the far end of the lowest or the highest, and has its tone.
fn add_new_bands(list: &mut ControlList, path: &str) {
    let action = list.copy.at(path);
    let bands = action.get("bands").entries();
    let ([(lowest, Data::Number(first_top)), ..], [.., (_, Data::Number(last_top)), (highest, _)]) =
        (bands, bands)
    else {
        return;
    };
    let id = Text::from(free_id(list.copy, "result"));
    let mut add_button = |label, beside: &str, bands: Vec<(Text, Data)>| {
        let mut longer = action.clone();
        longer.set("bands", Data::Table(bands));
        longer.set_at(
            &format!("outcomes.{id}"),
            new_outcome(action.get("outcomes").get(beside).get("tone").text()),
        );
        list.add(label, path, Input::Button(longer));
    };
    add_button("Add a lower result", lowest, [&[(id.clone(), Data::Number(first_top - 2))], bands].concat());
    let top_two = [(highest.clone(), Data::Number(last_top + 2)), (id.clone(), "up".into())];
    add_button("Add a higher result", highest, [&bands[..bands.len() - 1], &top_two].concat());
}
