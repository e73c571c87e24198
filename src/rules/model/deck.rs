//! Decks of cards. They stay outside resolving, and only supply an input.

use super::values::Values;
use super::var::Var;
use crate::data::{Named, Text};
use crate::dice::{Entropy, fair_index};
use crate::rules::pack;

/// Cards drawn without replacement.
pub struct Deck {
    pub def: Named<pack::Deck>,
    /// The input that it supplies.
    pub supplies: Var,
    pub by: Option<Var>,
    /// For each kind of card, its value for each option of `by`.
    pub gives: Vec<Vec<i32>>,
}

impl Deck {
    /// How many of each kind are left once these cards, by id, have been drawn. A spent deck is whole
    /// again, as it is reshuffled.
    pub fn left(&self, drawn: &[Text]) -> Vec<u32> {
        let count = |drawn: &[Text]| -> Vec<u32> {
            let gone = |id: &Text| drawn.iter().filter(|card| *card == id).count() as u32;
            self.def.cards.iter().map(|card| (card.count as u32).saturating_sub(gone(&card.id))).collect()
        };
        let left = count(drawn);
        if left.iter().all(|count| *count == 0) { count(&[]) } else { left }
    }

    /// How many cards the whole deck has.
    pub fn size(&self) -> u32 {
        self.left(&[]).iter().sum()
    }

    /// Draws a card fairly, adds it to `drawn`, and sets the input in `values`. A spent deck is
    /// reshuffled first.
    pub fn draw(&self, drawn: &mut Vec<Text>, values: &mut Values, entropy: Entropy) {
        let left = self.left(drawn);
        let total: u32 = left.iter().sum();
        if total == self.size() {
            drawn.clear();
        }
        let mut place = fair_index(total as usize, entropy) as u32;
        for (kind, count) in left.into_iter().enumerate() {
            if place < count {
                drawn.push(self.def.cards[kind].id.clone());
                return self.play(kind, values);
            }
            place -= count;
        }
    }

    /// Sets the input from a card of the kind with this index.
    pub(in crate::rules) fn play(&self, kind: usize, values: &mut Values) {
        let column = self.by.as_ref().map_or(0, |by| values.get(by)) as usize;
        values.set(&self.supplies, self.gives[kind][column]);
    }
}
