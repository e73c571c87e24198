//! Between a roster's units and a game's.

use super::contents::RosterUnit;
use super::names::Names;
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
        formation: board.group(unit).map(Into::into),
        kind: board.unit_type(rules, unit).map(|kind| kind.def.id.clone()),
        fields: board.fields(rules, unit),
    });
    listed.collect()
}

/// Spells the units' sides and formations as a game does that has them already.
pub fn spell_as_on(board: &Board, units: &mut [RosterUnit]) {
    let (mut sides, mut formations) = (Names::of_sides(), Names::of_formations());
    for side in board.sides() {
        sides.first_spelling(board.name(*side));
        for group in board.groups_of(*side) {
            formations.first_spelling(group);
        }
    }
    for unit in units {
        unit.side = unit.side.as_deref().map(|name| sides.first_spelling(name));
        unit.formation = unit.formation.as_deref().map(|name| formations.first_spelling(name));
    }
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
        marks: Default::default(),
        name: Some(unit.name.as_str().into()),
        side: unit.side.as_deref().map(Into::into),
        formation: unit.formation.as_deref().map(Into::into).into_iter().collect(),
        commands: false,
        is_command_figure: false,
        kind: unit.kind.clone(),
        fields,
    }
}
