//! The figures round a unit's name in an army list: how many there are, and what they cost.

use super::formation::{Rank, is_among};
use crate::rules::search::fold;

const POINTS_WORDS: &str = "points point pts pt p punkte pkt puntos punti ap pl cp gc";
const TOTAL_WORDS: &str = "total totals subtotal sum gesamt summe totale";
/// The longest that a cost is written, in bytes.
const MAX_COST: usize = 40;
const TIMES: [char; 3] = ['x', 'X', '×'];
/// What stands between a name and its cost.
const LEADERS: [char; 11] = ['-', '–', '—', ':', '@', '=', ',', ';', '.', '…', '\t'];

/// Whether a text speaks of a total: "Total: 795 points", "1st Brigade subtotal".
pub fn is_total(text: &str) -> bool {
    let text = fold(text);
    let is_filler = |word: &&str| {
        word.starts_with(is_figure)
            || is_among(word, POINTS_WORDS)
            || is_among(word, "cost value units models figures for of the list")
            || Rank::of_word(word).is_some()
    };
    text.split_whitespace().rfind(|word| !is_filler(word)).is_some_and(|word| is_among(word, TOTAL_WORDS))
}

/// A count as a cell or a bracket has it: "3", "x3", "3 ×".
pub fn count(text: &str) -> Option<usize> {
    let digits = text.trim_matches(TIMES).trim();
    digits.parse().ok().filter(|_| digits.starts_with(is_figure))
}

/// The count in "3 x Bluecoats", "3 units of Bluecoats", "Bluecoats x3" or "Bluecoats (×3)", and the rest.
pub fn split_count(text: &str) -> Option<(usize, &str)> {
    let (count, rest) = leading_count(text).or_else(|| trailing_count(text))?;
    Some((count, without_leaders(rest))).filter(|(_, rest)| !rest.is_empty())
}

fn leading_count(text: &str) -> Option<(usize, &str)> {
    let apart = gaps(text).take(2).find_map(|(figure, rest)| Some((marked_count(figure)?, rest)));
    let joined = text.split_once(['x', '×']).filter(|(_, rest)| rest.starts_with(char::is_uppercase));
    let others = [joined, text.split_once(" units of "), text.split_once(" unit of ")];
    apart.or(others.into_iter().flatten().find_map(|(figure, rest)| Some((count(figure)?, rest))))
}

fn trailing_count(text: &str) -> Option<(usize, &str)> {
    // "Legio X 2" is a name.
    let ends = gaps(text).rev().take(2).filter(|(_, figure)| !figure.contains("X "));
    ends.map(|(rest, figure)| (rest, figure.trim_matches([' ', '\t', '(', ')', '[', ']'])))
        .find_map(|(rest, figure)| Some((marked_count(figure)?, rest)))
}

fn marked_count(figure: &str) -> Option<usize> {
    count(figure).filter(|_| figure.contains(TIMES))
}

/// Each way to split a text before a space or a bracket.
fn gaps(text: &str) -> impl DoubleEndedIterator<Item = (&str, &str)> {
    text.match_indices([' ', '\t', '(', '[']).map(|(offset, _)| text.split_at(offset))
}

/// The cost in "Bluecoats (115)", "Bluecoats - 115" or "Bluecoats 115 pts", and the rest. Options that follow the cost
/// and a colon go with it.
pub fn split_cost(text: &str) -> Option<(u32, String)> {
    let (cost, rest) = bracketed_cost(text).or_else(|| trailing_cost(text)).or_else(|| leading_cost(text))?;
    Some((cost, without_leaders(&rest).into()))
}

fn bracketed_cost(text: &str) -> Option<(u32, String)> {
    text.match_indices(['(', '[']).find_map(|(offset, _)| {
        let (inside, after) = text[offset + 1..].split_once([')', ']'])?;
        let after = if after.starts_with(':') { "" } else { after };
        Some((cost(inside)?, format!("{}{after}", text[..offset].trim_end())))
    })
}

/// A figure with neither a word for points nor a mark before it is part of the name, as in "Foot 1" and "T-34".
fn trailing_cost(text: &str) -> Option<(u32, String)> {
    let figures = text.match_indices(is_figure).map(|(offset, _)| text.split_at(offset));
    let mut ends = figures.filter(|(before, figure)| {
        figure.len() <= MAX_COST && !before.trim_end_matches([',', '.']).ends_with(is_figure)
    });
    ends.find_map(|(before, figure)| {
        let is_set_off =
            before.strip_suffix(' ').is_some_and(|it| it.trim_end_matches(' ').ends_with(LEADERS))
                && !before.ends_with(". ")
                || ["\t", "@", "..", ".. ", "…"].iter().any(|mark| before.ends_with(mark));
        let is_apart = !before.ends_with(char::is_alphabetic);
        Some((cost(figure).filter(|_| is_set_off || is_apart && names_points(figure))?, before.into()))
    })
}

fn leading_cost(text: &str) -> Option<(u32, String)> {
    let (figure, rest) = text.split_once([':', '-', '–', '\t']).filter(|(figure, _)| names_points(figure))?;
    Some((cost(figure)?, rest.into()))
}

fn is_figure(letter: char) -> bool {
    letter.is_ascii_digit()
}

/// The last figure of a text that is only figures and words for points: "115", "1,000pts", "5 PL, 100 points each".
fn cost(text: &str) -> Option<u32> {
    let is_cost = text.trim_start().starts_with(is_figure)
        && text.chars().all(|letter| letter.is_alphanumeric() || " ,./=".contains(letter))
        && words(text).all(|word| is_among(&word, POINTS_WORDS) || is_among(&word, "each ea"));
    let figure = text.split_whitespace().rfind(|word| word.starts_with(is_figure)).filter(|_| is_cost)?;
    figure.replace(|letter| !is_figure(letter), "").parse().ok()
}

fn names_points(text: &str) -> bool {
    words(text).any(|word| is_among(&word, POINTS_WORDS))
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

/// A name without the punctuation that set it off. One full stop may be its own.
fn without_leaders(text: &str) -> &str {
    let is_leader = |letter| letter == ' ' || letter != '.' && LEADERS.contains(&letter);
    let text = text.trim_matches(is_leader);
    if text.ends_with("..") { text.trim_end_matches(['.', ' ']) } else { text }
}
