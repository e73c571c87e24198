//! What a column can hold, and the headings that it goes by.

use std::collections::BTreeMap;

use super::cell::key;
use super::formation::{RANK_WORDS, REGIMENT_WORDS, Rank};
use crate::rules::{Rules, Var};

/// What a column holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Name,
    Side,
    /// The field with this index.
    Field(usize),
    Type,
    Formation(Rank),
    Quantity,
    /// One whose heading has been reported.
    Unread,
}

/// The columns that follow a unit's fields in an export.
pub const LAST_IDS: [&str; 3] = ["type", "formation", "quantity"];

/// The headings of a quantity that may as well be those of a serial number.
pub const NUMBER_WORDS: &str = "number no num nr";

/// The headings that clubs use, as their keys. One that is listed twice has the first meaning that is still free.
const USUAL: [(Column, &str); 7] = [
    (Column::Name, "names title designation nom nombre nome naam einheit unite unidad"),
    (Column::Side, "army faction force team allegiance player seite partei armee camp bando"),
    (Column::Type, "type unittype trooptype troopstype kind category branch typ tipo truppengattung"),
    (Column::Quantity, "quantity qty count amount howmany copies numberofunits noofunits unitcount"),
    (Column::Quantity, "anzahl quantite cantidad quantita aantal"),
    (Column::Quantity, NUMBER_WORDS),
    (Column::Formation(Rank::Group), "parent parentformation formationname groupname"),
];

/// Headings that stand for the name, and for something else where another column has that.
const NAMES_AT_NEED: [(Column, &str); 3] = [
    (Column::Formation(Rank::Regiment), REGIMENT_WORDS),
    (Column::Type, "troops unit"),
    (Column::Quantity, "units"),
];

/// The id of each column, in the order of an export.
pub fn ids(rules: &Rules) -> impl Iterator<Item = &str> {
    ["name", "side"].into_iter().chain(rules.fields.iter().map(Var::id)).chain(LAST_IDS)
}

/// One kind of word that a heading may be, with the columns that each one's key can mean, in their written order.
pub struct Vocabulary(BTreeMap<String, Vec<Column>>);

impl Vocabulary {
    fn new<'a>(words: impl Iterator<Item = (&'a str, Column)>) -> Vocabulary {
        let mut meanings = BTreeMap::<String, Vec<Column>>::new();
        for (word, column) in words {
            meanings.entry(key(word)).or_default().push(column);
        }
        meanings.remove("");
        Vocabulary(meanings)
    }

    fn of_lists(lists: impl Iterator<Item = (Column, &'static str)>) -> Vocabulary {
        Vocabulary::new(lists.flat_map(|(column, words)| words.split(' ').map(move |word| (word, column))))
    }

    pub fn meanings(&self, key: &str) -> &[Column] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }
}

/// The headings that a system knows, from the surest. Its own come before those that any system has.
pub struct KnownHeadings {
    pub ids: Vocabulary,
    pub labels: Vocabulary,
    /// Other words for the name, such as "unit".
    pub nouns: Vocabulary,
    pub usual: Vocabulary,
    pub names_at_need: Vocabulary,
}

impl KnownHeadings {
    pub fn of(rules: &Rules) -> KnownHeadings {
        let fields = || (0..rules.fields.len()).map(Column::Field);
        let labels = rules.fields.iter().map(|field| &**field.label());
        let noun_name = format!("{} name", rules.unit_noun());
        let nouns = ["unit", "unit name", rules.unit_noun(), &noun_name];
        let formations = RANK_WORDS.map(|(rank, words)| (Column::Formation(rank), words));
        let as_names = NAMES_AT_NEED.map(|(_, words)| (Column::Name, words));
        KnownHeadings {
            ids: Vocabulary::new(ids(rules).zip([Column::Name, Column::Side].into_iter().chain(fields()))),
            labels: Vocabulary::new(labels.zip(fields())),
            nouns: Vocabulary::new(nouns.into_iter().map(|noun| (noun, Column::Name))),
            usual: Vocabulary::of_lists(USUAL.into_iter().chain(formations)),
            names_at_need: Vocabulary::of_lists(as_names.into_iter().chain(NAMES_AT_NEED)),
        }
    }

    /// What a heading means in the system's own words.
    pub fn own_meaning(&self, key: &str) -> Option<Column> {
        [&self.ids, &self.labels, &self.nouns].iter().find_map(|words| words.meanings(key).first().copied())
    }
}
