//! Finding the row of headings, and what each column holds.

use std::collections::BTreeMap;

use super::cell::key;
use super::contents::column_letters;
use super::rows::{Row, Rows};
use crate::data::{Data, Unknown};
use crate::rules::{Rules, Var};

/// The headings are looked for within this many filled cells of the top.
const SEARCHED_CELLS: usize = 2000;

/// What a column holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Name,
    Side,
    /// The field with this index.
    Field(usize),
    /// One whose heading has been reported.
    Unread,
}

/// The row of headings.
pub struct Header {
    pub row: usize,
    pub separator: u8,
    /// By column, from 0.
    headings: BTreeMap<usize, Heading>,
    /// What is wrong with the headings, each with its column.
    pub problems: Vec<(usize, String)>,
}

struct Heading {
    key: String,
    meaning: Column,
}

/// The id of each column, in the order of an export.
pub fn ids(rules: &Rules) -> impl Iterator<Item = &str> {
    ["name", "side"].into_iter().chain(rules.fields.iter().map(Var::id))
}

/// What to say where no row has headings.
pub fn advice(rules: &Rules) -> String {
    let ids = ids(rules).collect::<Vec<_>>().join(", ");
    let mut message = format!("No row of headings was found. Start with one, using any of: {ids}.");
    for line in &rules.paste {
        message += &format!(" Or give lines such as \"{}\".", line.def.example);
    }
    message
}

/// One kind of word that a heading may be, with the columns that each one's key can mean, in their written order.
struct Vocabulary(BTreeMap<String, Vec<Column>>);

impl Vocabulary {
    fn new<'a>(words: impl Iterator<Item = (&'a str, Column)>) -> Vocabulary {
        let mut meanings = BTreeMap::<String, Vec<Column>>::new();
        for (word, column) in words {
            meanings.entry(key(word)).or_default().push(column);
        }
        meanings.remove("");
        Vocabulary(meanings)
    }

    fn meanings(&self, key: &str) -> &[Column] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }
}

/// The headings that a system knows, from the surest.
struct KnownHeadings {
    ids: Vocabulary,
    labels: Vocabulary,
    /// Other words for the name, such as "unit".
    nouns: Vocabulary,
}

impl KnownHeadings {
    fn of(rules: &Rules) -> KnownHeadings {
        let fields = || (0..rules.fields.len()).map(Column::Field);
        let labels = rules.fields.iter().map(|field| &**field.label());
        let noun_name = format!("{} name", rules.unit_noun());
        let nouns = ["unit", "unit name", rules.unit_noun(), &noun_name];
        KnownHeadings {
            ids: Vocabulary::new(ids(rules).zip([Column::Name, Column::Side].into_iter().chain(fields()))),
            labels: Vocabulary::new(labels.zip(fields())),
            nouns: Vocabulary::new(nouns.into_iter().map(|noun| (noun, Column::Name))),
        }
    }

    fn first_meaning(&self, key: &str) -> Option<Column> {
        [&self.ids, &self.labels, &self.nouns].iter().find_map(|words| words.meanings(key).first().copied())
    }
}

impl Header {
    /// The row and the separator that give the most known headings. Of equals, the first wins.
    pub fn find(rules: &Rules, text: &str) -> Option<Header> {
        let known = KnownHeadings::of(rules);
        let mut best: Option<(Header, Row)> = None;
        for separator in *b"\t;,|" {
            let mut searched = 0;
            for row in Rows::new(text, separator) {
                let header = Header::of(&known, &row, separator);
                searched += row.cells.len();
                if header.columns_read() > best.as_ref().map_or(0, |(best, _)| best.columns_read()) {
                    best = Some((header, row));
                }
                if searched > SEARCHED_CELLS {
                    break;
                }
            }
        }
        let (mut header, row) = best?;
        header.problems = header.problems_in(rules, &known, &row);
        Some(header)
    }

    fn of(known: &KnownHeadings, row: &Row, separator: u8) -> Header {
        let unread = |text| Heading { key: key(text), meaning: Column::Unread };
        let headings = row.cells.iter().map(|cell| (cell.column, unread(&cell.text))).collect();
        let mut header = Header { row: row.number, separator, headings, problems: Vec::new() };
        // Ids that differ only by underscores, or a field called "side", go in their written order. A label
        // that several fields share means none of them.
        header.give_meanings(&known.ids, |free| free.first().copied());
        header.give_meanings(&known.labels, |free| if let [only] = free { Some(*only) } else { None });
        header.give_meanings(&known.nouns, |free| free.first().copied());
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

    fn problems_in(&self, rules: &Rules, known: &KnownHeadings, row: &Row) -> Vec<(usize, String)> {
        let mut problems = Vec::new();
        if self.column_of(Column::Name).is_none() {
            problems.push((0, "There is no \"name\" column, so the units are numbered.".into()));
        }
        for cell in row.cells.iter().filter(|cell| self.meaning(cell.column) == Some(Column::Unread)) {
            let quoted = Data::from(cell.text.as_str());
            let why = match known.first_meaning(&key(&cell.text)).map(|meaning| self.column_of(meaning)) {
                None => Unknown::new("heading", &cell.text, ids(rules)).to_string(),
                Some(Some(first)) => format!("{quoted} repeats column {}", column_letters(first)),
                Some(None) => format!("{quoted} could be several fields. Use the template's heading"),
            };
            problems.push((cell.column, format!("This column was not read: {why}.")));
        }
        problems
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
