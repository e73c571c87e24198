//! The roster of one side or formation, as lines under columns.

use super::column::{Column, Subject, take_overflow};
use super::entry::{Entry, is_rating};
use super::pages::Pages;
use crate::game::board::{Bearers, Board, Condition, Formation, Posting, RosterEntry, RowId, UnitId};
use crate::rules::expr::Type;
use crate::rules::{Rules, Values};

/// What starts on a page of its own.
pub struct Sheet<'a> {
    pub formation: Formation,
    /// What its side and the game keep.
    pub shared: Vec<(Subject<'a>, Entry)>,
    pub columns: Vec<Subject<'a>>,
    pub lines: Vec<Line<'a>>,
}

/// A unit, under the headings of the formations that start with it.
pub struct Line<'a> {
    pub headings: Vec<Formation>,
    pub unit: UnitLine<'a>,
}

pub struct UnitLine<'a> {
    pub id: UnitId,
    /// What is printed under its name: its type, and whether it commands or is off the table.
    pub description: Vec<String>,
    pub is_gone: bool,
    /// Its entry in each column. A leader has none, since his values are not the troops'.
    pub cells: Option<Vec<Option<Entry>>>,
    /// Its entries that have no column.
    pub further: Vec<(Subject<'a>, Entry)>,
}

impl<'a> Sheet<'a> {
    /// A sheet for each of the pages that has units.
    pub fn all(board: &Board, rules: &'a Rules, pages: &Pages) -> Vec<Sheet<'a>> {
        let pages = pages.with_units(board).into_iter();
        pages.map(|(formation, units)| Sheet::new(board, rules, formation, &units)).collect()
    }

    fn new(board: &Board, rules: &'a Rules, formation: Formation, units: &[UnitId]) -> Sheet<'a> {
        let troops: Vec<UnitId> =
            units.iter().copied().filter(|unit| board.counts_in_strength(rules, *unit)).collect();
        let mut columns = columns(board, rules, &troops);
        let overflow = take_overflow(&mut columns);
        let mut lines = Vec::new();
        let mut headings = Vec::new();
        for entry in board.outline(&formation, units) {
            match entry {
                RosterEntry::Formation(inner) => headings.push(inner),
                RosterEntry::Unit(unit) => {
                    let line = match troops.iter().position(|troop| *troop == unit) {
                        Some(place) => UnitLine {
                            cells: Some(columns.iter().map(|column| column.entries[place].clone()).collect()),
                            further: overflowing(&overflow, place),
                            ..UnitLine::named(board, rules, unit)
                        },
                        None => UnitLine::of_leader(board, rules, unit),
                    };
                    lines.push(Line { headings: std::mem::take(&mut headings), unit: line });
                }
            }
        }
        let shared = [formation.side.into(), RowId::Game].map(|row| entries(board, rules, row)).concat();
        Sheet {
            formation,
            shared,
            columns: columns.into_iter().map(|column| column.subject).collect(),
            lines,
        }
    }
}

impl<'a> UnitLine<'a> {
    fn named(board: &Board, rules: &Rules, id: UnitId) -> UnitLine<'a> {
        let is_gone = board.condition(rules, id) == Condition::Gone;
        let posting = if is_gone { Posting::OutOfPlay } else { board.posting(id) };
        let kind = board.unit_type(rules, id).map(|kind| &*kind.def.label);
        let flags = rules.fields.iter().filter(|field| is_rating(field) && field.kind == Type::Flag);
        let flags = flags.filter(|flag| !board.is_command_figure(id) && board.value(id, flag) != 0);
        let commands = board.command_of(id).is_some();
        let is_only_commander = commands && !board.counts_in_strength(rules, id);
        let mut words = Vec::from_iter(commands.then_some("Commander"));
        words.extend(kind.filter(|kind| !is_only_commander && !board.name(id).starts_with(kind)));
        words.extend(
            flags.map(|flag| &**flag.label()).filter(|label| kind.is_none_or(|kind| !kind.contains(label))),
        );
        words.extend((posting != Posting::OnTable).then(|| posting.label()));
        let description = words.into_iter().map(String::from).collect();
        UnitLine { id, description, is_gone, cells: None, further: Vec::new() }
    }

    fn of_leader(board: &Board, rules: &'a Rules, id: UnitId) -> UnitLine<'a> {
        let mut further = entries(board, rules, id.into());
        further.retain(|(subject, entry)| match (subject, entry) {
            (Subject::Field(_), _) => {
                !board.is_command_figure(id) && !subject.is_told_by_name(board, rules, &[id])
            }
            (_, Entry::Tick(is_on)) => *is_on,
            (_, Entry::Track(track)) => track.ticked > 0,
            _ => true,
        });
        UnitLine { further, ..UnitLine::named(board, rules, id) }
    }
}

/// The columns that bear on any of these units, but for a rating that is 0 for them all.
fn columns<'a>(board: &Board, rules: &'a Rules, units: &[UnitId]) -> Vec<Column<'a>> {
    let fields: Vec<Values> = units.iter().map(|unit| board.fields(rules, *unit)).collect();
    let column = |subject: Subject<'a>| {
        let entries = units
            .iter()
            .zip(&fields)
            .map(|(unit, fields)| subject.entry(board, rules, (*unit).into(), fields));
        Column { entries: entries.collect(), subject }
    };
    let subjects = Subject::all(board, rules, Bearers::Units).into_iter();
    let columns = subjects.filter(|subject| !subject.is_told_by_name(board, rules, units)).map(column);
    let says_something = |entry: &Entry| !matches!(entry, Entry::Rating(rating) if rating == "0");
    columns.filter(|column| column.entries.iter().flatten().any(says_something)).collect()
}

/// The entries of the unit at this place in columns that found no room. Of the markers, only those that it has.
fn overflowing<'a>(overflow: &[Column<'a>], place: usize) -> Vec<(Subject<'a>, Entry)> {
    let entries =
        overflow.iter().filter_map(|column| Some((column.subject.clone(), column.entries[place].clone()?)));
    entries.filter(|entry| !matches!(entry, (Subject::Marker(_), Entry::Tick(false)))).collect()
}

fn entries<'a>(board: &Board, rules: &'a Rules, row: RowId) -> Vec<(Subject<'a>, Entry)> {
    let fields = board.fields(rules, row);
    let subjects = Subject::all(board, rules, Bearers::of(row)).into_iter();
    subjects
        .filter_map(|subject| subject.entry(board, rules, row, &fields).map(|entry| (subject, entry)))
        .collect()
}
