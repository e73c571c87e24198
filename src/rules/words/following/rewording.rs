//! Editing a pack's words, and finding the parts of a pack that house rules have kept.

use crate::data::{Data, Text};
use crate::rules::format::patch::overlaps;
use crate::rules::{Action, Change, Line, Rules};

/// The keys whose values a player reads.
const WORD_KEYS: [&str; 6] = ["brief", "counts", "label", "range", "shown", "text"];

/// Words of the published pack, and those that take their place.
#[derive(Clone)]
pub struct Term {
    old: Text,
    new: Text,
}

impl Term {
    /// There is none where the two are the same, or either is missing.
    pub fn between(old: &str, new: &str) -> Option<Term> {
        (old != new && !old.is_empty() && !new.is_empty()).then(|| Term { old: old.into(), new: new.into() })
    }
}

/// A house-ruled pack whose words are being edited.
pub struct Rewording<'a> {
    pack: Data,
    house: &'a [Change],
    scenario: &'a [Change],
}

impl<'a> Rewording<'a> {
    pub fn new(pack: &Data, house: &'a [Change], scenario: &'a [Change]) -> Rewording<'a> {
        Rewording { pack: pack.clone(), house, scenario }
    }

    /// What to call a change to the part at `path`.
    pub fn source_of(&self, path: &str) -> &'static str {
        if self.scenario.iter().any(|change| overlaps(&change.path, path)) {
            "scenario"
        } else {
            "house rule"
        }
    }

    pub fn text(&self, path: &str) -> &str {
        self.pack.at(path).text()
    }

    /// Sets the words at `path`, unless a house rule has. Null removes them.
    pub fn set(&mut self, path: &str, words: impl Into<Data>) {
        if !self.house.iter().chain(self.scenario).any(|change| overlaps(&change.path, path)) {
            self.pack.set_at(path, words.into());
        }
    }

    /// Replaces the terms in all the words at or below `path`.
    pub fn replace(&mut self, path: &str, terms: &[Term]) {
        let (outer, key) = path.rsplit_once('.').unwrap_or(("", path));
        let is_words = WORD_KEYS.contains(&key) || outer.ends_with(".options");
        match self.pack.at(path).clone() {
            _ if terms.is_empty() => {}
            Data::Table(entries) => {
                for (key, _) in entries {
                    self.replace(&format!("{path}.{key}"), terms);
                }
            }
            Data::Text(text) if is_words => self.set(path, &*replaced(&text, terms)),
            _ => {}
        }
    }

    pub fn finish(self) -> Data {
        self.pack
    }
}

/// `text` with each term replaced wherever it stands whole. It is read once, so two terms may change places.
pub fn replaced(text: &str, terms: &[Term]) -> String {
    let mut result = String::new();
    let mut done = 0;
    for (start, _) in text.char_indices() {
        let stands_here = |term: &&Term| {
            text[start..].starts_with(&*term.old)
                && is_break(text, start)
                && is_break(text, start + term.old.len())
        };
        if start >= done
            && let Some(term) = terms.iter().filter(stands_here).max_by_key(|term| term.old.len())
        {
            result.extend([&text[done..start], &term.new]);
            done = start + term.old.len();
        }
    }
    result + &text[done..]
}

/// Whether `place` is neither inside a word nor inside a number.
fn is_break(text: &str, place: usize) -> bool {
    let neighbours = text[..place].chars().next_back().zip(text[place..].chars().next());
    neighbours.is_none_or(|(before, after)| {
        !(before.is_alphabetic() && after.is_alphabetic()
            || before.is_ascii_digit() && after.is_ascii_digit())
    })
}

/// Each action that both have, as it was published and as it is.
pub fn actions<'r>(published: &'r Rules, ruled: &'r Rules) -> impl Iterator<Item = (&'r Action, &'r Action)> {
    published.actions.iter().filter_map(|old| Some((old, ruled.action(old.id()).ok()?)))
}

/// Each line that both have, as it was published and as it is.
pub fn lines<'r>(published: &'r Action, ruled: &'r Action) -> impl Iterator<Item = (&'r Line, &'r Line)> {
    let kept = |old: &Line| ruled.lines.iter().find(|new| new.def.path == old.def.path);
    published.lines.iter().filter_map(move |old| Some((old, kept(old)?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_terms_are_replaced_and_two_can_change_places() {
        let terms = [("Type 1", "Type 2"), ("Type 2", "Type 1"), ("D6", "D10"), ("Rout", "Flight")];
        let terms = terms.map(|(old, new)| Term::between(old, new).unwrap());
        assert_eq!(replaced("Type 1, Type 12 and Type 2", &terms), "Type 2, Type 12 and Type 1");
        assert_eq!(replaced("4D6 or D6s – Rout, not Routé", &terms), "4D10 or D10s – Flight, not Routé");
    }
}
