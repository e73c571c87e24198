//! The moves that take a unit or a formation up or down the roster. Each gives its label for the log.

use std::fmt;

use super::error::MoveError;
use super::pending::PendingMove;
use crate::game::board::{Board, Formation, RosterEntry, UnitId};

/// Which way a unit or a formation moves in the roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Direction::Up => "up",
            Direction::Down => "down",
        })
    }
}

/// Whether a unit or a formation can move that way.
pub fn can_shift(board: &Board, entry: &RosterEntry, direction: Direction) -> bool {
    match entry {
        RosterEntry::Unit(unit) => with_unit_shifted(board, *unit, direction).is_some(),
        RosterEntry::Formation(_) => shifted(board, entry, direction).is_some(),
    }
}

pub fn shift_unit(
    pending: &mut PendingMove,
    unit: UnitId,
    direction: Direction,
) -> Result<String, MoveError> {
    let name = pending.name_of(unit)?;
    let board = &mut pending.board;
    board.reorder(&with_unit_shifted(board, unit, direction).ok_or(MoveError::EndOfRoster)?);
    Ok(format!("Move {name} {direction}"))
}

pub fn shift_formation(
    board: &mut Board,
    formation: &Formation,
    direction: Direction,
) -> Result<String, MoveError> {
    let entry = RosterEntry::Formation(formation.clone());
    board.reorder(&shifted(board, &entry, direction).ok_or(MoveError::EndOfRoster)?);
    Ok(format!("Move {} {direction}", board.full_formation_name(formation)))
}

/// A unit passes its neighbour. From the edge of its formation, or as its commander, it takes the formation along.
fn with_unit_shifted(board: &Board, unit: UnitId, direction: Direction) -> Option<Vec<UnitId>> {
    let formations = board.place_of(unit).and_above().map(RosterEntry::Formation);
    [RosterEntry::Unit(unit)]
        .into_iter()
        .chain(formations)
        .find_map(|entry| shifted(board, &entry, direction))
}

/// The units of the formation that `entry` is directly in, once it has passed a unit or a whole formation there.
/// The commander stays first.
fn shifted(board: &Board, entry: &RosterEntry, direction: Direction) -> Option<Vec<UnitId>> {
    let parent = board.parent_of(entry)?;
    let entry_of = |unit: UnitId| match board.place_of(unit) {
        place if place == parent => RosterEntry::Unit(unit),
        place => RosterEntry::Formation(place.at_depth(parent.depth() + 1)),
    };
    let units = board.units_in(&parent);
    let (commander, others) = units.split_at(board.commander(&parent).iter().len());
    let mut blocks: Vec<&[UnitId]> = others.chunk_by(|one, next| entry_of(*one) == entry_of(*next)).collect();
    let position = blocks.iter().position(|block| entry_of(block[0]) == *entry)?;
    let neighbour = match direction {
        Direction::Up => position.checked_sub(1)?,
        Direction::Down => Some(position + 1).filter(|next| *next < blocks.len())?,
    };
    blocks.swap(position, neighbour);
    Some([commander, &blocks.concat()].concat())
}
