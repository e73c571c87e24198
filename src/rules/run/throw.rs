//! Dice that are to be thrown, and the words that ask for them.

use crate::data::Text;
use crate::dice::Handful;
use crate::rules::wording;

/// Dice that are to be thrown.
#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    /// The index of its line.
    pub line: usize,
    pub label: Text,
    /// "D6", or the die's label.
    pub name: Text,
    /// What a pool's points are called; empty where dice are simply added.
    pub counts: Text,
    pub dice: Handful,
    /// What is done with them, in words to follow their name: ", keep the lowest two".
    pub handling: String,
    /// Why they are being thrown again, if they are.
    pub why_again: Text,
}

impl Throw {
    /// "2D6", "1 average die", "3D6, keep the lowest two".
    pub fn text(&self) -> String {
        wording::dice(self.dice.count as i32, &self.name) + &self.handling
    }

    /// For within a longer phrase: "2D6+1", "3D6−2 (keep the lowest two)".
    pub fn modified_by(&self, modifier: i32) -> String {
        let modifier = if modifier == 0 { String::new() } else { wording::signed(modifier) };
        format!(
            "{}{modifier}{}",
            wording::dice(self.dice.count as i32, &self.name),
            wording::in_brackets(&self.handling)
        )
    }

    /// What a player is asked to read off it: "Enemy 1D6", "2D6, the total", "4D6, how many sixes".
    pub fn name_and_dice(&self) -> String {
        let dice = if self.label.is_empty() {
            self.text()
        } else {
            format!("{} {}", wording::isolated(&self.label), self.text())
        };
        match &*self.counts {
            _ if self.is_read_by_face() && self.dice.count == 1 => dice,
            _ if self.is_read_by_face() => format!("{dice}, one die at a time"),
            "" => format!("{dice}, the total"),
            counts => format!("{dice}, how many {counts}"),
        }
    }

    /// "Blank on 6: throw again.", if the die has any blanks.
    pub fn blanks(&self) -> Option<String> {
        let blanks = self.dice.die.faces.iter().filter(|face| face.points.is_none());
        let blanks: Vec<i32> = blanks.map(|face| face.shows).collect();
        (!blanks.is_empty()).then(|| format!("Blank on {}: throw again.", wording::list(&blanks)))
    }

    /// Whether one face settles it.
    pub fn is_single(&self) -> bool {
        self.dice.count == 1 && self.counts.is_empty() && !self.dice.explodes
    }

    /// Whether a player gives each die's face, since a total would not say enough, or could be any of too many.
    pub fn is_read_by_face(&self) -> bool {
        self.is_single() || self.dice.explodes || !self.dice.figures.is_empty()
    }

    /// So many dice that it still lacks, and why, unless they are the rest of those first thrown.
    pub(super) fn rest(&self, count: u32, why_again: &str) -> Throw {
        let dice = Handful { count, ..self.dice.clone() };
        let why_again = if why_again.is_empty() { self.why_again.clone() } else { why_again.into() };
        Throw { dice, handling: String::new(), why_again, ..self.clone() }
    }
}
