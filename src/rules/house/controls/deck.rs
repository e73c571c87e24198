//! The controls for a deck of cards.

use super::list::ControlList;
use crate::rules::Deck;
use crate::rules::house::input::{Input, NumberBox};
use crate::rules::house::new_ids::free_path;

const CARD_COUNT: NumberBox = NumberBox::between(0, 200);

pub fn add_deck(list: &mut ControlList, deck: &Deck) {
    let path = format!("{}.cards", deck.def.path);
    let cards = list.copy.at(&path);
    for (number, (id, _)) in (1..).zip(cards.entries()) {
        list.start_group(&format!("Kind of card {number}"));
        list.add("How many", &format!("{path}.{id}.count"), Input::Number(CARD_COUNT));
        let gives = format!("{path}.{id}.gives");
        let input = Input::for_var(&deck.supplies);
        match &deck.by {
            Some(by) => {
                for option in by.def.options.iter() {
                    list.add(&option.item, &format!("{gives}.{}", option.id), input.clone());
                }
            }
            None => list.add(deck.supplies.label(), &gives, input),
        }
    }
    list.end_group();
    if let Some((_, last)) = cards.entries().last() {
        let mut card = last.clone();
        card.set("count", 1.into());
        let mut more = cards.clone();
        more.set(&free_path(cards, "house"), card);
        list.add("Add a kind of card", &path, Input::Button(more));
    }
}
