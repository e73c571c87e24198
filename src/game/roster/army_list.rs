//! A roster without columns: a plain list of names, or an army list with its headings, counts and costs.

use std::collections::HashMap;

use super::cell::{Spellings, key};
use super::formation::{Rank, is_among};
use super::list_indents::held_by_indent;
use super::list_layout::{headings, rows_of_details};
use super::list_line::ListLine;
use super::notes::Inference;
use super::order_of_battle::best_fit_of;
use super::outline::{Heading, LoneNames};
use super::roster_being_read::RosterBeingRead;
use super::tallies::is_total;
use super::types::TypeNames;
use super::unit_being_read::UnitBeingRead;
use crate::rules::Preset;

/// The words before a colon that name the side, and those that say something else about the list.
const SIDE_KEYS: &str = "side army faction nation force";
const OTHER_KEYS: &str = "points pts cost limit pointslimit size armysize units models figures breakpoint \
    author player date note notes rules period scenario title list listname name";
/// How the last lines of army builders' lists start.
const CREDITS: [&str; 5] = ["createdwith", "exportedwith", "generatedby", "generatedwith", "madewith"];
/// A longer line is a sentence, and no name.
const MAX_NAME_WORDS: usize = 14;

/// The lines of a list that have words or figures.
pub struct ArmyList(Vec<ListLine>);

impl ArmyList {
    pub fn new(spellings: &Spellings, lines: impl Iterator<Item = ListLine>) -> ArmyList {
        let told =
            |line: ListLine| ListLine { is_notation: best_fit_of(spellings, &line.name).is_some(), ..line };
        ArmyList(lines.map(told).collect())
    }

    /// Whether it is rather a table that lacks its headings, since most lines have several cells.
    pub fn has_cells(&self) -> bool {
        let has_cells = |line: &&ListLine| {
            let is_tallied = line.count.is_some() || line.cost.is_some();
            let mut before_details = line.name.chars().take_while(|letter| !matches!(letter, '(' | ':'));
            !is_tallied && before_details.any(|letter| matches!(letter, ',' | ';' | '|' | '\t'))
                || line.written.matches(['|', '\t']).count() > 2
        };
        self.0.iter().filter(has_cells).count() * 2 > self.0.len()
    }

    /// Adds its units, and says what else it held.
    pub fn read<'a>(&self, so_far: &mut RosterBeingRead<'a>, lone_names: LoneNames) {
        let types = &so_far.spellings.types;
        let lines: Vec<&ListLine> =
            self.0.iter().filter(|line| side_in(line).is_none() && !is_aside(line)).collect();
        let details = rows_of_details(&lines, types);
        let lines: Vec<&ListLine> = lines
            .into_iter()
            .filter(|line| !details.contains(&line.row) && run_in_heading(line, types).is_none())
            .collect();
        let headings = match lone_names {
            LoneNames::MayBeHeadings => headings(&lines, types),
            LoneNames::AreUnits => HashMap::new(),
        };
        let held = held_by_indent(&lines, &headings);
        for line in &self.0 {
            so_far.formations.outdent(line.depth);
            if let Some(side) = side_in(line) {
                so_far.enter(line.row, Heading::Side, side);
            } else if is_aside(line) {
                so_far.note(line.row, Inference::NoUnit(line.written.clone()));
            } else if details.contains(&line.row) {
                so_far.note(line.row, Inference::Details);
            } else if let Some((heading, name)) = run_in_heading(line, types) {
                read_run_in(so_far, line, heading, name);
            } else if let Some(heading) = headings.get(&line.row) {
                so_far.enter(line.row, *heading, &line.name);
                if held.contains(&line.row) {
                    so_far.formations.hold_by_indent(line.depth);
                }
            } else if let Some(unit) = best_fit_of(so_far.spellings, &line.name) {
                unit.add_to(so_far, line.row);
            } else {
                read_unit(so_far, line, None);
            }
        }
    }
}

/// The side in a line such as "Faction: Royalists".
fn side_in(line: &ListLine) -> Option<&str> {
    line.name
        .split_once(": ")
        .filter(|(word, _)| is_among(&key(word), SIDE_KEYS))
        .map(|(_, side)| side.trim())
}

/// Whether a line is about the list, and no part of the army.
fn is_aside(line: &ListLine) -> bool {
    let name = key(&line.name);
    let first = line.written.split_once(':').map(|(word, _)| key(word));
    line.name.is_empty()
        || is_total(&line.name)
        || first.is_some_and(|word| is_among(&word, OTHER_KEYS) && !line.is_marked || is_total(&word))
        || CREDITS.iter().any(|credit| name.starts_with(credit))
        || line.name.contains("://")
        || line.name.split_whitespace().count() > MAX_NAME_WORDS
}

/// The heading in a line such as "Foot: Bluecoats, Greycoats".
fn run_in_heading<'l, 'a>(line: &'l ListLine, types: &TypeNames<'a>) -> Option<(Heading<'a>, &'l str)> {
    let (name, _) = line.name.split_once(": ")?;
    let formation = || Rank::named_in(name).map(|rank| Heading::Formation(Some(rank)));
    Some((types.named(name).map(Heading::Type).or_else(formation)?, name))
}

/// Reads a heading and the units after it in its line. A type is theirs alone, and a formation goes on.
fn read_run_in<'a>(so_far: &mut RosterBeingRead<'a>, line: &ListLine, heading: Heading<'a>, name: &str) {
    let kind = if let Heading::Type(kind) = heading { Some(kind) } else { None };
    match kind {
        Some(kind) => {
            so_far.note(line.row, Inference::Type { written: name.into(), label: kind.def.label.to_string() })
        }
        None => so_far.enter(line.row, heading, name),
    }
    let mut is_in_brackets = false;
    let ends_item = |letter| {
        is_in_brackets = matches!(letter, '(' | '[') || is_in_brackets && !matches!(letter, ')' | ']');
        matches!(letter, ',' | ';') && !is_in_brackets
    };
    let items = line.written.split_once(':').map_or("", |(_, items)| items).split(ends_item);
    for item in items.filter_map(|item| ListLine::parse(line.row, item)).filter(|item| !item.name.is_empty())
    {
        read_unit(so_far, &item, kind);
    }
}

fn read_unit<'a>(so_far: &mut RosterBeingRead<'a>, line: &ListLine, kind: Option<&'a Preset>) {
    let spellings = so_far.spellings;
    let mut unit = UnitBeingRead::new(spellings, spellings.rules.unit());
    let (mut count, mut name) = (line.count, line.name.as_str());
    if let Some((figure, rest)) = name.split_once(' ')
        && let (None, Ok(figure)) = (count, figure.parse())
        && spellings.types.named(name).is_none()
    {
        match spellings.types.named(rest) {
            Some(_) => (count, name) = (Some(figure), rest),
            None => so_far.note(line.row, Inference::NumberInName),
        }
    }
    if let Some(Err(unfit)) = count.map(|count| unit.set_quantity(count)) {
        so_far.report(line.row, 0, &unfit.to_string());
    }
    if line.cost.is_some() {
        so_far.note(line.row, Inference::Costs);
    }
    let name = without_description(&mut unit, name);
    unit.kind = unit.kind.or(kind).or(spellings.types.named(name));
    unit.name = Some(name.into());
    so_far.add(line.row, unit);
}

/// Reads the last part of "Lifeguard (Horse, veteran)" or "Lifeguard - veteran", and gives the name. What the system
/// has no word for stays in the name.
fn without_description<'t>(unit: &mut UnitBeingRead, text: &'t str) -> &'t str {
    let bracketed = text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
    let dashed = || [" - ", " – ", ": "].iter().find_map(|dash| text.rsplit_once(dash));
    let Some((name, description)) = bracketed.or_else(dashed).filter(|(name, _)| !name.is_empty()) else {
        return text;
    };
    let unknown = description.split(',').filter(|word| !unit.describe(word.trim())).count();
    if unknown == 0 { name.trim_end() } else { text }
}
