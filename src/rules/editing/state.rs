//! The controls for a state, such as Shaken.

use super::conditions::add_condition;
use super::control::Control;
use super::input::{Alternative, Input};
use super::known::{fields, id_in};
use super::list::ControlList;
use crate::data::Data;

/// A state that is yet to be named.
pub fn new_state(when: &str) -> Data {
    Data::table(vec![("label", "".into()), ("when", when.into()), ("text", "".into())])
}

/// Where the flag is that keeps the state at `path`, if results and players switch it on and off.
pub fn own_flag(pack: &Data, path: &str) -> Option<String> {
    let id = id_in(path);
    (pack.at(path).get("when").text() == id).then(|| format!("fields.{id}"))
}

pub fn add_state(list: &mut ControlList, path: &str) {
    let at = |key: &str| format!("{path}.{key}");
    list.add("Name of the state", &at("label"), Input::Words);
    match own_flag(list.copy, path) {
        Some(flag) => list.beyond_scope(|list| add_lasts(list, &flag)),
        None => add_condition(list, "The unit is in it while", &at("when"), &fields(list.copy), None),
    }
    list.push(Control::new("The unit is out of play", &at("out"), Input::Flag).implying(false));
    list.push(Control::new("What it means", &at("text"), Input::Paragraph).implying(Data::Null));
}

/// How long the field at `path` keeps its value.
pub fn add_lasts(list: &mut ControlList, path: &str) {
    let path = format!("{path}.lasts");
    let written = list.copy.at(&path).text();
    let battle = if written == "battle" { "battle".into() } else { Data::Null };
    let mut spans = Alternative::each([("turn".into(), "The turn"), (battle, "The battle")]);
    if written == "campaign" {
        spans.push(Alternative::new(written, "The campaign"));
    }
    list.chips("Lasts at most", &path, spans);
}

/// What there is to say of a state until its author says more.
pub fn state_in_words(pack: &Data, path: &str) -> &'static str {
    let lasts = own_flag(pack, path).map(|flag| pack.at(&flag).get("lasts").text());
    match lasts {
        _ if *pack.at(path).get("out") == Data::Flag(true) => "Out of play.",
        Some("turn") => "Lasts until the turn ends.",
        Some(_) => "Lasts until a result or a player ends it.",
        None => "Lasts while its cause does.",
    }
}
