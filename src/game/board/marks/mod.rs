//! What the players put on a unit themselves: notes, markers and tallies, and whether it is in reserve or out of play.

use super::ids::{RowId, UnitId};
use super::rows::Board;
use crate::data::Text;

/// Where the players have put a unit, whatever the rules say of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Posting {
    #[default]
    OnTable,
    InReserve,
    OutOfPlay,
}

/// A number that the players keep under a name of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnTally {
    pub name: Text,
    pub count: i32,
}

/// All that the players have put on a unit, a side or the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub note: Option<Text>,
    pub markers: Vec<Text>,
    pub tallies: Vec<OwnTally>,
    pub posting: Posting,
}

impl Board {
    pub fn marks(&self, _row: impl Into<RowId>) -> Marks {
        Marks::default()
    }

    pub fn posting(&self, _unit: UnitId) -> Posting {
        Posting::OnTable
    }

    pub(in crate::game) fn set_marks(&mut self, _row: impl Into<RowId>, _marks: &Marks) {}
}
