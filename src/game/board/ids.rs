//! The ids of sides and units. Each stays the same for the whole game, and is the same on every phone.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use super::event_id::RowKey;
use crate::data::{Data, Write};

macro_rules! row_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        ///
        /// It prints and parses, so it can be the value of an option in a list. The order of ids means nothing.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(super) RowKey);

        impl $name {
            /// The id of the first log's row with this number, unless that is 0. Only a board can tell whether
            /// it is in a game.
            pub const fn from_number(number: u32) -> Option<$name> {
                if number == 0 { None } else { Some($name(RowKey::numbered(number))) }
            }
        }

        impl From<$name> for RowKey {
            fn from(id: $name) -> RowKey {
                id.0
            }
        }

        impl From<$name> for Data {
            fn from(id: $name) -> Data {
                id.0.write()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<$name, ParseIntError> {
                text.parse().map($name)
            }
        }
    };
}

row_id! {
    /// One of a game's units.
    UnitId
}

row_id! {
    /// One of a game's sides.
    SideId
}

impl SideId {
    /// The id that is stored as this value.
    pub(super) fn read(stored: &Data) -> Option<SideId> {
        RowKey::from_stored(stored).filter(|key| *key != RowKey::GAME).map(SideId)
    }
}

/// Whoever can take a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UnitOrSide {
    Unit(UnitId),
    Side(SideId),
}

impl UnitOrSide {
    /// The unit, unless it is a side.
    pub fn unit(self) -> Option<UnitId> {
        match self {
            UnitOrSide::Unit(unit) => Some(unit),
            UnitOrSide::Side(_) => None,
        }
    }
}

impl fmt::Display for UnitOrSide {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        RowKey::from(*self).fmt(f)
    }
}

/// Whose row of values it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RowId {
    Game,
    Side(SideId),
    Unit(UnitId),
}

impl RowId {
    /// The unit or the side, unless it is the game.
    pub fn unit_or_side(self) -> Option<UnitOrSide> {
        match self {
            RowId::Game => None,
            RowId::Side(side) => Some(side.into()),
            RowId::Unit(unit) => Some(unit.into()),
        }
    }
}

impl From<UnitId> for UnitOrSide {
    fn from(unit: UnitId) -> UnitOrSide {
        UnitOrSide::Unit(unit)
    }
}

impl From<SideId> for UnitOrSide {
    fn from(side: SideId) -> UnitOrSide {
        UnitOrSide::Side(side)
    }
}

impl From<UnitId> for RowId {
    fn from(unit: UnitId) -> RowId {
        RowId::Unit(unit)
    }
}

impl From<SideId> for RowId {
    fn from(side: SideId) -> RowId {
        RowId::Side(side)
    }
}

impl From<UnitOrSide> for RowId {
    fn from(who: UnitOrSide) -> RowId {
        match who {
            UnitOrSide::Unit(unit) => unit.into(),
            UnitOrSide::Side(side) => side.into(),
        }
    }
}

impl From<RowId> for RowKey {
    fn from(row: RowId) -> RowKey {
        match row {
            RowId::Game => RowKey::GAME,
            RowId::Side(side) => side.into(),
            RowId::Unit(unit) => unit.into(),
        }
    }
}

impl From<UnitOrSide> for RowKey {
    fn from(who: UnitOrSide) -> RowKey {
        RowId::from(who).into()
    }
}
