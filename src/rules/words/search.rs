//! Finding a system by its name, its period or any word of its rules.

use crate::data::{Data, Text};

/// The words of one pack, ready to be searched.
pub struct Index {
    /// Each passage as it is searched and as it is written, the pack's heading first.
    passages: Vec<(String, Text)>,
    heading: usize,
}

/// Where a query's words were found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// In the name, the period or the authors.
    Heading,
    /// As a whole phrase, in the rules.
    Phrase,
    Scattered,
}

impl Rank {
    /// The best first.
    pub const ALL: [Rank; 3] = [Rank::Heading, Rank::Phrase, Rank::Scattered];
}

/// How well a pack answers a query.
#[derive(Debug, PartialEq)]
pub struct Match {
    pub rank: Rank,
    /// The passage that matched, where that is not the heading.
    pub passage: Option<Text>,
}

const HEADING_KEYS: [&str; 5] = ["name", "period", "credit", "likely", "id"];
const PROSE_KEYS: [&str; 12] = [
    "summary", "keywords", "covers", "needs", "label", "text", "options", "steps", "columns", "rows",
    "names", "turn",
];

impl Index {
    pub fn new(pack: &Data) -> Index {
        let mut index = Index { passages: Vec::new(), heading: 0 };
        for key in HEADING_KEYS {
            index.add(pack.get(key), true);
        }
        index.heading = index.passages.len();
        index.add(pack, false);
        index
    }

    fn add(&mut self, data: &Data, is_prose: bool) {
        if let (Data::Text(text), true) = (data, is_prose) {
            self.passages.push((fold(text), text.clone()));
        }
        for item in data.items() {
            self.add(item, is_prose);
        }
        for (key, value) in data.entries() {
            self.add(value, is_prose || PROSE_KEYS.contains(&&**key));
        }
    }

    /// Matches when every word of the query starts a word of the pack, whatever the case and accents.
    pub fn find(&self, query: &str) -> Option<Match> {
        let phrase = fold(query);
        let place = |words: &str| self.passages.iter().position(|(folded, _)| folded.contains(words));
        let mut furthest = 0;
        for word in phrase.split(' ').skip(1) {
            furthest = furthest.max(place(&format!(" {word}"))?);
        }
        let (rank, place) = match place(&phrase) {
            _ if furthest < self.heading => return Some(Match { rank: Rank::Heading, passage: None }),
            Some(place) => (Rank::Phrase, place),
            None => (Rank::Scattered, furthest),
        };
        Some(Match { rank, passage: Some(self.passages.get(place)?.1.clone()) })
    }
}

/// Lower-case words without accents, each after one space.
pub fn fold(text: &str) -> String {
    const ACCENTED: &str = "àáâäåãçèéêëìíîïñòóôöõøùúûüßÀÁÂÄÅÃÇÈÉÊËÌÍÎÏÑÒÓÔÖÕØÙÚÛÜ";
    const PLAIN: &[u8] = b"aaaaaaceeeeiiiinoooooouuuusaaaaaaceeeeiiiinoooooouuuu";
    let (mut folded, mut in_word) = (String::new(), false);
    for letter in text.chars().filter(|letter| !matches!(letter, '\'' | '’' | '\u{300}'..='\u{36f}')) {
        let is_gap =
            !letter.is_ascii_alphanumeric() && (letter < 'À' || ('\u{2000}'..'\u{2400}').contains(&letter));
        if !is_gap {
            let accented =
                if letter.is_ascii() { None } else { ACCENTED.chars().position(|known| known == letter) };
            folded += if in_word { "" } else { " " };
            folded.push(accented.map_or(letter.to_ascii_lowercase(), |place| PLAIN[place].into()));
        }
        in_word = !is_gap;
    }
    folded
}
