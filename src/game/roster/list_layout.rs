//! What the layout of an army list says: which lines are its title, its headings, or details of a unit.

use std::collections::{HashMap, HashSet};

use super::formation::Rank;
use super::list_indents::nest_by_indent;
use super::list_line::ListLine;
use super::outline::{self, Entry, Heading, Look};
use super::types::TypeNames;

/// The rows that are indented under a unit, as its weapons and upgrades are. A heading's cost is mostly theirs.
pub fn rows_of_details(lines: &[&ListLine], types: &TypeNames) -> HashSet<usize> {
    let mut rows = HashSet::new();
    for (place, line) in lines.iter().enumerate() {
        let under = || lines[place + 1..].iter().take_while(|next| next.depth > line.depth);
        let is_unit = match (line.count, line.cost) {
            (Some(_), _) => true,
            (None, Some(_)) if line.is_marked || is_section(line, types) => false,
            (None, Some(_)) => under().map(|next| next.full_cost()).sum::<u64>() * 2 <= line.full_cost(),
            (None, None) => false,
        };
        if is_unit && !rows.contains(&line.row) {
            rows.extend(under().map(|next| next.row));
        }
    }
    rows
}

/// The lines that are headings, by row.
pub fn headings<'a>(lines: &[&ListLine], types: &TypeNames<'a>) -> HashMap<usize, Heading<'a>> {
    let style = Style::of(lines, types);
    let entries = lines.iter().enumerate().map(|(place, line)| Entry {
        row: line.row,
        name: &line.name,
        look: style.look(place),
        is_full: line.cost.is_some(),
    });
    let mut headings = outline::headings(&Vec::from_iter(entries), types);
    nest_by_indent(lines, &mut headings);
    // A first line that is the only heading of its kind divides nothing.
    let mut unranked = headings.iter_mut().filter(|(_, heading)| matches!(heading, Heading::Formation(None)));
    if let (Some((row, heading)), None) = (unranked.next(), unranked.next())
        && *row == lines[0].row
    {
        *heading = Heading::Title;
    }
    headings
}

/// How one list sets its headings off.
struct Style<'l> {
    lines: &'l [&'l ListLine],
    types: &'l TypeNames<'l>,
    has_small_letters: bool,
    /// One "PIAT" in the middle of a list is a unit.
    heads_with_capitals: bool,
    is_double_spaced: bool,
}

impl<'l> Style<'l> {
    fn of(lines: &'l [&'l ListLine], types: &'l TypeNames<'l>) -> Style<'l> {
        let is_capitalised = |line: &&&ListLine| line.cost.is_none() && line.is_in_capitals();
        Style {
            lines,
            types,
            has_small_letters: lines.iter().any(|line| line.name.contains(char::is_lowercase)),
            heads_with_capitals: lines.iter().take(2).any(|line| is_capitalised(&line))
                && lines.iter().filter(is_capitalised).count() > 1,
            is_double_spaced: lines.windows(2).all(|pair| are_apart(pair[0], pair[1])),
        }
    }

    fn look(&self, place: usize) -> Look {
        let line = self.lines[place];
        if line.count.is_some() || line.is_notation {
            Look::Unit
        } else if line.is_marked || self.is_set_off(place) || place == 0 && self.is_unlike_the_rest(line) {
            Look::Marked
        } else if line.cost.is_none() && line.depth == 0 {
            Look::Bare
        } else {
            Look::Named
        }
    }

    /// Whether a line stands over the next by its capitals, its indent, or the empty lines round it.
    fn is_set_off(&self, place: usize) -> bool {
        let [line, next, ..] = self.lines[place..] else { return false };
        let is_plain = line.cost.is_none();
        let by_capitals = self.has_small_letters
            && line.is_in_capitals()
            && (is_section(line, self.types) || is_plain && (self.heads_with_capitals || place == 0));
        let by_space = is_plain
            && !self.is_double_spaced
            && are_apart(line, next)
            && (place == 0 || are_apart(self.lines[place - 1], line) && is_section(next, self.types));
        by_capitals || by_space || next.depth > line.depth
    }

    /// Whether the first line costs as much as all the others, or lacks the costs or the counts that they have.
    fn is_unlike_the_rest(&self, first: &ListLine) -> bool {
        let rest = &self.lines[1..];
        let costs = || rest.iter().filter_map(|line| line.cost).map(u64::from);
        rest.len() > 1
            && match first.cost.map(u64::from) {
                Some(cost) => {
                    cost == costs().sum::<u64>()
                        || cost == rest.iter().map(|line| line.full_cost()).sum::<u64>()
                }
                None => {
                    costs().count() * 2 > rest.len()
                        || first.name.contains(' ') && rest.iter().all(|line| line.count.is_some())
                }
            }
    }
}

fn are_apart(line: &ListLine, next: &ListLine) -> bool {
    next.row > line.row + 1
}

/// Whether a line's words are those of a formation, or of a type in capitals.
fn is_section(line: &ListLine, types: &TypeNames) -> bool {
    Rank::named_in(&line.name).is_some() || line.is_in_capitals() && types.named(&line.name).is_some()
}
