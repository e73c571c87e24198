//! The cards that are out of a game's decks.

use std::iter::repeat_n;

use super::ids::RowId;
use super::keys;
use super::row::stored_count;
use super::rows::Board;
use crate::data::{Data, Text};
use crate::rules::Deck;

impl Board {
    /// The ids of the cards that are out of a deck.
    pub fn drawn(&self, deck: &Deck) -> Vec<Text> {
        let game = self.row(RowId::Game);
        let copies = deck.def.cards.iter().flat_map(|card| {
            let out = game.count(&keys::drawn(deck, &card.id)).unwrap_or(0);
            repeat_n(card.id.clone(), out.min(card.count as usize))
        });
        copies.collect()
    }

    /// How many more cards are out than the deck has of their kinds, as when two phones have each drawn the last.
    pub fn overdrawn(&self, deck: &Deck) -> usize {
        let out = |id: &str| self.row(RowId::Game).count(&keys::drawn(deck, id)).unwrap_or(0);
        deck.def.cards.iter().map(|card| out(&card.id).saturating_sub(card.count as usize)).sum()
    }

    pub(in crate::game) fn set_drawn(&mut self, deck: &Deck, drawn: &[Text]) {
        for card in deck.def.cards.iter() {
            let out = drawn.iter().filter(|id| **id == card.id).count();
            let stored = if out == 0 { Data::Null } else { stored_count(out) };
            self.set(RowId::Game, &keys::drawn(deck, &card.id), stored);
        }
    }

    /// Puts every card back in its deck.
    pub(in crate::game) fn reshuffle(&mut self) {
        self.clear(RowId::Game, keys::DRAWN_PREFIX);
    }
}
