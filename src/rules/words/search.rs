//! Finding a system by its name, its period or any word of its rules.

use crate::data::{Data, Text};

/// The words of one pack, ready to be searched.
pub struct Index {
    /// Those of the pack's heading come first.
    passages: Vec<Passage>,
    heading_length: usize,
}

struct Passage {
    written: Text,
    /// As [`fold`] gives it.
    folded: String,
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
        let mut index = Index { passages: Vec::new(), heading_length: 0 };
        for key in HEADING_KEYS {
            index.add_texts(pack.get(key));
        }
        index.heading_length = index.passages.len();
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
                self.add_texts(value);
            } else {
                self.add_prose(value);
            }
        }
    }

    /// Adds every text, however deep it lies.
    fn add_texts(&mut self, data: &Data) {
        if let Data::Text(text) = data {
            self.passages.push(Passage { written: text.clone(), folded: fold(text) });
        }
        for inner in data.items().iter().chain(data.entries().iter().map(|(_, value)| value)) {
            self.add_texts(inner);
        }
    }

    /// Matches when every word of the query starts a word of the pack, whatever the case and accents.
    pub fn find(&self, query: &str) -> Option<Match> {
        let phrase = fold(query);
        let place_of = |words: &str| self.passages.iter().position(|passage| passage.folded.contains(words));
        let mut words = phrase.split(' ').skip(1);
        let furthest =
            words.try_fold(0, |furthest, word| Some(place_of(&format!(" {word}"))?.max(furthest)))?;
        if furthest < self.heading_length {
            return Some(Match { rank: Rank::Heading, passage: None });
        }
        let (rank, place) =
            place_of(&phrase).map_or((Rank::Scattered, furthest), |place| (Rank::Phrase, place));
        Some(Match { rank, passage: Some(self.passages.get(place)?.written.clone()) })
    }
}

/// Lower-case words without accents, each after one space.
///
/// It knows the letters by its own short lists, since the standard library's Unicode tables would add to the first load.
pub fn fold(text: &str) -> String {
    let mut folded = String::new();
    for word in text.split(is_gap) {
        let mut letters = word.chars().filter(|letter| !is_ignored(*letter)).map(plain_letter).peekable();
        if letters.peek().is_some() {
            folded.push(' ');
            folded.extend(letters);
        }
    }
    folded
}

/// An apostrophe, or an accent that is written as a character of its own.
fn is_ignored(letter: char) -> bool {
    matches!(letter, '\'' | '’' | '\u{300}'..='\u{36f}')
}

/// A space, a punctuation mark or a sign, which ends a word.
fn is_gap(letter: char) -> bool {
    matches!(letter, ..'À' | '\u{2000}'..'\u{2400}') && !letter.is_ascii_alphanumeric() && !is_ignored(letter)
}

fn plain_letter(letter: char) -> char {
    const ACCENTED: &str = "àáâäåãçèéêëìíîïñòóôöõøùúûüßÀÁÂÄÅÃÇÈÉÊËÌÍÎÏÑÒÓÔÖÕØÙÚÛÜ";
    const PLAIN: &[u8] = b"aaaaaaceeeeiiiinoooooouuuusaaaaaaceeeeiiiinoooooouuuu";
    if letter.is_ascii() {
        return letter.to_ascii_lowercase();
    }
    ACCENTED.chars().position(|accented| accented == letter).map_or(letter, |place| PLAIN[place].into())
}
