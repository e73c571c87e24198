//! One line of an army list, with its bullet, its count and its cost taken off.

use super::formation::{REGIMENT_WORDS, Rank, is_among};
use super::rows::is_blank;
use super::tallies::{split_cost, split_count};
use crate::rules::search::fold;

const BULLETS: [char; 9] = ['•', '·', '▪', '◦', '●', '○', '■', '‣', '\u{f0b7}'];
/// These are bullets only with a space after them.
const TYPED_BULLETS: [&str; 7] = ["-", "–", "—", "*", "+", ".", "o"];
/// What is put on both sides of a heading, as in "== Foot ==" and "+ HQ +".
const FRAMES: [char; 7] = ['=', '+', '*', '_', '-', '~', '#'];
/// The most of a line that is searched for a name, in bytes.
const MAX_LINE: usize = 300;

/// A line that has words or figures.
pub struct ListLine {
    /// From 1.
    pub row: usize,
    pub written: String,
    pub name: String,
    pub count: Option<usize>,
    pub cost: Option<u32>,
    /// How far it is indented. A bullet counts as one more.
    pub depth: usize,
    /// Whether it is set as a heading: in bold, in a frame, or before a colon.
    pub is_marked: bool,
    /// Whether it is a unit in the game's own notation.
    pub is_notation: bool,
}

impl ListLine {
    /// The line, unless it is empty or only ruled.
    pub fn parse(row: usize, line: &str) -> Option<ListLine> {
        let line = line[..line.floor_char_boundary(MAX_LINE)].replace("[b]", "**").replace("[/b]", "**");
        let line = line.replace(|letter| is_blank(letter) && letter != '\t', " ");
        let unquoted = line.trim_start_matches('>');
        let written =
            Some(unquoted.trim()).filter(|text| text.contains(|letter: char| !is_ruling(letter)))?;
        let heading = unframed(written);
        let item = heading.is_none().then(|| after_bullet(written)).flatten();
        let mut line = ListLine {
            row,
            written: written.into(),
            name: heading.or(item).unwrap_or(written).replace("**", "").trim().into(),
            count: None,
            cost: None,
            depth: unquoted.len() - unquoted.trim_start().len() + usize::from(item.is_some()),
            is_marked: heading.is_some(),
            is_notation: false,
        };
        line.take_tallies();
        Some(line)
    }

    /// Takes off the count and the costs, in whichever order they come.
    fn take_tallies(&mut self) {
        loop {
            if let Some((count, rest)) = split_count(&self.name).filter(|_| self.count.is_none()) {
                (self.count, self.name) = (Some(count), rest.into());
            } else if let Some((cost, rest)) = split_cost(&self.name) {
                (self.cost, self.name) = (self.cost.or(Some(cost)), rest);
            } else {
                return;
            }
        }
    }

    /// What all its units cost, if its cost is that of one.
    pub fn full_cost(&self) -> u64 {
        let count = self.count.and_then(|count| u8::try_from(count).ok()).unwrap_or(1);
        self.cost.map_or(0, |cost| u64::from(cost) * u64::from(count))
    }

    /// Whether its name is a word or more in capitals.
    pub fn is_in_capitals(&self) -> bool {
        self.name.chars().filter(|letter| letter.is_uppercase()).count() > 1
            && !self.name.contains(char::is_lowercase)
    }
}

fn is_ruling(letter: char) -> bool {
    letter.is_whitespace()
        || letter.is_ascii_punctuation()
        || matches!(letter, '–' | '—' | '•' | '\u{2500}'..='\u{257f}')
}

/// The words of a line that is set as a heading.
fn unframed(text: &str) -> Option<&str> {
    let is_framed = FRAMES.iter().any(|frame| text.starts_with(*frame) && text.ends_with(*frame));
    let is_markdown = text.starts_with('#') && text.trim_start_matches('#').starts_with(' ');
    if is_framed || is_markdown || text.ends_with(':') {
        let text = after_bullet(text).unwrap_or(text);
        Some(text.trim_matches(|letter| FRAMES.contains(&letter) || matches!(letter, ' ' | ':')))
    } else {
        text.strip_prefix('[')?.strip_suffix(']').filter(|inside| !inside.contains(']'))
    }
}

/// What follows a line's bullet or its number in the list.
fn after_bullet(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix(BULLETS).or(text.strip_prefix("[*]")) {
        return Some(rest);
    }
    let (bullet, rest) = text.split_once([' ', '\t'])?;
    let is_number = bullet.strip_suffix(['.', ')']).is_some_and(|figure| figure.parse::<u8>().is_ok());
    // "2. Brigade" is German for the 2nd.
    let is_ordinal = || {
        let words = fold(rest);
        let first = words.split_whitespace().next();
        first.is_some_and(|word| Rank::of_word(word).is_some() || is_among(word, REGIMENT_WORDS))
    };
    (TYPED_BULLETS.contains(&bullet) || is_number && !is_ordinal()).then_some(rest)
}
