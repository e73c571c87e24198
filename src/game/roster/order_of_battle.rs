//! Lines in a game's own notation, as a pack's `[paste]` patterns describe them.

use super::cell::{Spellings, UnfitCell, number};
use super::formation::Rank;
use super::roster_being_read::RosterBeingRead;
use super::rows::{Row, is_blank};
use super::unit_being_read::UnitBeingRead;
use crate::rules::Paste;
use crate::rules::expr::Slots;

/// A line that fits a pattern.
pub struct Line<'a> {
    unit: UnitBeingRead<'a>,
    /// The figures that could not be read, each with its word's place in the line.
    unfit: Vec<(usize, UnfitCell)>,
}

impl<'a> Line<'a> {
    /// Adds its unit to the roster, and reports its unfit figures. A word counts as a column.
    pub fn add_to(self, so_far: &mut RosterBeingRead<'a>, row: usize) {
        for (place, unfit) in self.unfit {
            so_far.report(row, place, &unfit.to_string());
        }
        so_far.add(row, self.unit);
    }
}

/// Reads a roster that is all in the game's notation.
pub fn read(so_far: &mut RosterBeingRead, rows: &[Row]) {
    for row in rows {
        match best_fit(so_far.spellings, row) {
            Some(line) => line.add_to(so_far, row.number),
            None => so_far.report(row.number, 0, "This line is not in a form that this system's lists have."),
        }
    }
}

/// Whether the lines of the game's notation stand in a list with formations. A file that has further lines like them,
/// which no pattern fits, is no such list.
pub fn is_within_list(spellings: &Spellings, rows: &[Row]) -> bool {
    let others =
        || rows.iter().filter(|row| best_fit(spellings, row).is_none()).map(|row| &row.cells[0].text);
    let is_coded = |text: &String| {
        let mut words = text.split_whitespace();
        words.next().is_some_and(|code| code.len() == 1 && code.starts_with(char::is_alphabetic))
            && words.next().and_then(number).is_some()
    };
    others().any(|text| Rank::named_in(text).is_some()) && !others().any(is_coded)
}

/// The row as read by the pattern that leaves the fewest figures unread, if any fits. Of equals, the first wins.
pub fn best_fit<'a>(spellings: &'a Spellings, row: &Row) -> Option<Line<'a>> {
    best_fit_of(spellings, &Vec::from_iter(row.cells.iter().map(|cell| cell.text.as_str())).join(" "))
}

/// As [`best_fit`], of a line's text.
pub fn best_fit_of<'a>(spellings: &'a Spellings, text: &str) -> Option<Line<'a>> {
    let words = text.split(is_blank).filter(|word| !word.is_empty());
    let lines = spellings.rules.paste.iter().filter_map(|paste| fit(spellings, paste, words.clone()));
    lines.min_by_key(|line| line.unfit.len())
}

/// The words fit where the pattern's own are there, and at least one of its figures can be read.
fn fit<'a, 'w>(
    spellings: &'a Spellings,
    paste: &Paste,
    mut words: impl Iterator<Item = &'w str>,
) -> Option<Line<'a>> {
    let rules = spellings.rules;
    let mut unit = UnitBeingRead::new(spellings, paste.unit.clone());
    let mut unfit = Vec::new();
    for (place, wanted) in paste.def.pattern.split(' ').filter(|word| !word.is_empty()).enumerate() {
        let word = words.next()?;
        match wanted.strip_prefix('{').and_then(|id| id.strip_suffix('}')) {
            None if word.eq_ignore_ascii_case(wanted) => {}
            None => return None,
            Some("_") => {}
            Some("name") => {
                let rest: Vec<&str> = [word].into_iter().chain(words.by_ref()).collect();
                unit.name = Some(rest.join(" "));
            }
            Some(id) => {
                let field = rules.fields.iter().position(|field| field.id() == id)?;
                if let Err(error) = unit.set(field, word) {
                    unfit.push((place, error));
                }
            }
        }
    }
    let fits = words.next().is_none() && (unfit.is_empty() || !unit.given.is_empty());
    let preset = rules.fields.iter().filter(|var| paste.def.values.find(var.id()).is_some());
    unit.given |= preset.map(|var| var.slot).collect::<Slots>();
    fits.then_some(Line { unit, unfit })
}
