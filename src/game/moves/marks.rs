//! The moves that change what the players put on a unit, a side or the game themselves.

use super::error::MoveError;
use super::pending::PendingMove;
use super::{lapsing, triggers};
use crate::data::Text;
use crate::game::board::{Bearers, MarkList, Posting, RowId, UnitId, UnitOrSide};

/// A change to a note, a marker or a tally of the players' own, or to where a unit is and whether it has acted.
#[derive(Clone, Debug, PartialEq)]
pub enum MarkMove {
    /// A blank text removes the note.
    Note {
        row: RowId,
        text: Text,
    },
    /// Puts a marker on, and names it if it is new to the game.
    PutMarker {
        row: RowId,
        name: Text,
    },
    TakeMarkerOff {
        row: RowId,
        name: Text,
    },
    /// Gives a tally to all these, at 0.
    NameTally {
        bearers: Bearers,
        name: Text,
    },
    Tally {
        row: RowId,
        name: Text,
        count: i32,
    },
    /// Says whether a tally's counts are kept for the next battle.
    KeepTally {
        bearers: Bearers,
        name: Text,
        is_lasting: bool,
    },
    Rename {
        list: MarkList,
        name: Text,
        new_name: Text,
    },
    /// Takes a marker or a tally out of the game.
    Drop {
        list: MarkList,
        name: Text,
    },
    Post {
        unit: UnitId,
        posting: Posting,
    },
    Acted {
        who: UnitOrSide,
        has_acted: bool,
    },
}

impl MarkMove {
    /// Makes the move, and gives its label for the log.
    pub(super) fn make(&self, pending: &mut PendingMove) -> Result<String, MoveError> {
        match self {
            MarkMove::Note { row, text } => write_note(pending, *row, text),
            MarkMove::PutMarker { row, name } => {
                let bearer = pending.name_of(*row)?;
                Ok(format!("Mark {bearer} “{}”", pending.board.put_marker(*row, name)?))
            }
            MarkMove::TakeMarkerOff { row, name } => {
                pending.board.take_marker_off(*row, name);
                Ok(format!("Take “{name}” off {}", pending.name_of(*row)?))
            }
            MarkMove::NameTally { bearers, name } => {
                let name = pending.board.list_name(bearers.tallies(), name)?;
                Ok(format!("Add the tally “{name}” for {}", bearers.in_words()))
            }
            MarkMove::Tally { row, name, count } => {
                let bearer = pending.name_of(*row)?;
                Ok(format!("{bearer}, {}: {count}", pending.board.set_own_tally(*row, name, *count)?))
            }
            MarkMove::KeepTally { bearers, name, is_lasting } => {
                pending.board.set_tally_lasting(*bearers, name, *is_lasting)?;
                Ok(format!("{} “{name}” for the next battle", if *is_lasting { "Keep" } else { "Reset" }))
            }
            MarkMove::Rename { list, name, new_name } => {
                let new_name = pending.board.rename_mark(*list, name, new_name)?;
                Ok(format!("Rename the {} “{name}” as “{new_name}”", list.kind.noun()))
            }
            MarkMove::Drop { list, name } => {
                pending.board.drop_mark(*list, name)?;
                Ok(format!("Drop the {} “{name}”", list.kind.noun()))
            }
            MarkMove::Post { unit, posting } => post(pending, *unit, *posting),
            MarkMove::Acted { who, has_acted: true } => {
                pending.board.mark_acted(*who);
                Ok(format!("{} has acted", pending.name_of(*who)?))
            }
            MarkMove::Acted { who, has_acted: false } => {
                pending.board.clear_acted(*who);
                Ok(format!("{} has yet to act", pending.name_of(*who)?))
            }
        }
    }
}

/// The log quotes the note, so that what it once said can still be read.
fn write_note(pending: &mut PendingMove, row: RowId, text: &str) -> Result<String, MoveError> {
    let name = pending.name_of(row)?;
    let earlier = pending.board.note(row).map(Text::from);
    pending.board.set_note(row, Some(text))?;
    let Some(note) = pending.board.note(row) else { return Ok(format!("Remove the note on {name}")) };
    if earlier.as_deref() != Some(note) {
        let quoted = format!("The note reads: {}", note.lines().collect::<Vec<_>>().join(" "));
        pending.note(row, &quoted);
    }
    Ok(format!("{} the note on {name}", if earlier.is_some() { "Change" } else { "Write" }))
}

fn post(pending: &mut PendingMove, unit: UnitId, posting: Posting) -> Result<String, MoveError> {
    let name = pending.name_of(unit)?;
    let before = pending.board.clone();
    pending.board.set_posting(unit, posting);
    if posting != Posting::OnTable {
        pending.board.clear_flags(unit.into());
    }
    triggers::flag_loss(pending, &before, unit);
    lapsing::take_back_loss(pending, &before, unit);
    Ok(match posting {
        Posting::OnTable => format!("Put {name} on the table"),
        Posting::InReserve => format!("Hold {name} in reserve"),
        Posting::OutOfPlay => format!("Put {name} out of play"),
    })
}
