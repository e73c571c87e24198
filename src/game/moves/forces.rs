//! The moves that add sides, and that name, transfer and remove sides and units. Each gives its label for
//! the log.

use super::error::{MAX_SIDES, MoveError};
use super::pending::PendingMove;
use crate::game::board::{Board, RowId, SideId, UnitId, UnitOrSide};
use crate::rules::Rules;
use crate::rules::wording::counted;

/// What sides are called until the players name them.
pub const SIDE_NAMES: [&str; MAX_SIDES] =
    ["Red", "Blue", "Green", "Yellow", "Black", "White", "Orange", "Purple"];

/// The board of a new game, which has two sides and no units.
pub fn starting_board(rules: &Rules) -> Board {
    let mut board = Board::empty();
    board.rename(RowId::Game, &rules.pack.name);
    for name in &SIDE_NAMES[..2] {
        board.add_side(name);
    }
    board.arrange();
    board
}

/// The side of this name, whatever its letter case.
pub fn side_named(board: &Board, name: &str) -> Option<SideId> {
    board.sides().iter().copied().find(|side| board.name(*side).eq_ignore_ascii_case(name))
}

/// Adds a side, if the game has room for another.
pub fn new_side(board: &mut Board, name: &str) -> Result<SideId, MoveError> {
    if board.sides().len() >= MAX_SIDES {
        return Err(MoveError::TooManySides);
    }
    let side = board.add_side(name);
    board.arrange();
    Ok(side)
}

/// A name without the space around it, unless nothing else is left.
pub fn trimmed(name: &str) -> Option<&str> {
    Some(name.trim()).filter(|name| !name.is_empty())
}

pub fn add_side(pending: &mut PendingMove) -> Result<String, MoveError> {
    let unused = SIDE_NAMES.into_iter().find(|name| side_named(&pending.board, name).is_none());
    let name = unused.ok_or(MoveError::TooManySides)?;
    new_side(&mut pending.board, name)?;
    Ok(format!("Add the side {name}"))
}

pub fn rename(pending: &mut PendingMove, row: RowId, name: &str) -> Result<String, MoveError> {
    let name = trimmed(name).ok_or(MoveError::EmptyName)?;
    let old_name = pending.name_of(row)?;
    pending.board.rename(row, name);
    Ok(format!("Rename {old_name} as {name}"))
}

/// Moves a unit to a side, where it joins a formation with the names of its own.
pub fn transfer(pending: &mut PendingMove, unit: UnitId, side: SideId) -> Result<String, MoveError> {
    if !pending.board.exists(side) {
        return Err(MoveError::NoSuchSide);
    }
    let name = pending.name_of(unit)?;
    if side != pending.board.side_of(unit) {
        pending.board.relieve_of_command(unit);
    }
    pending.board.set_side(unit, side);
    Ok(format!("Move {name} to {}", pending.board.name(side)))
}

/// All that goes when a unit or a side is removed: "Foot 1", "the side Red and its 5 units".
pub fn removed_with(board: &Board, rules: &Rules, who: UnitOrSide) -> String {
    let name = board.full_name(who);
    let UnitOrSide::Side(side) = who else { return name };
    match board.units_of(side).len() {
        0 => format!("the side {name}"),
        units => format!("the side {name} and its {}", counted(units, rules.unit_noun())),
    }
}

pub fn remove(pending: &mut PendingMove, who: UnitOrSide) -> Result<String, MoveError> {
    let board = &mut pending.board;
    if !board.exists(who) {
        return Err(MoveError::NotInGame);
    }
    let removed = removed_with(board, pending.rules, who);
    if let UnitOrSide::Side(side) = who {
        if board.sides() == [side] {
            return Err(MoveError::LastSide);
        }
        for unit in board.units_of(side) {
            board.remove(unit);
        }
    }
    board.remove(who);
    Ok(format!("Remove {removed}"))
}
