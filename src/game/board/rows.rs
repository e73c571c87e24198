//! The board as a list of rows, and the order of its sides and units.

use std::num::NonZeroUsize;
use std::rc::Rc;

use super::ids::{RowId, SideId, UnitId, UnitOrSide};
use super::keys;
use super::names::RightToLeftNames;
use super::row::{Row, stored_count};
use crate::data::Data;

/// How a game stands. A copy is cheap, and shares each row until that row changes.
///
/// A game's board has at least one side. A side or a unit that is not on it reads as having no name and no
/// values of its own.
#[derive(Clone, Debug)]
pub struct Board {
    rows: Vec<Rc<Row>>,
    blank: Rc<Row>,
    sides: Vec<SideId>,
    units: Vec<UnitId>,
    /// Whether `sides` and `units` are out of date.
    needs_arranging: bool,
    pub(super) right_to_left_names: RightToLeftNames,
}

/// An empty row is the same as none.
impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        (0..self.row_count().max(other.row_count())).all(|number| self.row_at(number) == other.row_at(number))
    }
}

impl Board {
    /// The board before a game is set up.
    pub(in crate::game) fn empty() -> Board {
        Board {
            rows: Vec::new(),
            blank: Rc::default(),
            sides: Vec::new(),
            units: Vec::new(),
            needs_arranging: false,
            right_to_left_names: RightToLeftNames::default(),
        }
    }

    /// Every side, in the order in which they were added.
    pub fn sides(&self) -> &[SideId] {
        &self.sides
    }

    /// Every unit, in the roster's order, in which a group's units stand together.
    pub fn units(&self) -> &[UnitId] {
        &self.units
    }

    /// The game's own row, then the sides' and then the units'.
    pub(in crate::game) fn row_ids(&self) -> Vec<RowId> {
        let sides = self.sides.iter().copied().map(RowId::Side);
        let units = self.units.iter().copied().map(RowId::Unit);
        [RowId::Game].into_iter().chain(sides).chain(units).collect()
    }

    /// Whether it is in the game, and has not been removed.
    pub fn exists(&self, row: impl Into<RowId>) -> bool {
        let id = row.into();
        self.id_at(id.number()) == id && self.row(id).has(keys::NAME) && !self.row(id).has(keys::REMOVED)
    }

    /// The unit or the side that is stored as this number, if it is in the game.
    pub fn unit_or_side(&self, number: usize) -> Option<UnitOrSide> {
        self.id_at(number).unit_or_side().filter(|who| self.exists(*who))
    }

    /// Whether its own values are the same on both boards. That takes no time for a row that they still share.
    pub fn is_unchanged(&self, row: impl Into<RowId>, other: &Board) -> bool {
        let id = row.into();
        let (ours, theirs) = (self.row(id), other.row(id));
        Rc::ptr_eq(ours, theirs) || ours == theirs
    }

    pub(super) fn row(&self, row: impl Into<RowId>) -> &Rc<Row> {
        self.row_at(row.into().number())
    }

    pub(super) fn row_at(&self, number: usize) -> &Rc<Row> {
        self.rows.get(number).unwrap_or(&self.blank)
    }

    pub(super) fn id_at(&self, number: usize) -> RowId {
        match NonZeroUsize::new(number) {
            None => RowId::Game,
            Some(id) if self.row_at(number).has(keys::SIDE) => RowId::Unit(UnitId(id)),
            Some(id) => RowId::Side(SideId(id)),
        }
    }

    /// How many rows there are, with those that are removed or undone.
    pub(super) fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// The first number that no side or unit has had.
    pub(super) fn unused_number(&self) -> NonZeroUsize {
        NonZeroUsize::new(self.row_count()).unwrap_or(NonZeroUsize::MIN)
    }

    /// The id for a side that is about to be added.
    pub(super) fn unused_side_id(&self) -> SideId {
        SideId(self.unused_number())
    }

    /// The id for a unit that is about to be added.
    pub(super) fn unused_unit_id(&self) -> UnitId {
        UnitId(self.unused_number())
    }

    /// A place after that of every side and unit.
    pub(super) fn last_place(&self) -> Data {
        stored_count(self.unused_number().get())
    }

    /// The same board, with no trace of the sides and units that have been removed.
    pub(in crate::game) fn without_removed(&self) -> Board {
        let mut board = self.clone();
        for (number, row) in board.rows.iter_mut().enumerate().skip(1) {
            if !self.exists(self.id_at(number)) {
                *row = self.blank.clone();
            }
        }
        board.arrange();
        board
    }

    /// Every row that is in the game, oldest first, even while the board needs arranging.
    pub(super) fn existing(&self) -> impl Iterator<Item = RowId> {
        (0..self.row_count()).map(|number| self.id_at(number)).filter(|id| self.exists(*id))
    }

    /// Sets a value, or removes it if it is null.
    pub(super) fn set(&mut self, row: impl Into<RowId>, key: &str, value: Data) {
        let number = row.into().number();
        if *self.row_at(number).get(key) == value {
            return;
        }
        if self.rows.len() <= number {
            self.rows.resize(number + 1, self.blank.clone());
        }
        if [keys::NAME, keys::GROUP].contains(&key) {
            for name in value.items().iter().chain([&value]) {
                self.right_to_left_names.note(name.text());
            }
        }
        Rc::make_mut(&mut self.rows[number]).set(key, value);
        self.needs_arranging |= keys::ORDERING.contains(&key);
    }

    /// Removes a row's entries whose keys begin with `prefix`.
    pub(super) fn clear(&mut self, row: impl Into<RowId>, prefix: &str) {
        let id = row.into();
        let keys: Vec<String> =
            self.row(id).under(prefix).map(|(rest, _)| format!("{prefix}{rest}")).collect();
        for key in keys {
            self.set(id, &key, Data::Null);
        }
    }

    /// Brings [`Board::sides`] and [`Board::units`] up to date, after any have been added, moved or removed.
    pub(in crate::game) fn arrange(&mut self) {
        if !std::mem::take(&mut self.needs_arranging) {
            return;
        }
        let mut sides = Vec::new();
        let mut units = Vec::new();
        for id in self.existing() {
            match id {
                RowId::Game => {}
                RowId::Side(side) => sides.push(side),
                RowId::Unit(unit) => units.push(unit),
            }
        }
        self.sides = sides;
        self.units = self.in_roster_order(units);
    }
}
