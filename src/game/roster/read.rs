//! Reading a whole roster, whose rows may be a table's or the lines of an order of battle.

use super::cell::Spellings;
use super::contents::{Problem, Roster};
use super::header::{self, Header};
use super::rows::Rows;
use super::{order_of_battle, table};
use crate::data::{decode, tidy};
use crate::rules::Rules;

/// The largest roster that is read, in bytes.
pub const MAX_BYTES: usize = 5 << 20;
/// The most units that are read.
pub const MAX_UNITS: usize = 100_000;

/// A roster is over [`MAX_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This roster is too large: the limit is {} MB.", MAX_BYTES >> 20)]
pub struct RosterTooLarge;

/// Refuses a roster of this many bytes if it is too large, so that it need not be loaded first.
pub fn check_size(bytes: usize) -> Result<(), RosterTooLarge> {
    if bytes > MAX_BYTES { Err(RosterTooLarge) } else { Ok(()) }
}

impl Roster {
    /// Reads a file in any encoding that [`decode`] knows.
    pub fn from_bytes(rules: &Rules, bytes: &[u8]) -> Result<Roster, RosterTooLarge> {
        check_size(bytes.len())?;
        Ok(match decode(bytes) {
            Some(text) => read(rules, &text),
            None => unreadable("This is not a text file. Save the sheet as CSV, or paste its cells."),
        })
    }

    /// Reads pasted text.
    pub fn from_text(rules: &Rules, text: &str) -> Result<Roster, RosterTooLarge> {
        check_size(text.len())?;
        Ok(read(rules, &tidy(text)))
    }
}

fn unreadable(why: &str) -> Roster {
    Roster { units: Vec::new(), problems: vec![Problem::new(1, 0, why)] }
}

fn read(rules: &Rules, text: &str) -> Roster {
    let text = without_separator_line(text);
    let spellings = Spellings::of(rules);
    let header = Header::find(rules, text);
    let mut roster = Roster::default();
    for row in Rows::new(text, header.as_ref().map_or(b'\t', |header| header.separator)) {
        if roster.units.len() == MAX_UNITS {
            let message = format!("Only the first {MAX_UNITS} units are read.");
            roster.problems.push(Problem::new(row.number, 0, &message));
            break;
        }
        let may_be_line = header.is_none() || row.cells.len() == 1;
        let line = if may_be_line { order_of_battle::best_fit(&spellings, &row) } else { None };
        match (line, &header) {
            (Some(line), _) => line.add_to(&mut roster, row.number),
            (None, Some(header)) => table::read_row(&mut roster, &spellings, header, &row),
            (None, None) => {
                roster.report(row.number, 0, "This line is not in a form that this system's lists have.");
            }
        }
    }
    if roster.units.is_empty() {
        let Some(header) = header else { return unreadable(&header::advice(rules)) };
        if roster.problems.is_empty() {
            roster.report(header.row + 1, 0, "There are no units under the headings.");
        }
    }
    roster
}

/// Excel takes a first line such as `sep=;` as the separator's name, and shows no row for it.
fn without_separator_line(text: &str) -> &str {
    match text.split_once('\n') {
        Some((first, rest)) if first.strip_prefix("sep=").is_some_and(|separator| separator.len() == 1) => {
            rest
        }
        _ => text,
    }
}
