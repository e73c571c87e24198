//! Reading a whole roster, which may be a table, the lines of an order of battle, or a list.

use super::army_list::ArmyList;
use super::cell::Spellings;
use super::contents::{MAX_UNITS, Problem, Roster};
use super::header::{self, Header};
use super::list_line::ListLine;
use super::order_of_battle;
use super::outline::LoneNames;
use super::roster_being_read::RosterBeingRead;
use super::rows::{Row, Rows};
use super::table::Table;
use crate::data::{decode, tidy};
use crate::rules::Rules;

/// The largest roster that is read, in bytes.
pub const MAX_BYTES: usize = 5 << 20;
/// The most filled rows that are read.
const MAX_ROWS: usize = 2 * MAX_UNITS;

/// A roster is over [`MAX_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This roster is too large: the limit is {} MB.", MAX_BYTES >> 20)]
pub struct RosterTooLarge;

/// A file is a workbook, a picture or the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This is not a text file. Save the sheet as CSV, or paste its cells.")]
pub struct NotText;

/// Refuses a roster of this many bytes if it is too large, so that it need not be loaded first.
pub fn check_size(bytes: usize) -> Result<(), RosterTooLarge> {
    if bytes > MAX_BYTES { Err(RosterTooLarge) } else { Ok(()) }
}

impl Roster {
    /// Reads a file in any encoding that [`decode`] knows.
    pub fn from_bytes(rules: &Rules, bytes: &[u8]) -> Result<Roster, RosterTooLarge> {
        check_size(bytes.len())?;
        Ok(match decode(bytes) {
            Some(text) => Roster::read(rules, &text, LoneNames::default()),
            None => unreadable(&NotText.to_string()),
        })
    }

    /// Reads pasted text.
    pub fn from_text(rules: &Rules, text: &str) -> Result<Roster, RosterTooLarge> {
        check_size(text.len())?;
        Ok(Roster::read(rules, &tidy(text), LoneNames::default()))
    }

    /// Reads text as [`tidy`] leaves it, whose size has been checked.
    pub fn read(rules: &Rules, text: &str, lone_names: LoneNames) -> Roster {
        let text = without_separator_line(text);
        let spellings = Spellings::of(rules);
        let header = Header::find(&spellings, text);
        let mut all_rows = Rows::new(text, header.as_ref().map_or(b'\t', |header| header.separator));
        let rows: Vec<Row> = all_rows.by_ref().take(MAX_ROWS).collect();
        let first_unread = all_rows.next().map(|row| row.number);
        let mut so_far = RosterBeingRead::new(&spellings);
        if let Some(header) = &header {
            Table { spellings: &spellings, header, rows: &rows }.read(&mut so_far, lone_names);
        } else if rows.iter().any(|row| order_of_battle::best_fit(&spellings, row).is_some())
            && !order_of_battle::is_within_list(&spellings, &rows)
        {
            order_of_battle::read(&mut so_far, &rows);
        } else {
            let lines = (1..first_unread.unwrap_or(usize::MAX)).zip(text.lines());
            let list = ArmyList::new(&spellings, lines.filter_map(|(row, line)| ListLine::parse(row, line)));
            if !list.has_cells() {
                list.read(&mut so_far, lone_names);
            }
        }
        if let Some(row) = first_unread {
            so_far.stop_at(row);
        }
        let mut roster = so_far.finish();
        if roster.units.is_empty() && roster.problems.is_empty() {
            match header {
                Some(header) => roster.report(header.row + 1, 0, "There are no units under the headings."),
                None => roster.report(1, 0, &header::advice(rules)),
            }
        }
        roster
    }
}

fn unreadable(why: &str) -> Roster {
    Roster { problems: vec![Problem::new(1, 0, why)], ..Roster::default() }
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
