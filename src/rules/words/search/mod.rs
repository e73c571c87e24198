//! Finding a system by its name, its period or any word of its rules.

mod query;
mod words;

pub use query::Query;
use words::Words;
pub use words::fold;

use crate::data::{Data, Text};

/// The words of one pack, ready to be searched.
pub struct Index {
    /// The heading's come first, and then the keywords.
    passages: Vec<Passage>,
}

/// One text of a pack.
pub struct Passage {
    pub written: Text,
    pub source: Source,
    words: Words,
}

/// The part of its pack that a passage comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Name,
    Period,
    Credit,
    Likely,
    Id,
    Keywords,
    Rules,
}

impl Source {
    /// What introduces a passage from here.
    pub fn label(self) -> &'static str {
        match self {
            Source::Name => "Its name",
            Source::Period => "Its period",
            Source::Credit => "Its title and author",
            Source::Likely => "Its likely title",
            Source::Id => "Its short name",
            Source::Keywords => "Its subject",
            Source::Rules => "In its rules",
        }
    }

    fn is_heading(self) -> bool {
        self < Source::Keywords
    }
}

/// Where a query's words were found, from the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// As a whole phrase, in the name, the period or the authors.
    Heading,
    /// In any order, among those and the keywords.
    Subject,
    /// As a whole phrase, in the rules.
    Phrase,
    Scattered,
}

/// How well a pack answers a query.
pub struct Match<'a> {
    pub rank: Rank,
    /// The passages that have the query's words between them.
    pub passages: Vec<&'a Passage>,
}

const SUBJECT_KEYS: [(&str, Source); 6] = [
    ("name", Source::Name),
    ("period", Source::Period),
    ("credit", Source::Credit),
    ("likely", Source::Likely),
    ("id", Source::Id),
    ("keywords", Source::Keywords),
];
const PROSE_KEYS: [&str; 11] =
    ["summary", "covers", "needs", "label", "text", "options", "steps", "columns", "rows", "names", "turn"];

impl Index {
    pub fn new(pack: &Data) -> Index {
        let mut index = Index { passages: Vec::new() };
        for (key, source) in SUBJECT_KEYS {
            index.add_texts(pack.get(key), source);
        }
        index.add_prose(pack);
        index
    }

    /// Adds the texts that lie under any of the [`PROSE_KEYS`].
    fn add_prose(&mut self, data: &Data) {
        for item in data.items() {
            self.add_prose(item);
        }
        for (key, value) in data.entries() {
            if PROSE_KEYS.contains(&&**key) {
                self.add_texts(value, Source::Rules);
            } else {
                self.add_prose(value);
            }
        }
    }

    /// Adds every text, however deep it lies.
    fn add_texts(&mut self, data: &Data, source: Source) {
        if let Data::Text(text) = data {
            self.passages.push(Passage { written: text.clone(), words: Words::of(text), source });
        }
        for inner in data.items().iter().chain(data.entries().iter().map(|(_, value)| value)) {
            self.add_texts(inner, source);
        }
    }

    /// Matches when the pack has every word of the query, in any of its forms.
    fn find(&self, query: &Query) -> Option<Match<'_>> {
        let phrase = self.passages.iter().find(|passage| passage.words.contains(&query.phrase));
        if let Some(passage) = phrase.filter(|passage| passage.source.is_heading()) {
            return Some(Match { rank: Rank::Heading, passages: vec![passage] });
        }
        if let Some(scattered) = self.with_each_term(query, &|passage| passage.source != Source::Rules) {
            let keyword = phrase.filter(|passage| passage.source == Source::Keywords);
            return Some(Match {
                rank: Rank::Subject,
                passages: keyword.map_or(scattered, |whole| vec![whole]),
            });
        }
        if let Some(passage) = phrase {
            return Some(Match { rank: Rank::Phrase, passages: vec![passage] });
        }
        // Only a whole keyword counts here, or any pack of the Second World War that said "first" would be found
        // for the First.
        let counts =
            |passage: &Passage| passage.source != Source::Keywords || query.phrase.contains(&passage.words);
        self.with_each_term(query, &counts).map(|passages| Match { rank: Rank::Scattered, passages })
    }

    /// Passages that have all the query's terms between them, of those that are `wanted`.
    fn with_each_term(&self, query: &Query, wanted: &dyn Fn(&Passage) -> bool) -> Option<Vec<&Passage>> {
        let mut found: Vec<&Passage> = Vec::new();
        for term in &query.terms {
            if !found.iter().any(|passage| term.is_in(&passage.words)) {
                found.push(
                    self.passages.iter().find(|passage| wanted(passage) && term.is_in(&passage.words))?,
                );
            }
        }
        Some(found)
    }
}

/// The systems that answer a query, the best first. Those that rank alike keep their order.
pub fn search<'a, System>(systems: &'a [(System, Index)], query: &Query) -> Vec<(&'a System, Match<'a>)> {
    let mut found: Vec<(&System, Match)> = Vec::new();
    for (system, index) in systems {
        if let Some(next) = index.find(query) {
            // A slice sort would add to the first load.
            found.insert(found.partition_point(|(_, earlier)| earlier.rank <= next.rank), (system, next));
        }
    }
    // Whoever types a title, such as "Hits and Break", does not want every pack that uses those words.
    if found.first().is_some_and(|(_, best)| best.rank == Rank::Heading) {
        found.retain(|(_, found)| found.rank != Rank::Scattered);
    }
    found
}
