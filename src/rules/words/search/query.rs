//! What a player has typed, ready to be looked for.

use super::words::{Words, fold};

/// Words that are true of every system, as in "rules for the Viking period".
const FILLER: &str = " the and for of rules ruleset game games wargame wargames wargaming period era ";

/// The words to look for, of which the last may be unfinished.
pub struct Query {
    pub(super) phrase: Words,
    pub(super) terms: Vec<Term>,
}

/// A word that must be found, in any of its spellings: alone, or joined to a neighbour as in "shield wall".
pub(super) struct Term(Vec<Words>);

impl Query {
    pub fn new(text: &str) -> Query {
        let folded = fold(text);
        let typed: Vec<&str> = folded.split(' ').skip(1).collect();
        let is_filler = |word: &str| FILLER.contains(&*format!(" {word} "));
        let is_all_filler = typed.iter().all(|word| is_filler(word));
        let needed = (0..typed.len()).filter(|place| is_all_filler || !is_filler(typed[*place]));
        Query {
            phrase: Words::unfinished(text),
            terms: needed.map(|place| Term::at(&typed, place)).collect(),
        }
    }

    /// Whether a word is one of those looked for, in any of its forms.
    pub fn finds(&self, word: &str) -> bool {
        let word = Words::of(word);
        self.terms.iter().any(|term| term.is_in(&word))
    }
}

impl Term {
    fn at(typed: &[&str], place: usize) -> Term {
        let is_last = place + 1 == typed.len();
        let words = if is_last { Words::unfinished } else { Words::of };
        let mut spellings = vec![words(typed[place])];
        for pair in typed[place.saturating_sub(1)..typed.len().min(place + 2)].windows(2) {
            spellings.push(Words::unfinished(&format!("{}{}", pair[0], pair[1])));
        }
        Term(spellings)
    }

    pub(super) fn is_in(&self, words: &Words) -> bool {
        self.0.iter().any(|spelling| words.contains(spelling))
    }
}
