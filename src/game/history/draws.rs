//! The cards that are out of the decks, when several phones have drawn and reshuffled.

use super::sight::Sight;
use crate::data::Text;
use crate::game::board::{Board, Change};

/// Each draw whose cards have not been put back. A reshuffle puts back only those that it had seen, so two phones'
/// reshuffles can't both return one card, and neither returns what the other phone has drawn since.
#[derive(Default)]
pub struct Draws(Vec<Draw>);

struct Draw {
    /// The index of its event.
    by: usize,
    /// The key under which this kind of card is counted.
    kind: Text,
    cards: i64,
}

impl Draws {
    /// Follows what a change does to the decks. `index` is its event's.
    pub fn follow(&mut self, change: &Change, index: usize, sight: &Sight, board: &mut Board) {
        for (kind, cards) in change.cards_drawn() {
            self.0.push(Draw { by: index, kind: kind.into(), cards: cards.max(0) });
            let (mut to_return, mut out) = (cards.min(0).saturating_neg(), 0_i64);
            for draw in self.0.iter_mut().filter(|draw| *draw.kind == *kind) {
                let returned = if sight.saw(index, draw.by) { draw.cards.min(to_return) } else { 0 };
                draw.cards -= returned;
                to_return -= returned;
                out = out.saturating_add(draw.cards);
            }
            self.0.retain(|draw| draw.cards > 0);
            board.set_cards_out(kind, out);
        }
    }
}
