//! Adding units to a game, and the values that they start with.

use super::error::{MAX_UNITS, MoveError};
use super::forces::{SIDE_NAMES, new_side, side_named, trimmed};
use super::formations::tidied;
use super::pending::PendingMove;
use super::triggers;
use crate::data::{Data, Text};
use crate::game::board::{Board, Marks, SideId, UnitId, all_vars};
use crate::rules::{InputError, Owner, Preset, Rules, Values, Var, wording};

/// A unit to be added. Every part may be left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewUnit {
    /// Without one, it is named after its type and numbered.
    pub name: Option<Text>,
    /// The name of its side, which is made if need be.
    pub side: Option<Text>,
    /// The names that lead to its formation from the largest. With none, it is directly under its side.
    pub formation: Vec<Text>,
    /// Whether it commands that formation, or else its side, in place of any commander that there is.
    pub commands: bool,
    /// Whether it is only a commander's name, with no type and no values.
    pub is_command_figure: bool,
    /// The id of its type.
    pub kind: Option<Text>,
    /// A table of field values by id.
    pub fields: Data,
    pub marks: Marks,
}

impl NewUnit {
    /// A commander for a formation: one of the rules' own leaders if they have any, and else a command figure.
    pub fn commander(rules: &Rules, formation: Vec<Text>) -> NewUnit {
        let kind = leader_type(rules).map(|kind| kind.def.id.clone());
        NewUnit { formation, commands: true, is_command_figure: kind.is_none(), kind, ..NewUnit::default() }
    }
}

/// The last of the types that other units' tests can call on as a leader.
fn leader_type(rules: &Rules) -> Option<&Preset> {
    let leads = |unit: &Values| all_vars(rules).flat_map(|input| &input.among).any(|among| among.holds(unit));
    rules.types.iter().rfind(|kind| leads(&kind.over(&rules.unit())))
}

/// A unit as a battle begins: the defaults, then its type's values, then the `given` table of fields by id.
/// A field that is not given follows its `start`, unless its type starts it somewhere else.
pub fn fresh_unit(rules: &Rules, kind: Option<&Preset>, given: &Data) -> Result<Values, InputError> {
    let mut values = unit_of_type(rules, kind);
    values.read(&rules.fields, given)?;
    Ok(restarted(rules, kind, &values, |field| given.get(field.id()).is_null()))
}

/// A unit with the fields that `restarts` picks as at the start of a battle, and the rest as they are.
pub fn restarted(
    rules: &Rules,
    kind: Option<&Preset>,
    unit: &Values,
    restarts: impl Fn(&Var) -> bool,
) -> Values {
    let typical = unit_of_type(rules, kind);
    let fields = || rules.fields.iter().filter(|field| restarts(field));
    let mut values = unit.clone();
    for field in fields() {
        values.set(field, typical.get(field));
    }
    for field in fields() {
        let is_set_by_type = kind.is_some_and(|kind| kind.values.iter().any(|(slot, _)| *slot == field.slot));
        if let Some(start) = &field.start
            && (!is_set_by_type || start.value(&typical) == typical.get(field))
        {
            values.set(field, start.value(&values));
        }
    }
    values
}

fn unit_of_type(rules: &Rules, kind: Option<&Preset>) -> Values {
    kind.map_or_else(|| rules.unit(), |kind| kind.over(&rules.unit()))
}

/// Adds units, to `side` unless they name their own, and gives the label for the log.
pub fn add(pending: &mut PendingMove, side: SideId, units: &[NewUnit]) -> Result<String, MoveError> {
    let board = &mut pending.board;
    if board.units().len() + units.len() > MAX_UNITS {
        return Err(MoveError::TooManyUnits);
    }
    if !board.exists(side) {
        return Err(MoveError::NoSuchSide);
    }
    let known_side = |unit: &NewUnit| unit.side.as_ref().map_or(Some(side), |name| side_named(board, name));
    let wanted: Vec<SideId> = units.iter().filter_map(known_side).collect();
    let mut added = Vec::new();
    for unit in units {
        let side = match &unit.side {
            Some(name) => find_or_make_side(board, name, &wanted)?,
            None => side,
        };
        added.push(add_one(board, pending.rules, side, unit)?);
    }
    board.arrange();
    triggers::flag_start_of_phase(pending, &added);
    let name = |unit: UnitId| pending.board.name(unit);
    match added[..] {
        [] => Err(MoveError::NothingToAdd),
        [only] => Ok(format!("Add {}", name(only))),
        [first, .., last] => Ok(format!("Add {}: {} to {}", added.len(), name(first), name(last))),
    }
}

/// The side of this name. A new name goes to a side that is still unnamed, empty and not `wanted`, if there is one.
pub(super) fn find_or_make_side(
    board: &mut Board,
    name: &str,
    wanted: &[SideId],
) -> Result<SideId, MoveError> {
    if let Some(side) = side_named(board, name) {
        return Ok(side);
    }
    let is_spare = |side: SideId| {
        SIDE_NAMES.contains(&board.name(side))
            && board.unit_names(side).next().is_none()
            && !wanted.contains(&side)
    };
    match board.sides().iter().copied().find(|side| is_spare(*side)) {
        Some(side) => {
            board.rename(side, name);
            Ok(side)
        }
        None => new_side(board, name),
    }
}

fn add_one(board: &mut Board, rules: &Rules, side: SideId, new: &NewUnit) -> Result<UnitId, MoveError> {
    let kind =
        rules.types.iter().find(|kind| !new.is_command_figure && new.kind.as_ref() == Some(&kind.def.id));
    let name = match (new.name.as_deref().and_then(trimmed), kind) {
        (Some(name), _) => name.into(),
        (None, Some(kind)) => numbered(board, side, &kind.def.label),
        (None, None) if new.is_command_figure => numbered(board, side, "Commander"),
        (None, None) => numbered(board, side, &wording::capital(rules.unit_noun())),
    };
    let unit = board.add_unit(&name, side, kind);
    board.set_path(unit, &tidied(&new.formation)?);
    board.set_marks(unit, &new.marks)?;
    if new.commands {
        board.give_command(unit);
    }
    if new.is_command_figure {
        board.make_command_figure(unit);
        return Ok(unit);
    }
    let values = fresh_unit(rules, kind, &new.fields)?;
    for field in &rules.fields {
        // A unit's own values are all stored, so that a change of default can't change the unit.
        if field.owner == Owner::Unit {
            board.set_own_value(unit.into(), field, values.get(field));
        } else if !new.fields.get(field.id()).is_null() {
            board.set_value(unit, field, values.get(field));
        }
    }
    Ok(unit)
}

/// `stem` with the number after the highest that the side has.
fn numbered(board: &Board, side: SideId, stem: &str) -> String {
    let number = |name: &str| name.strip_prefix(stem)?.strip_prefix(' ')?.parse::<i32>().ok();
    let highest = board.unit_names(side).filter_map(number).max();
    format!("{stem} {}", highest.map_or(1, |highest| highest.saturating_add(1)))
}
