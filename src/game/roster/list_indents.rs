//! An order of battle that shows by its indents which formation lies within which.

use std::collections::{HashMap, HashSet};

use super::formation::Rank;
use super::list_line::ListLine;
use super::outline::Heading;

/// Makes formations of the headings that are indented within a side or a formation, however many headings are under them.
pub fn nest_by_indent(lines: &[&ListLine], headings: &mut HashMap<usize, Heading>) {
    let is_outer = |heading: Option<&Heading>| matches!(heading, Some(Heading::Side | Heading::Title));
    let outer: Vec<&&ListLine> = lines.iter().filter(|line| is_outer(headings.get(&line.row))).collect();
    let least = outer.iter().map(|line| line.depth).min();
    let outermost = || outer.iter().filter(|line| Some(line.depth) == least);
    let are_sides = outer.iter().any(|line| Some(line.depth) > least)
        && outermost().any(|line| matches!(headings[&line.row], Heading::Side))
        && outermost().count() > 1;
    for (line, parent) in with_parents(lines, headings) {
        let is_army = |line: &ListLine| Rank::named_in(&line.name) == Some(Rank::Army);
        if !is_outer(headings.get(&line.row)) || is_army(line) {
            continue;
        }
        if are_sides || is_army(parent) || matches!(headings[&parent.row], Heading::Formation(_)) {
            headings.insert(line.row, Heading::Formation(None));
            if are_sides && Some(parent.depth) == least {
                headings.insert(parent.row, Heading::Side);
            }
        }
    }
}

/// The rows of the formations that hold just what is indented under them. There are none unless one formation is
/// indented under another, since a list may indent only its units.
pub fn held_by_indent(lines: &[&ListLine], headings: &HashMap<usize, Heading>) -> HashSet<usize> {
    let is_formation = |line: &ListLine| matches!(headings.get(&line.row), Some(Heading::Formation(_)));
    if !with_parents(lines, headings)
        .into_iter()
        .any(|(line, parent)| is_formation(line) && is_formation(parent))
    {
        return HashSet::new();
    }
    let holding = lines.windows(2).filter(|pair| is_formation(pair[0]) && pair[1].depth > pair[0].depth);
    holding.map(|pair| pair[0].row).collect()
}

/// Each heading that is indented under another, with that one.
fn with_parents<'l>(
    lines: &[&'l ListLine],
    headings: &HashMap<usize, Heading>,
) -> Vec<(&'l ListLine, &'l ListLine)> {
    let mut pairs = Vec::new();
    let mut open: Vec<&ListLine> = Vec::new();
    for &line in lines.iter().filter(|line| headings.contains_key(&line.row)) {
        open.retain(|parent| parent.depth < line.depth);
        pairs.extend(open.last().map(|parent| (line, *parent)));
        open.push(line);
    }
    pairs
}
