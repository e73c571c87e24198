//! The moves that make, name, nest and disband formations, and appoint their commanders. Each gives its label for
//! the log.

use super::error::MoveError;
use super::forces::trimmed;
use super::pending::PendingMove;
use super::shifting::{self, Direction};
use crate::data::Text;
use crate::game::board::{Board, Formation, MAX_FORMATION_DEPTH, UnitId};

/// Something that a player does to a formation.
#[derive(Clone, Debug, PartialEq)]
pub enum FormationMove {
    /// Puts units directly in a formation, which is made if need be. A commander who moves gives up his command.
    Assign {
        units: Vec<UnitId>,
        to: Formation,
    },
    /// Gives a formation a commander, who moves directly into it, or leaves it without one.
    Appoint {
        formation: Formation,
        commander: Option<UnitId>,
    },
    Rename {
        formation: Formation,
        name: Text,
    },
    /// Moves a formation, with all that is in it, inside another or directly under a side.
    Attach {
        formation: Formation,
        to: Formation,
    },
    /// Moves a formation one place among its neighbours in the roster.
    Shift {
        formation: Formation,
        direction: Direction,
    },
    /// Hands all that is in a formation to the one that it is part of.
    Disband(Formation),
}

impl FormationMove {
    pub(super) fn make(&self, pending: &mut PendingMove) -> Result<String, MoveError> {
        match self {
            FormationMove::Assign { units, to } => assign(pending, units, to),
            FormationMove::Appoint { formation, commander } => appoint(pending, formation, *commander),
            FormationMove::Rename { formation, name } => rename(&mut pending.board, formation, name),
            FormationMove::Attach { formation, to } => attach(&mut pending.board, formation, to),
            FormationMove::Shift { formation, direction } => {
                parent_of(&pending.board, formation)?;
                shifting::shift_formation(&mut pending.board, formation, *direction)
            }
            FormationMove::Disband(formation) => disband(&mut pending.board, formation),
        }
    }
}

/// A path as it is stored: without blank names, or space around the others.
pub(super) fn tidied(path: &[Text]) -> Result<Vec<Text>, MoveError> {
    let names: Vec<Text> = path.iter().filter_map(|name| trimmed(name)).map(Text::from).collect();
    if names.len() > MAX_FORMATION_DEPTH { Err(MoveError::NestedTooDeep) } else { Ok(names) }
}

/// Puts a unit directly in a formation. It keeps its command only if it is there already.
fn post(board: &mut Board, unit: UnitId, to: &Formation) -> Result<(), MoveError> {
    if board.place_of(unit) != *to {
        board.relieve_of_command(unit);
    }
    place(board, unit, to)
}

fn place(board: &mut Board, unit: UnitId, to: &Formation) -> Result<(), MoveError> {
    if !board.exists(to.side) {
        return Err(MoveError::NoSuchSide);
    }
    board.set_side(unit, to.side);
    board.set_path(unit, &tidied(&to.path)?);
    Ok(())
}

fn assign(pending: &mut PendingMove, units: &[UnitId], to: &Formation) -> Result<String, MoveError> {
    let who = pending.name_of_all(units)?;
    let to = Formation { side: to.side, path: tidied(&to.path)? };
    for &unit in units {
        post(&mut pending.board, unit, &to)?;
    }
    Ok(format!("Put {who} {}", destination(&pending.board, &to)))
}

fn appoint(
    pending: &mut PendingMove,
    formation: &Formation,
    commander: Option<UnitId>,
) -> Result<String, MoveError> {
    if !pending.board.has_formation(formation) {
        return Err(MoveError::NoSuchFormation);
    }
    let command = pending.board.full_formation_name(formation);
    let Some(unit) = commander else {
        pending.board.leave_without_commander(formation);
        return Ok(format!("Leave {command} without a commander"));
    };
    let name = pending.name_of(unit)?;
    post(&mut pending.board, unit, formation)?;
    pending.board.give_command(unit);
    Ok(format!("Put {name} in command of {command}"))
}

fn rename(board: &mut Board, formation: &Formation, name: &str) -> Result<String, MoveError> {
    let name = trimmed(name).ok_or(MoveError::EmptyName)?;
    let renamed = parent_of(board, formation)?.inner(name);
    refuse_if_taken(board, formation, &renamed)?;
    carry(board, formation, &renamed)?;
    Ok(format!("Rename {} as {name}", board.full_formation_name(formation)))
}

fn attach(board: &mut Board, formation: &Formation, to: &Formation) -> Result<String, MoveError> {
    parent_of(board, formation)?;
    if formation.contains(to) {
        return Err(MoveError::InsideItself);
    }
    let moved = to.inner(board.formation_name(formation));
    refuse_if_taken(board, formation, &moved)?;
    carry(board, formation, &moved)?;
    Ok(format!("Put {} {}", board.full_formation_name(formation), destination(board, to)))
}

fn disband(board: &mut Board, formation: &Formation) -> Result<String, MoveError> {
    let parent = parent_of(board, formation)?;
    for inner in board.formations_in(formation) {
        refuse_if_taken(board, formation, &parent.inner(board.formation_name(&inner)))?;
    }
    board.leave_without_commander(formation);
    carry(board, formation, &parent)?;
    Ok(format!("Disband {}", board.full_formation_name(formation)))
}

/// What a formation is part of. One that is not in the game is refused, and so is a whole side.
fn parent_of(board: &Board, formation: &Formation) -> Result<Formation, MoveError> {
    formation.parent().filter(|_| board.has_formation(formation)).ok_or(MoveError::NoSuchFormation)
}

/// Refuses a change to `changing` that would merge two formations, by giving one the other's place and name.
fn refuse_if_taken(board: &Board, changing: &Formation, wanted: &Formation) -> Result<(), MoveError> {
    if wanted != changing && board.has_formation(wanted) {
        return Err(MoveError::FormationNameTaken(board.formation_name(wanted).into()));
    }
    Ok(())
}

/// Moves all that is in one formation to the same place in another.
fn carry(board: &mut Board, from: &Formation, to: &Formation) -> Result<(), MoveError> {
    for unit in board.units_in(from) {
        let path = [&to.path[..], &board.path_of(unit)[from.depth()..]].concat();
        place(board, unit, &Formation { side: to.side, path })?;
    }
    Ok(())
}

/// "in 1st Brigade", or "directly under Red".
fn destination(board: &Board, formation: &Formation) -> String {
    let preposition = if formation.is_whole_side() { "directly under" } else { "in" };
    format!("{preposition} {}", board.full_formation_name(formation))
}
