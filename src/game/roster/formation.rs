//! The words for formations, and which lies within which.

use crate::rules::search::fold;

/// A size of formation, from the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Army,
    Corps,
    Division,
    Brigade,
    /// One whose name gives no size.
    Group,
    /// One that lies this many levels within a [`Rank::Group`].
    Subgroup(usize),
    /// One that is more often a unit itself.
    Regiment,
}

/// The words that name a formation wherever they stand.
pub const RANK_WORDS: [(Rank, &str); 5] = [
    (Rank::Army, "army armee armata ejercito"),
    (Rank::Corps, "corps korps wing flank centre center vanguard rearguard reserve reserves command"),
    (Rank::Division, "division div divisione"),
    (Rank::Brigade, "brigade bde battalia brigada brigata battlegroup kampfgruppe"),
    (Rank::Group, "formation group gruppe groupe detachment"),
];
pub const REGIMENT_WORDS: &str = "regiment regt battalion bataillon company squadron platoon squad";

/// After a formation's word, these name a unit of it: "Brigade Commander", "Reserve Artillery".
const MEMBER_WORDS: &str = "commander general officer leader hq staff stand standard figure vehicle tank \
    artillery battery gun guns cavalry infantry horse foot troops";

/// Whether a word is among those of a list that has spaces between them.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

impl Rank {
    /// The size of formation that a name speaks of, if it does: "1st Brigade", "Division Friant".
    pub fn named_in(name: &str) -> Option<Rank> {
        let name = fold(name);
        let words: Vec<&str> = name.split_whitespace().collect();
        let (place, rank) =
            words.iter().enumerate().rev().find_map(|(place, word)| Some((place, Rank::of_word(word)?)))?;
        let is_member = |word: &&str| is_among(word, MEMBER_WORDS) || is_among(word, REGIMENT_WORDS);
        // "Command" alone heads an army list's generals.
        (words != ["command"] && !words.get(place + 1).is_some_and(is_member)).then_some(rank)
    }

    /// The rank of a word as [`fold`] gives it.
    pub fn of_word(word: &str) -> Option<Rank> {
        RANK_WORDS.iter().find(|(_, words)| is_among(word, words)).map(|(rank, _)| *rank)
    }
}
