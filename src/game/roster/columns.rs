//! What a column can hold, and the headings that it goes by.

use std::collections::HashMap;

use super::cell::key;
use super::formation::{RANK_WORDS, REGIMENT_WORDS, Rank};
use super::guard::unguarded;
use super::mark_columns::MarkColumn;
use crate::game::board::MAX_FORMATION_DEPTH;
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
    /// The commanders of the formations of this rank, if its heading gives one.
    Commander(Option<Rank>),
    /// Some of the players' own marks.
    Marks,
    /// One whose heading has been reported.
    Unread,
}

impl Column {
    /// Whether it tells a row of headings from other rows, and a unit from a heading. Any row may have a note.
    pub fn is_telling(self) -> bool {
        !matches!(self, Column::Commander(_) | Column::Marks | Column::Unread)
    }

    /// What a heading means that is none of the [`KnownHeadings`].
    pub fn further(heading: &str) -> Column {
        let key = key(heading);
        let subgroup = (1..MAX_FORMATION_DEPTH).find(|depth| self::key(&formation_heading(*depth)) == key);
        let commander = COMMANDER_WORDS.split(' ').find_map(|word| match key.strip_suffix(word)? {
            "" => Some(None),
            "divisional" => Some(Some(Rank::Division)),
            rank => Rank::of_word(rank).map(Some),
        });
        let marks = || MarkColumn::headed(&unguarded(heading)).map(|_| Column::Marks);
        let subgroup = subgroup.map(|depth| Column::Formation(Rank::Subgroup(depth)));
        marks().or(subgroup).or(commander.map(Column::Commander)).unwrap_or(Column::Unread)
    }
}

/// The type of a commander who is only a name.
pub const COMMAND_FIGURE: &str = "command figure";

const COMMANDER_WORDS: &str = "commands commander commanders commandedby commandingofficer cinc general leader \
    kommandeur commandant comandante";

/// An export's heading for the formations at this depth, from 0.
pub fn formation_heading(depth: usize) -> String {
    if depth == 0 { "formation".into() } else { format!("formation {}", depth + 1) }
}

/// The columns that follow a unit's fields in every export.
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

/// The id of each column that every export has, in its order.
pub fn ids(rules: &Rules) -> impl Iterator<Item = &str> {
    ["name", "side"].into_iter().chain(rules.fields.iter().map(Var::id)).chain(LAST_IDS)
}

/// One kind of word that a heading may be, with the columns that each one's key can mean, in their written order.
pub struct Vocabulary(HashMap<String, Vec<Column>>);

impl Vocabulary {
    fn new<'a>(words: impl Iterator<Item = (&'a str, Column)>) -> Vocabulary {
        let mut meanings = HashMap::<String, Vec<Column>>::new();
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
