//! The state of a game: a row for the game itself, and one for each side and unit.

use std::rc::Rc;

use crate::data::{Data, Text};

/// The number of the game's own row.
pub const GAME: usize = 0;

/// Values by key, kept in the order of their keys. `docs/saves.md` lists the keys.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row(Vec<(Text, Data)>);

impl Row {
    fn place(&self, key: &str) -> usize {
        self.0.partition_point(|(known, _)| **known < *key)
    }

    /// The value under `key`, or [`Data::Null`].
    pub fn get(&self, key: &str) -> &Data {
        self.0.get(self.place(key)).filter(|(known, _)| **known == *key).map_or(&Data::Null, |entry| &entry.1)
    }

    pub fn text(&self, key: &str) -> &str {
        self.get(key).text()
    }

    /// The number under `key`, or 0.
    pub fn number(&self, key: &str) -> usize {
        self.get(key).number().map_or(0, |number| number.clamp(0, 1_000_000) as usize)
    }

    pub fn has(&self, key: &str) -> bool {
        !self.get(key).is_null()
    }

    /// The entries whose keys begin with `prefix`.
    pub fn under(&self, prefix: &str) -> &[(Text, Data)] {
        let rest = &self.0[self.place(prefix)..];
        &rest[..rest.partition_point(|(key, _)| key.starts_with(prefix))]
    }

    /// The entries that `other` lacks or has otherwise, as a table, or null if there are none.
    pub(in crate::game) fn beyond(&self, other: &Row) -> Data {
        let entries: Vec<_> = self.0.iter().filter(|(key, value)| other.get(key) != value).cloned().collect();
        if entries.is_empty() { Data::Null } else { Data::Table(entries) }
    }

    fn set(&mut self, key: &str, value: Data) {
        let place = self.place(key);
        if self.has(key) {
            self.0.remove(place);
        }
        if !value.is_null() {
            self.0.insert(place, (key.into(), value));
        }
    }
}

/// Every row, by number. A copy is cheap, and shares each row until that row changes.
#[derive(Clone, Debug, Default)]
pub struct Board {
    rows: Vec<Rc<Row>>,
    blank: Rc<Row>,
    sides: Vec<usize>,
    units: Vec<usize>,
    /// Whether `sides` and `units` are out of date.
    disordered: bool,
}

/// An empty row is the same as none.
impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        (0..self.next_row().max(other.next_row())).all(|row| self.row(row) == other.row(row))
    }
}

impl Board {
    /// The row with this number, which is empty if there is none.
    pub fn row(&self, row: usize) -> &Rc<Row> {
        self.rows.get(row).unwrap_or(&self.blank)
    }

    pub fn name(&self, row: usize) -> &str {
        self.row(row).text("name")
    }

    /// Its name, with its side's if a unit of another side has the same.
    pub fn full_name(&self, row: usize) -> String {
        let (name, side) = (self.name(row), self.side_of(row));
        let is_namesake = |other: &usize| self.name(*other) == name && self.side_of(*other) != side;
        if self.is_unit(row) && self.units.iter().any(is_namesake) {
            format!("{name} ({})", self.name(side))
        } else {
            name.into()
        }
    }

    pub fn group(&self, unit: usize) -> &str {
        self.row(unit).text("group")
    }

    pub fn sides(&self) -> &[usize] {
        &self.sides
    }

    /// Every unit, in the roster's order, in which a group's units stand together.
    pub fn units(&self) -> &[usize] {
        &self.units
    }

    pub fn units_of(&self, side: usize) -> Vec<usize> {
        self.units.iter().copied().filter(|unit| self.side_of(*unit) == side).collect()
    }

    pub fn is_unit(&self, row: usize) -> bool {
        self.row(row).has("side")
    }

    /// Whether the row is there, and has not been removed.
    pub fn exists(&self, row: usize) -> bool {
        self.row(row).has("name") && !self.row(row).has("removed")
    }

    /// A unit's side. Any other row is its own.
    pub fn side_of(&self, row: usize) -> usize {
        if self.is_unit(row) { self.row(row).number("side") } else { row }
    }

    /// The first number that no row has had.
    pub(in crate::game) fn next_row(&self) -> usize {
        self.rows.len()
    }

    /// Sets a value, or removes it if it is null. Call [`Board::arrange`] after the last of a run.
    pub(in crate::game) fn set(&mut self, row: usize, key: &str, value: Data) {
        if *self.row(row).get(key) == value {
            return;
        }
        while self.rows.len() <= row {
            self.rows.push(self.blank.clone());
        }
        Rc::make_mut(&mut self.rows[row]).set(key, value);
        self.disordered |= matches!(key, "name" | "side" | "group" | "place" | "removed");
    }

    /// Removes a row's entries whose keys begin with `prefix`.
    pub(in crate::game) fn clear(&mut self, row: usize, prefix: &str) {
        for (key, _) in self.row(row).clone().under(prefix) {
            self.set(row, key, Data::Null);
        }
    }

    /// Brings the lists of sides and units up to date.
    pub(in crate::game) fn arrange(&mut self) {
        if !std::mem::take(&mut self.disordered) {
            return;
        }
        let (mut sides, mut placed) = (Vec::new(), Vec::<usize>::new());
        for row in (1..self.rows.len()).filter(|row| self.exists(*row)) {
            if self.is_unit(row) {
                let place = self.row(row).number("place");
                placed.insert(placed.partition_point(|unit| self.row(*unit).number("place") <= place), row);
            } else {
                sides.push(row);
            }
        }
        let mut units = Vec::<usize>::new();
        for unit in placed {
            let grouped = !self.group(unit).is_empty();
            let last = grouped.then(|| units.iter().rposition(|other| self.together(unit, *other))).flatten();
            units.insert(last.map_or(units.len(), |last| last + 1), unit);
        }
        (self.sides, self.units) = (sides, units);
    }

    /// Whether two units are of one side, and in the same group or both in none.
    pub fn together(&self, unit: usize, other: usize) -> bool {
        self.side_of(unit) == self.side_of(other) && self.group(unit) == self.group(other)
    }
}

/// A row's number, or a count, as it is stored.
pub(in crate::game) fn count(number: usize) -> Data {
    Data::Number(number as i64)
}
