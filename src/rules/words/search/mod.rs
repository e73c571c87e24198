//! Finding a system by its name, its period or any word of its rules.

mod query;
mod words;

use query::Query;
use words::Words;
pub use words::fold;

use crate::data::{Data, Text};

/// The words of one pack, ready to be searched.
pub struct Index {
    /// The heading's come first, and then the keywords.
    passages: Vec<Passage>,
}

struct Passage {
    written: Text,
    words: Words,
    source: Source,
}

/// The part of its pack that a passage comes from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Heading,
    Keywords,
    Rules,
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
#[derive(Debug, PartialEq)]
pub struct Match {
    pub rank: Rank,
    /// The passage that matched, where that is in the rules.
    pub passage: Option<Text>,
}

const HEADING_KEYS: [&str; 5] = ["name", "period", "credit", "likely", "id"];
const PROSE_KEYS: [&str; 11] =
    ["summary", "covers", "needs", "label", "text", "options", "steps", "columns", "rows", "names", "turn"];

impl Index {
    pub fn new(pack: &Data) -> Index {
        let mut index = Index { passages: Vec::new() };
        for key in HEADING_KEYS {
            index.add_texts(pack.get(key), Source::Heading);
        }
        index.add_texts(pack.get("keywords"), Source::Keywords);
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
    fn find(&self, query: &Query) -> Option<Match> {
        let phrase = self.passages.iter().find(|passage| passage.words.contains(&query.phrase));
        if phrase.is_some_and(|passage| passage.source == Source::Heading) {
            return Some(Match { rank: Rank::Heading, passage: None });
        }
        if self.last_needed(query, &|passage| passage.source != Source::Rules).is_some() {
            return Some(Match { rank: Rank::Subject, passage: None });
        }
        let quote = |rank, passage: &Passage| Match { rank, passage: Some(passage.written.clone()) };
        if let Some(passage) = phrase {
            return Some(quote(Rank::Phrase, passage));
        }
        // Only a whole keyword counts here, or any pack of the Second World War that said "first" would be found
        // for the First.
        let counts =
            |passage: &Passage| passage.source != Source::Keywords || query.phrase.contains(&passage.words);
        self.last_needed(query, &counts).map(|last| quote(Rank::Scattered, last))
    }

    /// The passage by which all the query's terms have been found, reading only those that are `wanted`.
    fn last_needed(&self, query: &Query, wanted: &dyn Fn(&Passage) -> bool) -> Option<&Passage> {
        let mut furthest = 0;
        for term in &query.terms {
            let has_term = |passage: &Passage| wanted(passage) && term.is_in(&passage.words);
            furthest = self.passages.iter().position(has_term)?.max(furthest);
        }
        self.passages.get(furthest)
    }
}

/// The systems that answer what has been typed, the best first. Those that rank alike keep their order.
pub fn search<'a, System>(systems: &'a [(System, Index)], typed: &str) -> Vec<(&'a System, Match)> {
    let query = Query::new(typed);
    let mut found: Vec<(&System, Match)> = Vec::new();
    for (system, index) in systems {
        if let Some(next) = index.find(&query) {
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
