//! Finding the row of headings, and what each column holds.

use super::cell::key;
use super::letters;
use super::rows::{Row, Rows};
use crate::data::{Data, Unknown};
use crate::rules::{Rules, Var};

/// The headings are looked for within this many filled cells of the top.
const SEARCHED_CELLS: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Name,
    Side,
    /// The field with this index.
    Field(usize),
    /// One whose heading has been reported.
    Unread,
}

pub struct Header {
    pub row: usize,
    pub separator: u8,
    /// Each heading's place, its key and its meaning.
    columns: Vec<(usize, String, Column)>,
    /// What is wrong with the headings, by place.
    pub problems: Vec<(usize, String)>,
}

/// The headings that a system knows: its ids, then its labels, then other words for the name.
type Known = [Vec<(String, Column)>; 3];

/// The id of each column, in the order of an export.
pub fn ids(rules: &Rules) -> impl Iterator<Item = &str> {
    ["name", "side"].into_iter().chain(rules.fields.iter().map(Var::id))
}

/// What to say where no row has headings.
pub fn missing(rules: &Rules) -> String {
    let mut message = format!(
        "No row of headings was found. Start with one, using any of: {}.",
        ids(rules).collect::<Vec<_>>().join(", ")
    );
    for line in &rules.paste {
        message += &format!(" Or give lines such as \"{}\".", line.def.example);
    }
    message
}

impl Header {
    /// The row and the separator that give the most known headings. Of equals, the first wins.
    pub fn find(rules: &Rules, text: &str) -> Option<Header> {
        let mut known: Known = Default::default();
        for (index, id) in ids(rules).enumerate() {
            let column = index.checked_sub(2).map_or([Column::Name, Column::Side][index % 2], Column::Field);
            known[0].push((key(id), column));
            if let Column::Field(field) = column {
                known[1].push((key(rules.fields[field].label()), column));
            }
        }
        for noun in ["unit", rules.unit_noun()] {
            known[2].extend([key(noun), key(noun) + "name"].map(|key| (key, Column::Name)));
        }

        let (mut best, mut most) = (None, 0);
        for separator in *b"\t;,|" {
            let mut searched = 0;
            for row in Rows::new(text, separator) {
                let header = Header::of(&known, &row, separator);
                searched += row.cells.len();
                if header.known() > most {
                    most = header.known();
                    best = Some((header, row));
                }
                if searched > SEARCHED_CELLS {
                    break;
                }
            }
        }
        let (mut header, row) = best?;
        header.explain(rules, &known, &row);
        Some(header)
    }

    fn of(known: &Known, row: &Row, separator: u8) -> Header {
        let columns = row.cells.iter().map(|(place, text)| (*place, key(text), Column::Unread));
        let mut header =
            Header { row: row.number, separator, columns: columns.collect(), problems: Vec::new() };
        for (rank, names) in known.iter().enumerate() {
            for index in 0..header.columns.len() {
                let (_, key, column) = &header.columns[index];
                let mut meanings = meanings(names, key).filter(|meaning| header.place_of(*meaning).is_none());
                // Ids that differ only by underscores, or a field called "side", go in their written order.
                let only = meanings.next().filter(|_| rank != 1 || meanings.next().is_none());
                drop(meanings);
                if let (Some(only), Column::Unread) = (only, column) {
                    header.columns[index].2 = only;
                }
            }
        }
        header
    }

    fn explain(&mut self, rules: &Rules, known: &Known, row: &Row) {
        if self.place_of(Column::Name).is_none() {
            self.problems.push((0, "There is no \"name\" column, so the units are numbered.".into()));
        }
        for ((place, key, column), (_, text)) in self.columns.iter().zip(&row.cells) {
            if *column != Column::Unread {
                continue;
            }
            let heading = Data::from(&**text);
            let meaning = known.iter().find_map(|names| meanings(names, key).next());
            let why = match meaning.map(|meaning| self.place_of(meaning)) {
                None => Unknown::new("heading", text, ids(rules)).to_string(),
                Some(Some(first)) => format!("{heading} repeats column {}", letters(first)),
                Some(None) => format!("{heading} could be several fields. Use the template's heading"),
            };
            self.problems.push((*place, format!("This column was not read: {why}.")));
        }
    }

    /// How many columns are read.
    pub fn known(&self) -> usize {
        self.columns.iter().filter(|(_, _, column)| *column != Column::Unread).count()
    }

    /// What the column at this place holds, if it has a heading.
    pub fn column(&self, place: usize) -> Option<Column> {
        let found = self.columns.get(self.columns.partition_point(|column| column.0 < place))?;
        (found.0 == place).then_some(found.2)
    }

    pub fn place_of(&self, wanted: Column) -> Option<usize> {
        self.columns.iter().find(|(_, _, column)| *column == wanted).map(|(place, _, _)| *place)
    }

    /// Whether a row has the same headings again, as where two lists were joined.
    pub fn is_repeated_in(&self, row: &Row) -> bool {
        row.cells.len() == self.columns.len()
            && row.cells.iter().zip(&self.columns).all(|(cell, column)| key(&cell.1) == column.1)
    }
}

fn meanings<'a>(names: &'a [(String, Column)], key: &'a str) -> impl Iterator<Item = Column> {
    names.iter().filter(move |(name, _)| !key.is_empty() && name == key).map(|(_, column)| *column)
}
