//! Charts and decks. They stay outside resolving, and only supply an input.

use crate::data::{Named, Text};
use crate::dice::{Chance, Entropy, fair_index};
use crate::rules::{Action, Values, Var, pack};

/// A table that the player fills in.
pub struct Chart {
    pub def: Named<pack::Chart>,
    /// The input that it supplies.
    pub supplies: Var,
    pub rows: Axis,
    pub columns: Axis,
    /// By row, then by column.
    pub cells: Vec<Vec<Option<i32>>>,
}

/// The rows or the columns of a chart.
pub struct Axis {
    pub var: Var,
    /// Each one's id, lowest value and label, rising.
    pub keys: Vec<(Text, i32, String)>,
}

impl Axis {
    fn index(&self, values: &Values) -> Option<usize> {
        self.keys.iter().rposition(|(_, from, _)| *from <= values.get(&self.var))
    }
}

impl Chart {
    pub fn is_blank(&self) -> bool {
        self.cells.iter().flatten().all(Option::is_none)
    }

    /// The cell for these values, if it is filled in.
    pub fn cell(&self, values: &Values) -> Option<i32> {
        *self.cells.get(self.rows.index(values)?)?.get(self.columns.index(values)?)?
    }
}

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

    pub(in crate::rules) fn play(&self, kind: usize, values: &mut Values) {
        let column = self.by.as_ref().map_or(0, |by| values.get(by)) as usize;
        values.set(&self.supplies, self.gives[kind][column]);
    }
}

impl Action {
    /// Sets each input that a filled cell of a chart supplies.
    pub fn consult_charts(&self, values: &mut Values) {
        for chart in &self.charts {
            if let Some(value) = chart.cell(values) {
                values.set(&chart.supplies, value);
            }
        }
    }

    /// The chance of each outcome on the next card of the action's deck.
    pub fn deck_odds(&self, deck: &Deck, drawn: &[Text], values: &Values) -> Result<Vec<Chance>, String> {
        let left = deck.left(drawn);
        let total = left.iter().sum();
        let mut odds = vec![Chance::never(); self.outcomes.len()];
        let mut budget = crate::rules::run::odds::Budget::default();
        for (kind, count) in left.into_iter().enumerate() {
            let mut values = values.clone();
            deck.play(kind, &mut values);
            for leaf in self.leaves(&values, &mut budget)? {
                odds[leaf.outcome].add(&leaf.chance.times(&Chance::new(count, total)));
            }
        }
        Ok(odds)
    }
}
