//! The board as its rows, and the order of its sides and units.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::event_id::{EventId, LogId, RowKey};
use super::ids::{RowId, SideId, UnitId, UnitOrSide};
use super::keys;
use super::names::RightToLeftNames;
use super::row::{Row, stored_count};
use crate::data::{Data, PutInOrder};

/// How a game stands. A copy is cheap, and shares each row until that row changes.
///
/// A game's board has at least one side. A side or a unit that is not on it reads as having no name and no
/// values of its own.
#[derive(Clone, Debug)]
pub struct Board {
    /// Every row that there has been, with those that are removed or undone.
    rows: BTreeMap<RowKey, Rc<Row>>,
    blank: Rc<Row>,
    sides: Vec<SideId>,
    units: Vec<UnitId>,
    /// Whether `sides` and `units` are out of date.
    needs_arranging: bool,
    /// The event whose id a new row takes.
    maker: EventId,
    pub(super) right_to_left_names: RightToLeftNames,
}

/// An empty row is the same as none.
impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.keys_changed_since(other).chain(other.keys_changed_since(self)).next().is_none()
    }
}

impl Board {
    /// The board before a game is set up.
    pub(in crate::game) fn empty() -> Board {
        Board {
            rows: BTreeMap::new(),
            blank: Rc::default(),
            sides: Vec::new(),
            units: Vec::new(),
            needs_arranging: false,
            maker: EventId::FIRST,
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
        let row = self.row(id);
        kind_of(id.into(), row) == id && self.is_in_game(row)
    }

    /// A merge can leave a unit on a side that another phone has removed. It goes with its side.
    fn is_in_game(&self, row: &Row) -> bool {
        let is_kept = |row: &Row| row.has(keys::NAME) && !row.has(keys::REMOVED);
        is_kept(row) && SideId::read(row.get(keys::SIDE)).is_none_or(|side| is_kept(self.row(side)))
    }

    /// The unit or the side that is stored under this key, if it is in the game.
    pub fn unit_or_side(&self, key: RowKey) -> Option<UnitOrSide> {
        self.id_of(key).unit_or_side().filter(|who| self.exists(*who))
    }

    /// Whether its own values are the same on both boards. That takes no time for a row that they still share.
    pub fn is_unchanged(&self, row: impl Into<RowId>, other: &Board) -> bool {
        let id = row.into();
        let (ours, theirs) = (self.row(id), other.row(id));
        Rc::ptr_eq(ours, theirs) || ours == theirs
    }

    pub(super) fn row(&self, row: impl Into<RowId>) -> &Rc<Row> {
        self.row_at(row.into().into())
    }

    pub(super) fn row_at(&self, key: RowKey) -> &Rc<Row> {
        self.rows.get(&key).unwrap_or(&self.blank)
    }

    pub(super) fn id_of(&self, key: RowKey) -> RowId {
        kind_of(key, self.row_at(key))
    }

    /// Every row by its place, with those that are removed or undone.
    pub(super) fn all_rows(&self) -> impl Iterator<Item = RowId> {
        self.by_place(self.rows.keys().copied())
    }

    /// The game's row if it is among these, and then the others by their places.
    pub(super) fn by_place(&self, keys: impl Iterator<Item = RowKey>) -> impl Iterator<Item = RowId> {
        let mut rows: Vec<RowId> = keys.map(|key| self.id_of(key)).collect();
        rows.put_in_order_by_key(|row| self.row(*row).count(keys::PLACE));
        rows.into_iter()
    }

    /// Every row that is in the game, even while the board needs arranging.
    pub(super) fn existing(&self) -> impl Iterator<Item = RowId> {
        self.rows.iter().filter(|(_, row)| self.is_in_game(row)).map(|(key, row)| kind_of(*key, row))
    }

    pub(super) fn has_had(&self, key: RowKey) -> bool {
        self.rows.contains_key(&key)
    }

    /// The keys of its rows that are otherwise on an earlier board, rising.
    pub(super) fn keys_changed_since(&self, earlier: &Board) -> impl Iterator<Item = RowKey> {
        self.rows.iter().filter(|(key, row)| *row != earlier.row_at(**key)).map(|(key, _)| *key)
    }

    /// Has the rows that are added from here on take their ids from this event.
    pub(in crate::game) fn begin_event(&mut self, event: EventId) {
        self.maker = if event.log == LogId::FIRST { EventId::FIRST } else { event };
    }

    /// The keys for the next rows to be added, in order.
    pub(super) fn unused_keys(&self) -> impl Iterator<Item = RowKey> {
        let key = |position| RowKey { made_by: self.maker, position };
        let last_used =
            self.rows.range(key(0)..=key(u32::MAX)).next_back().map_or(0, |(key, _)| key.position);
        (1..=u32::MAX).map(move |step| key(last_used.saturating_add(step)))
    }

    /// The key for a row that is about to be added.
    pub(super) fn unused_key(&self) -> RowKey {
        self.unused_keys().next().expect("a range from 1 is not empty")
    }

    /// A place after that of every side and unit.
    pub(super) fn last_place(&self) -> Data {
        let taken = self.rows.values().filter_map(|row| row.count(keys::PLACE));
        stored_count(taken.max().map_or(1, |last| last + 1))
    }

    /// The same board, with no trace of the sides and units that have been removed.
    pub(in crate::game) fn without_removed(&self) -> Board {
        let mut board = self.clone();
        board.rows.retain(|key, row| *key == RowKey::GAME || self.is_in_game(row));
        board.arrange();
        board
    }

    /// Sets a value, or removes it if it is null.
    pub(super) fn set(&mut self, row: impl Into<RowId>, key: &str, value: Data) {
        self.set_at(row.into().into(), key, value);
    }

    pub(super) fn set_at(&mut self, row: RowKey, key: &str, value: Data) {
        if *self.row_at(row).get(key) == value {
            return;
        }
        if [keys::NAME, keys::GROUP].contains(&key) {
            for name in value.items().iter().chain([&value]) {
                self.right_to_left_names.note(name.text());
            }
        }
        if let Some(name) = Board::mark_listed_by(key) {
            self.right_to_left_names.note(name);
        }
        Rc::make_mut(self.rows.entry(row).or_default()).set(key, value);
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
        sides.put_in_order_by_key(|side| self.row(*side).count(keys::PLACE));
        self.sides = sides;
        self.units = self.in_roster_order(units);
    }
}

/// Whose row it is. Only a unit's names a side.
fn kind_of(key: RowKey, row: &Row) -> RowId {
    match key {
        RowKey::GAME => RowId::Game,
        _ if row.has(keys::SIDE) => RowId::Unit(UnitId(key)),
        _ => RowId::Side(SideId(key)),
    }
}
