//! Telling a roster's headings from its units, by their words and by the rows round them.

use std::collections::HashMap;

use super::formation::Rank;
use super::types::TypeNames;
use crate::rules::Preset;

/// How to read a name that stands alone in its row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LoneNames {
    /// As a heading, where it looks like one.
    #[default]
    MayBeHeadings,
    AreUnits,
}

/// A row that is a unit or a heading.
pub struct Entry<'a> {
    pub row: usize,
    pub name: &'a str,
    pub look: Look,
    /// Whether it has what a roster gives for every unit or for none, such as ratings or a cost.
    pub is_full: bool,
}

/// What a row's form says of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Unit,
    /// A unit, unless its words are those of a heading.
    Named,
    /// Nothing but a name.
    Bare,
    /// Set as a heading.
    Marked,
}

/// What a heading says of the units under it.
#[derive(Clone, Copy)]
pub enum Heading<'a> {
    Title,
    Side,
    Formation(Option<Rank>),
    Type(&'a Preset),
}

/// The entries that are headings, by row.
pub fn headings<'a>(entries: &[Entry], types: &TypeNames<'a>) -> HashMap<usize, Heading<'a>> {
    let mut outline = Outline::new(entries, types);
    for place in 0..entries.len() {
        let heading =
            outline.is_heading(place).then(|| outline.worded[place].unwrap_or(Heading::Formation(None)));
        outline.has_headings |= heading.is_some();
        outline.has_types |= matches!(heading, Some(Heading::Type(_)));
        outline.found.push(heading);
    }
    name_outer_headings(&mut outline.found);
    entries.iter().zip(outline.found).filter_map(|(entry, heading)| Some((entry.row, heading?))).collect()
}

/// A roster's entries, while they are gone through from the top.
struct Outline<'e, 'a> {
    entries: &'e [Entry<'e>],
    types: &'e TypeNames<'a>,
    /// The heading that each entry would be, taken alone.
    worded: Vec<Option<Heading<'a>>>,
    /// Whether a name alone is the exception.
    are_most_full: bool,
    /// What each entry so far has been found to be.
    found: Vec<Option<Heading<'a>>>,
    has_headings: bool,
    has_types: bool,
}

impl<'e, 'a> Outline<'e, 'a> {
    fn new(entries: &'e [Entry<'e>], types: &'e TypeNames<'a>) -> Outline<'e, 'a> {
        let worded: Vec<_> = entries.iter().map(|entry| by_its_words(entry, types)).collect();
        let lone = entries
            .iter()
            .zip(&worded)
            .filter(|(entry, worded)| entry.look == Look::Bare && worded.is_none());
        let are_most_full = entries.iter().filter(|entry| entry.is_full).count() >= lone.count();
        Outline {
            entries,
            types,
            worded,
            are_most_full,
            found: Vec::new(),
            has_headings: false,
            has_types: false,
        }
    }

    fn is_heading(&self, place: usize) -> bool {
        match (self.entries[place].look, self.worded[place]) {
            (Look::Marked, _) => true,
            _ if place + 1 == self.entries.len() => false,
            (_, Some(Heading::Type(kind))) => self.heads_its_type(place, kind),
            (_, Some(_)) => self.heads_smaller_things(place),
            (Look::Bare, None) => self.are_most_full && self.heads_fuller_rows(place),
            (_, None) => false,
        }
    }

    fn follows_unit(&self) -> bool {
        matches!(self.found.last(), Some(None))
    }

    /// "Foot", "Foot", "Horse" are three units, and "Artillery" among other names is one.
    fn heads_its_type(&self, place: usize, kind: &Preset) -> bool {
        let (entry, next) = (&self.entries[place], &self.entries[place + 1]);
        let is_next_apart = match (self.types.named(next.name), self.worded[place + 1]) {
            (Some(other), _) => next.look != Look::Unit || other.def.id != kind.def.id,
            (None, Some(_)) => self.follows_unit() && !self.has_types,
            (None, None) => false,
        };
        !entry.is_full && !is_next_apart && (!self.follows_unit() || self.has_types || next.is_full)
    }

    /// Brigades with nothing under them are the units themselves.
    fn heads_smaller_things(&self, place: usize) -> bool {
        let rank_at = |place: usize| match self.worded[place] {
            Some(Heading::Formation(rank)) if self.entries[place].look != Look::Marked => rank,
            _ => None,
        };
        let is_last_of_run = self.follows_unit() && rank_at(place - 1) == rank_at(place);
        !is_last_of_run && rank_at(place + 1).is_none_or(|next| Some(next) > rank_at(place))
    }

    /// A name alone among the first units, with no heading above them, only lacks its ratings.
    fn heads_fuller_rows(&self, place: usize) -> bool {
        let is_at_top = matches!(self.found[..], [] | [Some(Heading::Formation(None | Some(Rank::Army)))]);
        if self.worded[place + 1].is_some() && !self.entries[place + 1].is_full {
            is_at_top || is_outer(&self.found, 0) && self.follows_unit()
        } else {
            self.entries[place + 1].is_full && (is_at_top || self.has_headings && self.follows_unit())
        }
    }
}

fn by_its_words<'a>(entry: &Entry, types: &TypeNames<'a>) -> Option<Heading<'a>> {
    let formation = || Rank::named_in(entry.name).map(|rank| Heading::Formation(Some(rank)));
    let named = || types.named(entry.name).map(Heading::Type).or_else(formation);
    // As in "Heavy cavalry (2 units)".
    let described = || types.described(entry.name.split('(').next()?).map(Heading::Type);
    match entry.look {
        Look::Unit => None,
        Look::Named | Look::Bare => named(),
        Look::Marked => named().or_else(described).or(Some(Heading::Formation(None))),
    }
}

/// Whether a heading names an army, or has no size and stands over other headings.
fn is_outer(found: &[Option<Heading>], place: usize) -> bool {
    matches!(
        found[place..],
        [Some(Heading::Formation(Some(Rank::Army))), ..] | [Some(Heading::Formation(None)), Some(_), ..]
    )
}

/// Outer headings that divide a roster are its sides. Those that only open it are titles.
fn name_outer_headings(found: &mut [Option<Heading>]) {
    let first_unit = found.iter().position(Option::is_none).unwrap_or(found.len());
    let (opening, later): (Vec<usize>, Vec<usize>) =
        (0..found.len()).filter(|place| is_outer(found, *place)).partition(|place| *place < first_unit);
    for place in &opening {
        found[*place] = Some(Heading::Title);
    }
    if let Some(first_side) = opening.last().filter(|_| !later.is_empty()) {
        for place in later.iter().chain([first_side]) {
            found[*place] = Some(Heading::Side);
        }
    }
}
