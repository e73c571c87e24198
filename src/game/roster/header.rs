//! Finding the row of headings, and what each column holds.

use super::cell::{Spellings, key};
use super::columns::{COMMAND_FIGURE, Column, KnownHeadings, LAST_IDS, NUMBER_WORDS, Vocabulary, ids};
use super::formation::{Rank, is_among};
use super::rows::{Cell, Row, Rows};
use crate::data::PutInOrder;
use crate::rules::Rules;

/// The headings are looked for within this many filled cells of the top.
const SEARCHED_CELLS: usize = 2000;
/// How many rows under a doubtful heading are looked at.
const SAMPLED_ROWS: usize = 20;

/// The row of headings.
pub struct Header {
    pub row: usize,
    pub separator: u8,
    /// From the left.
    headings: Vec<Heading>,
}

struct Heading {
    /// From 0.
    column: usize,
    key: String,
    meaning: Column,
}

/// What to say of a table in which no row has headings.
pub fn advice(rules: &Rules) -> String {
    let ids = ids(rules).collect::<Vec<_>>().join(", ");
    let mut message = format!("No row of headings was found. Start with one, using any of: {ids}.");
    for line in &rules.paste {
        message += &format!(" Or give lines such as \"{}\".", line.def.example);
    }
    message + " Or list the units one to a line."
}

impl Header {
    /// The row and the separator that give the most known headings. Of equals, the first wins.
    pub fn find(spellings: &Spellings, text: &str) -> Option<Header> {
        let known = KnownHeadings::of(spellings.rules);
        let mut best: Option<Header> = None;
        for separator in *b"\t;,|" {
            let mut searched = 0;
            for row in Rows::new(text, separator) {
                let header = Header::of(&known, &row, separator);
                searched += row.cells.len();
                if header.columns_read() > best.as_ref().map_or(0, Header::columns_read) {
                    best = Some(header);
                }
                if searched > SEARCHED_CELLS {
                    break;
                }
            }
        }
        let mut header = best?;
        let rows = Rows::new(text, header.separator).filter(|row| row.number > header.row);
        let below: Vec<Row> = rows.take(SAMPLED_ROWS).collect();
        header.leave_serial_numbers(&below);
        header.is_borne_out(spellings, &known, &below).then_some(header)
    }

    fn of(known: &KnownHeadings, row: &Row, separator: u8) -> Header {
        let unread =
            |cell: &Cell| Heading { column: cell.column, key: key(&cell.text), meaning: Column::Unread };
        let headings = row.cells.iter().map(unread).collect();
        let mut header = Header { row: row.number, separator, headings };
        // Ids that differ only by underscores, or a field called "side", go in their written order. A label
        // that several fields share means none of them.
        header.give_meanings(&known.ids, |free| free.first().copied());
        header.give_meanings(&known.labels, |free| if let [only] = free { Some(*only) } else { None });
        for words in [&known.nouns, &known.usual, &known.names_at_need] {
            header.give_meanings(words, |free| free.first().copied());
        }
        for (cell, heading) in row.cells.iter().zip(&mut header.headings) {
            if heading.meaning == Column::Unread {
                heading.meaning = Column::further(&cell.text);
            }
        }
        header
    }

    /// Gives each unread heading the meaning that `pick` chooses from those that no other column has taken.
    fn give_meanings(&mut self, words: &Vocabulary, pick: impl Fn(&[Column]) -> Option<Column>) {
        let mut taken: Vec<Column> = self.meanings_read().collect();
        for heading in self.headings.iter_mut().filter(|heading| heading.meaning == Column::Unread) {
            let meanings = words.meanings(&heading.key).iter().copied();
            let free: Vec<Column> = meanings.filter(|meaning| !taken.contains(meaning)).collect();
            if let Some(meaning) = pick(&free) {
                heading.meaning = meaning;
                taken.push(meaning);
            }
        }
    }

    /// Leaves a column such as "No." unread if its numbers only rise, and takes any other for the quantity.
    fn leave_serial_numbers(&mut self, below: &[Row]) {
        let Some(column) = self.column_of(Column::Quantity) else { return };
        let numbers: Vec<u32> = below.iter().filter_map(|row| row.text_in(column)?.parse().ok()).collect();
        let is_serial = numbers.len() > 1 && numbers.is_sorted_by(|a, b| a < b);
        if let Some(heading) = self.headings.iter_mut().find(|heading| heading.column == column)
            && is_among(&heading.key, NUMBER_WORDS)
            && is_serial
        {
            heading.meaning = Column::Unread;
        }
    }

    /// Whether it is more than a line of a list that happens to be a heading's word, as "Cavalry" or "Reserve" may.
    fn is_borne_out(&self, spellings: &Spellings, known: &KnownHeadings, below: &[Row]) -> bool {
        let read: Vec<_> = self.headings.iter().filter(|heading| heading.meaning.is_telling()).collect();
        let [only] = read[..] else { return !read.is_empty() };
        let mut cells = below.iter().filter_map(|row| row.text_in(only.column));
        match only.meaning {
            Column::Name => self.headings.len() > 1 || known.own_meaning(&only.key).is_some(),
            Column::Field(field) => cells.any(|text| spellings.value(field, text).is_ok()),
            Column::Type => cells.any(|text| spellings.types.named(text).is_some()),
            _ => false,
        }
    }

    fn meanings_read(&self) -> impl Iterator<Item = Column> {
        self.headings.iter().map(|heading| heading.meaning).filter(|meaning| meaning.is_telling())
    }

    /// How many of the columns that are read tell it from other rows.
    pub fn columns_read(&self) -> usize {
        self.meanings_read().count()
    }

    /// What a column holds, if it has a heading.
    pub fn meaning(&self, column: usize) -> Option<Column> {
        let index = self.headings.binary_search_by_key(&column, |heading| heading.column).ok()?;
        Some(self.headings[index].meaning)
    }

    /// The column that holds this, if any does.
    pub fn column_of(&self, meaning: Column) -> Option<usize> {
        self.headings.iter().find(|heading| heading.meaning == meaning).map(|heading| heading.column)
    }

    /// Each column that holds formations, with their rank, from the largest. Of two with one rank, the later counts.
    pub fn formation_columns(&self) -> impl Iterator<Item = (Rank, usize)> {
        let ranked = self.headings.iter().filter_map(|heading| match heading.meaning {
            Column::Formation(rank) => Some((rank, heading.column)),
            _ => None,
        });
        let mut columns: Vec<_> = ranked.rev().collect();
        columns.put_in_order_by_key(|(rank, _)| *rank);
        columns.dedup_by_key(|(rank, _)| *rank);
        columns.into_iter()
    }

    /// The rank of the nearest column of formations to the left of this one.
    pub fn rank_before(&self, column: usize) -> Option<Rank> {
        let before = self.formation_columns().filter(|(_, other)| *other < column);
        before.max_by_key(|(_, other)| *other).map(|(rank, _)| rank)
    }

    /// Whether a row is as an export writes one, which leaves nothing to be inferred.
    pub fn is_as_exported(&self, rules: &Rules, row: &Row) -> bool {
        let is_in = |meaning| self.column_of(meaning).is_some();
        is_in(Column::Type) && is_in(Column::Quantity) && self.is_filled_by(rules, row)
    }

    /// Whether a row has the name, the side and every field that its unit has, as each row of an export does.
    pub fn is_filled_by(&self, rules: &Rules, row: &Row) -> bool {
        let is_basic = |cell: &&Cell| {
            matches!(self.meaning(cell.column), Some(Column::Name | Column::Side | Column::Field(_)))
        };
        let kind = self.column_of(Column::Type).and_then(|column| row.text_in(column));
        kind == Some(COMMAND_FIGURE)
            || row.cells.iter().filter(is_basic).count() + LAST_IDS.len() == ids(rules).count()
    }

    /// Whether a row has the same headings again, as where two lists were joined.
    pub fn is_repeated_in(&self, row: &Row) -> bool {
        row.cells.len() == self.headings.len()
            && row.cells.iter().zip(&self.headings).all(|(cell, heading)| key(&cell.text) == heading.key)
    }
}
