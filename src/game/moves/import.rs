//! Adding all that a roster holds in one move: its units, and the marks of its sides and of the game.

use super::error::MoveError;
use super::new_units::{self, NewUnit};
use super::pending::PendingMove;
use crate::data::Text;
use crate::game::board::{Board, MarkError, MarkList, Marks, RowId, SideId};

/// A marker or a tally that a game has a name for.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedMark {
    pub list: MarkList,
    pub name: Text,
    /// Whether it is a tally whose counts are kept for the next battle.
    pub is_lasting: bool,
}

/// The marks of a game that are no one unit's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameMarks {
    pub names: Vec<NamedMark>,
    pub of_sides: Vec<SideMarks>,
    pub of_game: Marks,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SideMarks {
    /// The side's name, if one is given.
    pub side: Option<Text>,
    pub marks: Marks,
}

/// What a roster adds to a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// The side of whatever names none.
    pub side: SideId,
    pub units: Vec<NewUnit>,
    pub marks: GameMarks,
}

impl Import {
    /// Makes the move, and gives its label for the log.
    pub(super) fn make(&self, pending: &mut PendingMove) -> Result<String, MoveError> {
        for NamedMark { list, name, is_lasting } in &self.marks.names {
            let name = pending.board.list_name(*list, name)?;
            if *is_lasting {
                pending.board.set_tally_lasting(list.bearers, &name, true)?;
            }
        }
        let label = new_units::add(pending, self.side, &self.units)?;
        let board = &mut pending.board;
        for SideMarks { side, marks } in &self.marks.of_sides {
            let side = match side {
                Some(name) => new_units::find_or_make_side(board, name, &[])?,
                None => self.side,
            };
            add_marks(board, side.into(), marks)?;
        }
        add_marks(board, RowId::Game, &self.marks.of_game)?;
        Ok(label)
    }
}

/// What the row has already is kept: a note goes under its own, and a count of 0 changes nothing.
fn add_marks(board: &mut Board, row: RowId, added: &Marks) -> Result<(), MarkError> {
    let mut marks = board.marks(row);
    marks.note = match (marks.note, &added.note) {
        (Some(own), Some(note)) if !own.contains(&**note) => Some(format!("{own}\n{note}").into()),
        (own, note) => own.or(note.clone()),
    };
    marks.markers.extend(added.markers.iter().cloned());
    marks.tallies.extend(added.tallies.iter().filter(|tally| tally.count != 0).cloned());
    board.set_marks(row, &marks)
}
