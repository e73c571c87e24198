//! The form for the game as a whole: its name, and who acts next.

use crate::data::Data;
use crate::rules::editing::known::items_at;
use crate::rules::editing::list::ControlList;
use crate::rules::editing::new_ids::free_path;
use crate::rules::editing::{Alternative, Control, Input, NumberBox};

pub fn add_game(list: &mut ControlList) {
    list.add("Name of the game", "name", Input::Words);
    list.push(
        Control::new("Period", "period", Input::Words).implying("").with_hint("It is listed under this."),
    );
    list.push(Control::new("A line about it", "summary", Input::Words).implying(""));
    list.push(
        Control::new("What a unit is called", "unit", Input::Words)
            .implying("")
            .with_hint("Such as squad or ship."),
    );

    let pack = list.copy;
    let order = |alternate: bool, bag: Data, label| {
        let mut pack = pack.clone();
        if (*pack.get("alternate") == Data::Flag(true)) != alternate {
            pack.set("alternate", if alternate { true.into() } else { Data::Null });
        }
        pack.set("bag", bag);
        Alternative::new(pack, label)
    };
    let new_bag = Data::table(vec![("label", "The bag".into()), ("calls", "side".into())]);
    let bag = if pack.get("bag").is_null() { new_bag } else { pack.get("bag").clone() };
    let orders = vec![
        order(false, Data::Null, "Both sides share a turn"),
        order(true, Data::Null, "Sides take turns"),
        order(false, bag, "Drawn from a bag"),
    ];
    list.chips("Who acts next", "", orders);
    if !pack.get("bag").is_null() {
        add_bag(list);
    }
}

fn add_bag(list: &mut ControlList) {
    list.start_group("The bag");
    list.add("Name of the bag", "bag.label", Input::Words);
    list.chips(
        "It holds",
        "bag.token",
        Alternative::each([(Data::Null, "Dice"), ("card".into(), "Cards"), ("chit".into(), "Chits")]),
    );
    let calls = [
        ("side".into(), "One a unit, in its side’s colour"),
        (Data::Null, "One a unit, with its name"),
        ("formation".into(), "One a formation, with its name"),
    ];
    list.choose("What goes in", "bag.calls", Alternative::each(calls));
    for (number, (path, _)) in (1..).zip(items_at(list.copy, "bag.extras")) {
        list.start_group(&format!("Extra {number}"));
        list.add("Name", &format!("{path}.label"), Input::Words);
        list.push(
            Control::new("How many", &format!("{path}.count"), Input::Number(NumberBox::between(0, 200)))
                .implying(1),
        );
        list.add("What happens when it is drawn", &format!("{path}.text"), Input::Paragraph);
        list.add("Remove it", &path, Input::Button(Data::Null));
    }
    list.end_group();
    let extra = Data::table(vec![("label", "".into())]);
    list.add("Add one that is nobody’s", &free_path(list.copy, "bag.extras.extra"), Input::Button(extra));
}
