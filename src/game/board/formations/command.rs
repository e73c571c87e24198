//! Commanders. A commander stands directly in the formation that he commands.

use super::formation::Formation;
use crate::data::Data;
use crate::game::board::ids::{SideId, UnitId, UnitOrSide};
use crate::game::board::keys;
use crate::game::board::rows::Board;

impl Board {
    /// The unit that commands it. If several are stored as doing so, the first in the roster does.
    pub fn commander(&self, formation: &Formation) -> Option<UnitId> {
        self.units().iter().copied().find(|unit| self.claims(*unit, formation))
    }

    /// The formation, or the whole side, that a unit commands.
    pub fn command_of(&self, unit: UnitId) -> Option<Formation> {
        let place = self.is_marked_commander(unit).then(|| self.place_of(unit))?;
        (self.commander(&place) == Some(unit)).then_some(place)
    }

    /// The commanders over a unit or a side, from the nearest up to the side's own.
    pub fn chain_of_command(&self, who: impl Into<UnitOrSide>) -> Vec<UnitId> {
        let who = who.into();
        let place =
            who.unit().map_or_else(|| Formation::whole(self.side_of(who)), |unit| self.place_of(unit));
        let commanders = place.and_above().filter_map(|formation| self.commander(&formation));
        commanders.filter(|commander| who != (*commander).into()).collect()
    }

    /// Whether it is only a commander's name: it has no values, takes no tests, and no rule counts it.
    pub fn is_command_figure(&self, who: impl Into<UnitOrSide>) -> bool {
        self.row(who.into()).has(keys::FIGURE)
    }

    /// Every unit that the rules know of, which is all but the command figures.
    pub fn troops(&self) -> Vec<UnitId> {
        self.units().iter().copied().filter(|unit| !self.is_command_figure(*unit)).collect()
    }

    /// A side's [`Board::troops`].
    pub fn troops_of(&self, side: SideId) -> Vec<UnitId> {
        let mut units = self.units_of(side);
        units.retain(|unit| !self.is_command_figure(*unit));
        units
    }

    pub(super) fn is_marked_commander(&self, unit: UnitId) -> bool {
        self.row(unit).has(keys::COMMANDS)
    }

    fn claims(&self, unit: UnitId, formation: &Formation) -> bool {
        self.is_marked_commander(unit) && self.place_of(unit) == *formation
    }

    /// Gives a unit the command of the formation that it is directly in, in place of any other.
    pub(in crate::game) fn give_command(&mut self, unit: UnitId) {
        self.arrange();
        self.leave_without_commander(&self.place_of(unit));
        self.set(unit, keys::COMMANDS, true.into());
    }

    pub(in crate::game) fn leave_without_commander(&mut self, formation: &Formation) {
        for unit in self.units_in(formation) {
            if self.claims(unit, formation) {
                self.relieve_of_command(unit);
            }
        }
    }

    pub(in crate::game) fn relieve_of_command(&mut self, unit: UnitId) {
        self.set(unit, keys::COMMANDS, Data::Null);
    }

    pub(in crate::game) fn make_command_figure(&mut self, unit: UnitId) {
        self.set(unit, keys::FIGURE, true.into());
    }
}
