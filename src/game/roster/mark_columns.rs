//! The columns of the players' own marks, and their headings.

use super::cell::key;
use super::formation::is_among;
use crate::game::board::{Bearers, MarkList, MarkerOrTally};
use crate::game::moves::NamedMark;

const NOTE_WORDS: &str = "notes note comments comment remarks notizen bemerkungen remarques notas";
pub const BEARERS: [Bearers; 3] = [Bearers::Units, Bearers::Sides, Bearers::Game];

/// What a column of marks holds.
#[derive(Clone, PartialEq)]
pub enum MarkColumn {
    Posting,
    Note(Bearers),
    /// Any number of markers, by their names.
    Markers(Bearers),
    /// A tick for one marker, or the count of one tally.
    Named(NamedMark),
}

impl MarkColumn {
    /// The column that has a heading such as "Notes", "Marker: In square" or "Side tally: Victory points".
    pub fn headed(heading: &str) -> Option<MarkColumn> {
        let (words, name) = heading.split_once(':').unwrap_or((heading, ""));
        let (words, name) = (key(words), name.trim());
        let (bearers, words) = BEARERS
            .into_iter()
            .rev()
            .find_map(|it| Some((it, words.strip_prefix(prefix(it).trim_end())?)))?;
        let named =
            |list, is_lasting| Some(MarkColumn::Named(NamedMark { list, name: name.into(), is_lasting }));
        match words {
            "posting" | "deployment" if name.is_empty() && bearers == Bearers::Units => {
                Some(MarkColumn::Posting)
            }
            "markers" | "marker" if name.is_empty() => Some(MarkColumn::Markers(bearers)),
            _ if name.is_empty() => is_among(words, NOTE_WORDS).then_some(MarkColumn::Note(bearers)),
            "marker" => named(bearers.markers(), false),
            "tally" => named(bearers.tallies(), false),
            "campaigntally" => named(bearers.tallies(), true),
            _ => None,
        }
    }

    /// Its heading in an export.
    pub fn heading(&self) -> String {
        let words = match self {
            MarkColumn::Posting => "posting".into(),
            MarkColumn::Note(_) => "notes".into(),
            MarkColumn::Markers(_) => MarkerOrTally::Marker.plural().into(),
            MarkColumn::Named(NamedMark { list: MarkList { kind, .. }, name, is_lasting }) => {
                format!("{}{}: {name}", if *is_lasting { "campaign " } else { "" }, kind.noun())
            }
        };
        format!("{}{words}", prefix(self.bearers()))
    }

    pub fn bearers(&self) -> Bearers {
        match self {
            MarkColumn::Posting => Bearers::Units,
            MarkColumn::Note(bearers) | MarkColumn::Markers(bearers) => *bearers,
            MarkColumn::Named(mark) => mark.list.bearers,
        }
    }
}

/// What the headings of their columns start with.
fn prefix(bearers: Bearers) -> &'static str {
    match bearers {
        Bearers::Units => "",
        Bearers::Sides => "side ",
        Bearers::Game => "game ",
    }
}
