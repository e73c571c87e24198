//! What a set-up holds, for telling the player.

use crate::game::board::{Board, Posting, UnitId};
use crate::game::moves::restarted;
use crate::rules::expr::Type;
use crate::rules::wording::{counted, isolated};
use crate::rules::{Lasts, Owner, Rules, Values, Var};

/// A set-up in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Contents {
    /// A line for each side: "French: 12 units, 3 formations, 2 in reserve".
    pub forces: Vec<String>,
    pub worn_units: Vec<WornUnit>,
}

/// A unit that does not start fresh.
#[derive(Clone, Debug, PartialEq)]
pub struct WornUnit {
    pub unit: UnitId,
    /// Its losses, states and markers: "Casualties 2", "In square".
    pub differences: Vec<String>,
}

impl Contents {
    pub fn of(board: &Board, rules: &Rules) -> Contents {
        let forces = board.sides().iter().map(|&side| {
            let troops = board.troops_of(side);
            let mut parts = vec![counted(troops.len(), rules.unit_noun())];
            let units = board.units_of(side);
            let commanders = units.iter().filter(|unit| board.command_of(**unit).is_some()).count();
            for (count, noun) in [(board.formations_of(side).len(), "formation"), (commanders, "commander")] {
                parts.extend((count > 0).then(|| counted(count, noun)));
            }
            let reserves = units.iter().filter(|unit| board.posting(**unit) == Posting::InReserve).count();
            parts.extend((reserves > 0).then(|| format!("{reserves} in reserve")));
            format!("{}: {}", isolated(board.name(side)), parts.join(", "))
        });
        let worn_units =
            board.units().iter().map(|&unit| WornUnit { unit, differences: differences(board, rules, unit) });
        Contents {
            forces: forces.collect(),
            worn_units: worn_units.filter(|worn| !worn.differences.is_empty()).collect(),
        }
    }
}

/// A unit's fields as they would be at the start of a battle.
pub(super) fn fresh_fields(board: &Board, rules: &Rules, unit: UnitId) -> Values {
    let changes_in_play = |field: &Var| field.owner == Owner::Unit && field.lasts != Lasts::Campaign;
    restarted(rules, board.unit_type(rules, unit), &board.fields(rules, unit), changes_in_play)
}

fn differences(board: &Board, rules: &Rules, unit: UnitId) -> Vec<String> {
    let (fields, fresh) = (board.fields(rules, unit), fresh_fields(board, rules, unit));
    let changed = rules.fields.iter().filter(|field| fields.get(field) != fresh.get(field));
    let in_words = |field: &Var| match (&field.kind, fields.get(field)) {
        (Type::Flag, 1) => isolated(field.label()),
        (_, value) => field.labelled(value),
    };
    let marks = board.marks(unit);
    let tallies = marks.tallies.iter().filter(|tally| tally.count != 0);
    let mut differences: Vec<String> = changed.map(in_words).collect();
    differences.extend(tallies.map(|tally| format!("{}: {}", isolated(&tally.name), tally.count)));
    differences.extend(marks.markers.iter().map(|marker| isolated(marker)));
    differences.extend((marks.posting == Posting::OutOfPlay).then(|| marks.posting.label().into()));
    differences
}
