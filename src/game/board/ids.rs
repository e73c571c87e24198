//! The ids of sides and units. Each is the number of a row, and stays the same for the whole game.

use std::fmt;
use std::num::{NonZeroUsize, ParseIntError};
use std::str::FromStr;

use crate::data::Data;

macro_rules! row_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        ///
        /// It prints and parses as its number, so it can be the value of an option in a list.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(super) NonZeroUsize);

        impl $name {
            /// The id with this number, unless that is 0. Only a board can tell whether it is in a game.
            pub const fn from_number(number: usize) -> Option<$name> {
                match NonZeroUsize::new(number) {
                    Some(number) => Some($name(number)),
                    None => None,
                }
            }

            /// The number that it is stored as. No other side or unit of its game has the same.
            pub const fn number(self) -> usize {
                self.0.get()
            }
        }

        impl From<$name> for Data {
            fn from(id: $name) -> Data {
                Data::Number(id.number() as i64)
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
        SideId::from_number(stored.number()?.try_into().ok()?)
    }
}

/// Whoever can take a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UnitOrSide {
    Unit(UnitId),
    Side(SideId),
}

impl UnitOrSide {
    /// The number that it is stored as. [`Board::unit_or_side`](super::Board::unit_or_side) reads it back.
    pub fn number(self) -> usize {
        RowId::from(self).number()
    }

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
        self.number().fmt(f)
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
    /// The game's own row comes first.
    pub(super) fn number(self) -> usize {
        match self {
            RowId::Game => 0,
            RowId::Side(side) => side.number(),
            RowId::Unit(unit) => unit.number(),
        }
    }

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
