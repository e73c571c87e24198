//! Adding, ordering and removing sides and units.

use crate::data::{Data, Text};
use crate::game::board::rows::count;
use crate::game::fresh_unit;
use crate::game::moves::pending::PendingMove;
use crate::rules::{Owner, wording};

pub const MAX_SIDES: usize = 8;
pub const MAX_UNITS: usize = 1000;

/// What sides are called until the players name them.
const SIDE_NAMES: [&str; MAX_SIDES] =
    ["Red", "Blue", "Green", "Yellow", "Black", "White", "Orange", "Purple"];

/// A unit to be added. Every part may be left empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewUnit {
    /// Without one, it is named after its type and numbered.
    pub name: Text,
    /// The name of its side, which is made if need be.
    pub side: Text,
    pub group: Text,
    /// The id of its type.
    pub kind: Text,
    /// A table of field values by id.
    pub fields: Data,
}

impl PendingMove<'_> {
    /// Adds a side with this name, or with the first spare one.
    pub fn add_side(&mut self, name: &str) -> Result<usize, String> {
        if self.board.sides().len() >= MAX_SIDES {
            return Err(format!("A game can have {MAX_SIDES} sides at most."));
        }
        let spare = SIDE_NAMES.into_iter().find(|name| self.side_named(name).is_none()).unwrap_or("Side");
        let row = self.board.next_row();
        self.board.set(row, "name", if name.is_empty() { spare } else { name }.into());
        self.board.arrange();
        Ok(row)
    }

    fn side_named(&self, name: &str) -> Option<usize> {
        self.board.sides().iter().copied().find(|side| self.board.name(*side).eq_ignore_ascii_case(name))
    }

    /// The side of this name. A new name goes to a side that is still unnamed and unused, if there is one.
    fn side_for(&mut self, name: &str, wanted: &[usize]) -> Result<usize, String> {
        let board = &self.board;
        let is_spare = |side: &usize| {
            SIDE_NAMES.contains(&board.name(*side))
                && board.units_of(*side).is_empty()
                && !wanted.contains(side)
        };
        match (self.side_named(name), board.sides().iter().copied().find(is_spare)) {
            (Some(side), _) => Ok(side),
            (None, Some(side)) => {
                self.board.set(side, "name", name.into());
                Ok(side)
            }
            (None, None) => self.add_side(name),
        }
    }

    /// Adds units, to `side` unless they name their own.
    pub fn recruit(&mut self, side: usize, recruits: &[NewUnit]) -> Result<String, String> {
        let rules = self.rules;
        if self.board.units().len() + recruits.len() > MAX_UNITS {
            return Err(format!("A game can have {MAX_UNITS} units at most."));
        }
        if !self.board.sides().contains(&side) {
            return Err("That side is no longer in the game.".into());
        }
        let known = |recruit: &NewUnit| {
            if recruit.side.is_empty() { Some(side) } else { self.side_named(&recruit.side) }
        };
        let wanted: Vec<usize> = recruits.iter().filter_map(known).collect();
        let mut added = Vec::new();
        for recruit in recruits {
            let side = if recruit.side.is_empty() { side } else { self.side_for(&recruit.side, &wanted)? };
            let kind = rules.types.iter().find(|kind| kind.def.id == recruit.kind);
            let values = fresh_unit(rules, kind, &recruit.fields)?;
            let name = match (recruit.name.trim(), kind) {
                ("", Some(kind)) => self.numbered(side, &kind.def.label),
                ("", None) => self.numbered(side, &wording::capital(rules.unit_noun())),
                (name, _) => name.into(),
            };
            let row = self.board.next_row();
            self.board.set(row, "name", (*name).into());
            self.board.set(row, "side", count(side));
            self.board.set(row, "place", count(row));
            self.board.set(row, "type", kind.map_or(Data::Null, |kind| (&kind.def.id).into()));
            self.set_group(row, &recruit.group);
            for var in &rules.fields {
                // A unit's own values are all stored, so that a change of default can't change the unit.
                if var.owner == Owner::Unit {
                    self.board.set(row, &var.def.path, var.data(values.get(var)));
                } else if !recruit.fields.get(var.id()).is_null() {
                    self.board.put(row, var, values.get(var));
                }
            }
            added.push(row);
        }
        self.board.arrange();
        self.begin_phase(&added);
        let name = |row: &usize| self.board.name(*row);
        match &added[..] {
            [] => Err("There is nothing to add.".into()),
            [only] => Ok(format!("Add {}", name(only))),
            [first, .., last] => Ok(format!("Add {}: {} to {}", added.len(), name(first), name(last))),
        }
    }

    /// `stem` with the number after the highest that the side has.
    fn numbered(&self, side: usize, stem: &str) -> String {
        let board = &self.board;
        let rows = (0..board.next_row()).filter(|row| board.side_of(*row) == side && board.exists(*row));
        let numbers =
            rows.filter_map(|row| board.name(row).strip_prefix(stem)?.strip_prefix(' ')?.parse::<i32>().ok());
        format!("{stem} {}", numbers.max().unwrap_or(0).saturating_add(1))
    }

    pub fn set_group(&mut self, unit: usize, group: &str) {
        let group = group.trim();
        self.board.set(unit, "group", if group.is_empty() { Data::Null } else { group.into() });
    }

    /// Moves a unit one place. From the edge of its group it takes the group along, and it passes another
    /// group whole.
    pub fn shift(&mut self, unit: usize, up: bool) -> Result<(), String> {
        let board = &self.board;
        let mut order = board.units_of(board.side_of(unit));
        if up {
            order.reverse();
        }
        let at = order.iter().position(|row| *row == unit).filter(|at| at + 1 < order.len());
        let at = at.ok_or("It can go no further.")?;
        let block = |row: usize| match board.group(row) {
            _ if board.together(unit, order[at + 1]) => 1,
            "" => 1,
            _ => order.iter().filter(|other| board.together(row, **other)).count(),
        };
        let (own, passed) = (block(unit), block(order[at + 1]));
        order[at + 1 - own..=at + passed].rotate_left(own);
        if up {
            order.reverse();
        }
        // The same places are dealt out again, so only the rows that move are changed.
        let mut places = Vec::<usize>::new();
        for place in order.iter().map(|row| board.row(*row).number("place")) {
            places.insert(places.partition_point(|known| *known < place), place);
        }
        for (row, place) in order.into_iter().zip(places) {
            self.board.set(row, "place", count(place));
        }
        Ok(())
    }

    /// Removes a unit, or a side with its units.
    pub fn remove(&mut self, row: usize) -> Result<(), String> {
        if row == crate::game::GAME || self.board.sides() == [row] {
            return Err("A game needs at least one side.".into());
        }
        for row in self.board.units_of(row).into_iter().chain([row]) {
            self.board.set(row, "removed", true.into());
        }
        Ok(())
    }
}
