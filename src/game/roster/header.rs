//! Finding the row of headings, and what each column holds.

use std::collections::BTreeMap;

use super::cell::{Spellings, key};
use super::columns::{Column, KnownHeadings, LAST_IDS, NUMBER_WORDS, Vocabulary, ids};
use super::contents::column_letters;
use super::formation::{Rank, is_among};
use super::notes::Inference;
use super::roster_being_read::RosterBeingRead;
use super::rows::{Cell, Row, Rows};
use crate::data::{Data, Unknown};
use crate::rules::Rules;

/// The headings are looked for within this many filled cells of the top.
const SEARCHED_CELLS: usize = 2000;
/// How many rows under a doubtful heading are looked at.
const SAMPLED_ROWS: usize = 20;

/// The row of headings.
pub struct Header {
    pub row: usize,
    pub separator: u8,
    /// By column, from 0.
    headings: BTreeMap<usize, Heading>,
}

struct Heading {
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
        let unread = |text| Heading { key: key(text), meaning: Column::Unread };
        let headings = row.cells.iter().map(|cell| (cell.column, unread(&cell.text))).collect();
        let mut header = Header { row: row.number, separator, headings };
        // Ids that differ only by underscores, or a field called "side", go in their written order. A label
        // that several fields share means none of them.
        header.give_meanings(&known.ids, |free| free.first().copied());
        header.give_meanings(&known.labels, |free| if let [only] = free { Some(*only) } else { None });
        for words in [&known.nouns, &known.usual, &known.names_at_need] {
            header.give_meanings(words, |free| free.first().copied());
        }
        header
    }

    /// Gives each unread heading the meaning that `pick` chooses from those that no other column has taken.
    fn give_meanings(&mut self, words: &Vocabulary, pick: impl Fn(&[Column]) -> Option<Column>) {
        let mut taken: Vec<Column> = self.meanings_read().collect();
        for heading in self.headings.values_mut().filter(|heading| heading.meaning == Column::Unread) {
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
        if let Some(heading) = self.headings.get_mut(&column)
            && is_among(&heading.key, NUMBER_WORDS)
            && is_serial
        {
            heading.meaning = Column::Unread;
        }
    }

    /// Whether it is more than a line of a list that happens to be a heading's word, as "Cavalry" or "Reserve" may.
    fn is_borne_out(&self, spellings: &Spellings, known: &KnownHeadings, below: &[Row]) -> bool {
        let read: Vec<_> = self.headings.iter().filter(|(_, it)| it.meaning != Column::Unread).collect();
        let [(column, only)] = read[..] else { return !read.is_empty() };
        let mut cells = below.iter().filter_map(|row| row.text_in(*column));
        match only.meaning {
            Column::Name => self.headings.len() > 1 || known.own_meaning(&only.key).is_some(),
            Column::Field(field) => cells.any(|text| spellings.value(field, text).is_ok()),
            Column::Type => cells.any(|text| spellings.types.named(text).is_some()),
            _ => false,
        }
    }

    /// Says which of its headings are not read, and which are read as what. `row` is its own.
    pub fn report(&self, so_far: &mut RosterBeingRead, row: &Row) {
        let rules = so_far.spellings.rules;
        let known = KnownHeadings::of(rules);
        if self.column_of(Column::Name).or(self.column_of(Column::Type)).is_none() {
            so_far.report(row.number, 0, "There is no \"name\" column, so the units are numbered.");
        }
        for (cell, Heading { key, meaning }) in row.cells.iter().zip(self.headings.values()) {
            let holds = match meaning {
                Column::Unread => {
                    let why = self.why_unread(rules, &known, cell);
                    so_far.report(row.number, cell.column, &format!("This column was not read: {why}."));
                    continue;
                }
                Column::Field(_) => continue,
                Column::Name => "name",
                Column::Side => "side",
                Column::Type => "type",
                Column::Formation(_) => "formation",
                Column::Quantity => "quantity",
            };
            if key != holds && known.own_meaning(key) != Some(*meaning) {
                so_far.note(row.number, Inference::Column { heading: cell.text.clone(), holds });
            }
        }
    }

    fn why_unread(&self, rules: &Rules, known: &KnownHeadings, cell: &Cell) -> String {
        let (key, quoted) = (key(&cell.text), Data::from(cell.text.as_str()));
        let meaning = known.own_meaning(&key).or(known.usual.meanings(&key).first().copied());
        match meaning.map(|meaning| (meaning, self.column_of(meaning))) {
            None => Unknown::new("heading", &cell.text, ids(rules)).to_string(),
            Some((_, Some(first))) => format!("{quoted} repeats column {}", column_letters(first)),
            Some((Column::Quantity, None)) => {
                format!("{quoted} seems to number the rows. If it says how many units, call it \"quantity\"")
            }
            Some((_, None)) => format!("{quoted} could be several fields. Use the template's heading"),
        }
    }

    fn meanings_read(&self) -> impl Iterator<Item = Column> {
        self.headings.values().map(|heading| heading.meaning).filter(|meaning| *meaning != Column::Unread)
    }

    /// How many columns are read.
    pub fn columns_read(&self) -> usize {
        self.meanings_read().count()
    }

    /// What a column holds, if it has a heading.
    pub fn meaning(&self, column: usize) -> Option<Column> {
        self.headings.get(&column).map(|heading| heading.meaning)
    }

    /// The column that holds this, if any does.
    pub fn column_of(&self, meaning: Column) -> Option<usize> {
        self.headings.iter().find(|(_, heading)| heading.meaning == meaning).map(|(column, _)| *column)
    }

    /// Each column that holds formations, with their rank, from the largest.
    pub fn formation_columns(&self) -> impl Iterator<Item = (Rank, usize)> {
        let ranked = self.headings.iter().filter_map(|(column, heading)| match heading.meaning {
            Column::Formation(rank) => Some((rank, *column)),
            _ => None,
        });
        BTreeMap::from_iter(ranked).into_iter()
    }

    /// Whether a row has the name, the side and every field, as each row of an export does.
    pub fn is_filled_by(&self, rules: &Rules, row: &Row) -> bool {
        let is_basic = |cell: &&Cell| {
            matches!(self.meaning(cell.column), Some(Column::Name | Column::Side | Column::Field(_)))
        };
        row.cells.iter().filter(is_basic).count() + LAST_IDS.len() == ids(rules).count()
    }

    /// Whether a row has the same headings again, as where two lists were joined.
    pub fn is_repeated_in(&self, row: &Row) -> bool {
        row.cells.len() == self.headings.len()
            && row
                .cells
                .iter()
                .zip(self.headings.values())
                .all(|(cell, heading)| key(&cell.text) == heading.key)
    }
}
