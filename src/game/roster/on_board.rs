//! Between a roster's units and a game's.

use super::contents::RosterUnit;
use crate::data::Data;
use crate::game::board::Board;
use crate::game::moves::NewUnit;
use crate::rules::{Owner, Rules};

/// Every unit of a game, side by side.
pub fn units_on(board: &Board, rules: &Rules) -> Vec<RosterUnit> {
    let units = board.sides().iter().flat_map(|side| board.units_of(*side));
    let listed = units.map(|unit| RosterUnit {
        name: board.name(unit).into(),
        side: Some(board.name(board.side_of(unit)).into()),
        fields: board.fields(rules, unit),
    });
    listed.collect()
}

/// A roster's unit, ready to be added to a game.
pub fn new_unit(rules: &Rules, unit: &RosterUnit) -> NewUnit {
    let mut fields = unit.fields.data(&rules.fields);
    // A column that the roster lacks must not reset what a side or the game already has.
    for field in rules
        .fields
        .iter()
        .filter(|field| field.owner != Owner::Unit && unit.fields.get(field) == field.default)
    {
        fields.set(field.id(), Data::Null);
    }
    NewUnit {
        name: Some(unit.name.as_str().into()),
        side: unit.side.as_deref().map(Into::into),
        fields,
        ..NewUnit::default()
    }
}
