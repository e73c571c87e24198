//! The controls for a deck of cards.

use super::input::{Input, NumberBox};
use super::known::Known;
use super::line::picker_of;
use super::list::ControlList;
use super::new_ids::free_path;
use crate::rules::words::changes::Names;

const CARD_COUNT: NumberBox = NumberBox::between(0, 200);

pub fn add_deck(list: &mut ControlList, deck: &str) {
    let id = list.copy.at(deck).get("supplies").text();
    let supplies = Known { id, def: Names(list.copy).var(&[], id) };
    let by = Known { id: "", def: picker_of(list.copy, deck) };
    let path = format!("{deck}.cards");
    let cards = list.copy.at(&path);
    for (number, (id, _)) in (1..).zip(cards.entries()) {
        list.start_group(&format!("Kind of card {number}"));
        list.add("How many", &format!("{path}.{id}.count"), Input::Number(CARD_COUNT));
        let gives = format!("{path}.{id}.gives");
        for (option, label) in by.options() {
            list.add(label, &format!("{gives}.{option}"), Input::for_known(supplies));
        }
        if by.def.is_null() {
            list.add(&supplies.label(), &gives, Input::for_known(supplies));
        }
    }
    list.end_group();
    if let Some((_, last)) = cards.entries().last() {
        let mut card = last.clone();
        card.set("count", 1.into());
        let mut more = cards.clone();
        more.set(&free_path(cards, if list.has_house_rules() { "house" } else { "card" }), card);
        list.add("Add a kind of card", &path, Input::Button(more));
    }
}
