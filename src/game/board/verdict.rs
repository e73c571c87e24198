//! The players' comments on a battle, and who won it.

use std::fmt;

use super::ids::{RowId, SideId};
use super::rows::Board;
use crate::data::{Data, PutInOrder, Text};
use crate::dice::Entropy;

/// In the game's row, before a [`CommentId`].
const COMMENT_PREFIX: &str = "comment.";
/// In a side's row, before the number of a battle.
const RESULT_PREFIX: &str = "result.";
/// In the game's row, before the number of a battle.
const HOW_PREFIX: &str = "how.";

const WON: &str = "won";
const LOST: &str = "lost";
const DREW: &str = "drew";

/// Which comment it is. Ids sort by battle, by turn, and then as the comments were written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CommentId {
    pub battle: usize,
    pub turn: usize,
    place: u32,
    /// Keeps apart the comments that two phones add at one place.
    chance: u32,
}

impl CommentId {
    fn key(self) -> String {
        format!("{COMMENT_PREFIX}{self}")
    }

    /// Reads what follows the prefix in a key.
    fn read(text: &str) -> Option<CommentId> {
        let [battle, turn, place, chance] = text.split('.').collect::<Vec<_>>()[..] else { return None };
        Some(CommentId {
            battle: battle.parse().ok()?,
            turn: turn.parse().ok()?,
            place: place.parse().ok()?,
            chance: chance.parse().ok()?,
        })
    }
}

impl fmt::Display for CommentId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}.{}.{}", self.battle, self.turn, self.place, self.chance)
    }
}

/// What a player has to say about a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    pub id: CommentId,
    pub text: Text,
}

/// How the players say that a battle came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WonBy(SideId),
    Drawn,
}

impl Board {
    /// The comments on a battle, in the order of their ids.
    pub fn comments(&self, battle: usize) -> Vec<Comment> {
        let stored = self.row(RowId::Game).under(COMMENT_PREFIX);
        let read = stored
            .filter_map(|(id, text)| Some(Comment { id: CommentId::read(id)?, text: text.text().into() }));
        let mut comments: Vec<Comment> = read.filter(|comment| comment.id.battle == battle).collect();
        comments.put_in_order_by_key(|comment| comment.id);
        comments
    }

    pub fn comment(&self, id: CommentId) -> Option<&str> {
        self.row(RowId::Game).text(&id.key())
    }

    /// An id for a new comment, which follows those that its turn has.
    pub fn new_comment_id(&self, battle: usize, turn: usize, entropy: Entropy) -> CommentId {
        let last = self.comments(battle).into_iter().rfind(|comment| comment.id.turn == turn);
        let place = last.map_or(0, |last| last.id.place.saturating_add(1));
        CommentId { battle, turn, place, chance: u32::from_le_bytes(std::array::from_fn(|_| entropy())) }
    }

    /// Nothing, until the players have said. The winner may be a side that has since been removed.
    pub fn verdict(&self, battle: usize) -> Option<Verdict> {
        let key = format!("{RESULT_PREFIX}{battle}");
        let side_that = |result| self.sides_ever().find(|side| self.row(*side).text(&key) == Some(result));
        side_that(WON).map(Verdict::WonBy).or_else(|| side_that(DREW).map(|_| Verdict::Drawn))
    }

    /// The players' line on how a battle was decided.
    pub fn how_decided(&self, battle: usize) -> Option<&str> {
        self.row(RowId::Game).text(&format!("{HOW_PREFIX}{battle}"))
    }

    pub(in crate::game) fn set_comment(&mut self, id: CommentId, text: Option<&str>) {
        self.set(RowId::Game, &id.key(), text.map_or(Data::Null, Data::from));
    }

    /// Every side gets a result, so that two verdicts that disagree differ in some value.
    pub(in crate::game) fn set_verdict(&mut self, battle: usize, verdict: Option<Verdict>) {
        for side in self.sides_ever().collect::<Vec<_>>() {
            let result = verdict.map(|verdict| match verdict {
                Verdict::WonBy(winner) if winner == side => WON,
                Verdict::WonBy(_) => LOST,
                Verdict::Drawn => DREW,
            });
            self.set(side, &format!("{RESULT_PREFIX}{battle}"), result.map_or(Data::Null, Data::from));
        }
    }

    pub(in crate::game) fn set_how_decided(&mut self, battle: usize, text: Option<&str>) {
        self.set(RowId::Game, &format!("{HOW_PREFIX}{battle}"), text.map_or(Data::Null, Data::from));
    }

    /// Drops the comments and the verdict of every battle.
    pub(in crate::game) fn clear_verdicts(&mut self) {
        self.clear(RowId::Game, COMMENT_PREFIX);
        self.clear(RowId::Game, HOW_PREFIX);
        for side in self.sides_ever().collect::<Vec<_>>() {
            self.clear(side, RESULT_PREFIX);
        }
    }

    /// Every side, with those that have been removed.
    pub(in crate::game) fn sides_ever(&self) -> impl Iterator<Item = SideId> {
        self.all_rows().filter_map(|row| match row {
            RowId::Side(side) if !self.name(side).is_empty() => Some(side),
            _ => None,
        })
    }
}
