//! What a sheet's columns are of, and how many the page has room for.

use super::entry::{Entry, counts_down, is_rating};
use crate::data::Text;
use crate::game::board::{Bearers, Board, RowId, UnitId};
use crate::rules::expr::Type;
use crate::rules::{Owner, Rules, Values, Var};

/// The room between a unit's name and its notes on A4, which is narrower than Letter. Widths are in millimetres.
const ROOM: usize = 132;
/// About how wide a letter of a heading or an option is, in tenths of a millimetre.
const LETTER: usize = 16;
const FIVE_BOXES: usize = 19;
const PADDING: usize = 3;

/// Something that a sheet keeps of each unit, or of a side.
#[derive(Clone, PartialEq)]
pub enum Subject<'a> {
    Field(&'a Var),
    OwnTally(Text),
    Marker(Text),
}

impl<'a> Subject<'a> {
    /// The ratings, the tallies and then the states, with the players' own after the rules'.
    pub(super) fn all(board: &Board, rules: &'a Rules, bearers: Bearers) -> Vec<Subject<'a>> {
        let is_borne = |field: &&Var| match field.owner {
            Owner::Unit => bearers == Bearers::Units,
            Owner::Side => bearers == Bearers::Sides,
            Owner::Game | Owner::House => bearers == Bearers::Game,
        };
        let fields = |wanted: fn(&Var) -> bool| {
            rules.fields.iter().filter(is_borne).filter(move |field| wanted(field)).map(Subject::Field)
        };
        let mut subjects: Vec<Subject> = fields(is_rating).collect();
        subjects.extend(fields(|field| !is_rating(field) && field.kind == Type::Number));
        subjects.extend(board.mark_names(bearers.tallies()).into_iter().map(Subject::OwnTally));
        subjects.extend(fields(|field| !is_rating(field) && field.kind != Type::Number));
        subjects.extend(board.mark_names(bearers.markers()).into_iter().map(Subject::Marker));
        subjects
    }

    pub fn label(&self) -> &str {
        match self {
            Subject::Field(field) => field.label(),
            Subject::OwnTally(name) | Subject::Marker(name) => name,
        }
    }

    /// Whether a tick takes one off it.
    pub fn counts_down(&self) -> bool {
        matches!(self, Subject::Field(field) if counts_down(field))
    }

    /// Its entry for a row that has these `fields`, unless it does not bear on that.
    pub(super) fn entry(&self, board: &Board, rules: &Rules, row: RowId, fields: &Values) -> Option<Entry> {
        match self {
            Subject::Field(field) => Entry::of_field(rules, field, fields),
            Subject::OwnTally(name) => {
                let tally = board.own_tallies(row).into_iter().find(|tally| tally.name == *name)?;
                Some(Entry::of_own_tally(tally.count))
            }
            Subject::Marker(name) => Some(Entry::Tick(board.has_marker(row, name))),
        }
    }

    /// Whether it is a rating that the line under a unit's name gives: a flag, or a choice that its type names.
    pub(super) fn is_told_by_name(&self, board: &Board, rules: &Rules, units: &[UnitId]) -> bool {
        let Subject::Field(field) = self else { return false };
        let is_named_by_type = |unit: &UnitId| {
            let option = field.text(board.value(*unit, field)).to_lowercase();
            let kind = board.unit_type(rules, *unit).map(|kind| kind.def.label.to_lowercase());
            option == rules.unit_noun() || kind.is_some_and(|kind| kind.split(' ').any(|word| word == option))
        };
        match field.kind {
            _ if !is_rating(field) => false,
            Type::Flag => true,
            Type::Choice(_) => units.iter().all(is_named_by_type),
            Type::Number => false,
        }
    }
}

/// A subject, with its entry for each of a sheet's units that it bears on.
pub struct Column<'a> {
    pub subject: Subject<'a>,
    pub(super) entries: Vec<Option<Entry>>,
}

impl Column<'_> {
    /// The least that it needs for its heading's longest word, and for entries of no more than three lines.
    fn width(&self) -> usize {
        let letters = |text: &str| text.chars().count();
        let longest_word = |text: &str| text.split(' ').map(letters).max().unwrap_or(0);
        let entry_width = |entry: &Entry| match entry {
            Entry::Rating(text) => longest_word(text) * LETTER * 3 / 20,
            Entry::Tick(_) => 0,
            Entry::Ring { options, .. } => {
                let widths = || options.iter().map(|option| letters(option) + 2);
                widths().fold(widths().sum::<usize>() / 3, usize::max) * LETTER / 10
            }
            Entry::Track(track) => track.groups().count().div_ceil(3) * FIVE_BOXES,
            Entry::Figure(_) => FIVE_BOXES,
        };
        let heading = longest_word(self.subject.label()) * LETTER / 10;
        PADDING + self.entries.iter().flatten().map(entry_width).fold(heading, usize::max)
    }
}

/// Takes out the columns that the page has no room for.
pub(super) fn take_overflow<'a>(columns: &mut Vec<Column<'a>>) -> Vec<Column<'a>> {
    let mut used = 0;
    let fitting = columns.iter().take_while(|column| {
        used += column.width();
        used <= ROOM
    });
    let count = fitting.count();
    columns.split_off(count)
}
