//! Where an expression finds its values.

use std::ops::{BitOr, BitOrAssign, Sub};

/// The place of one value. The engine's own come first. A pack's fields follow, at the same slots in every action,
/// and then the action's inputs and throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(pub usize);

impl Slot {
    pub const SCORE: Slot = Slot(0);
    pub const TARGET: Slot = Slot(1);
    pub const POOL: Slot = Slot(2);
    pub const MARGIN: Slot = Slot(3);
    pub const BAND: Slot = Slot(4);
    pub const FACE: Slot = Slot(5);

    /// What an expression calls each of the engine's own slots, in order.
    pub const ENGINE_NAMES: [&str; 6] = ["score", "target", "pool", "margin", "band", "face"];
    /// How many slots there can be.
    pub const LIMIT: usize = u128::BITS as usize;
}

/// A set of slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slots(u128);

impl Slots {
    pub const NONE: Slots = Slots(0);
    pub const ALL: Slots = Slots(u128::MAX);

    pub fn is_empty(self) -> bool {
        self == Slots::NONE
    }

    pub fn contains(self, slot: Slot) -> bool {
        self.0 >> slot.0 & 1 == 1
    }

    pub fn overlaps(self, other: Slots) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_within(self, other: Slots) -> bool {
        (self - other).is_empty()
    }
}

impl From<Slot> for Slots {
    fn from(slot: Slot) -> Slots {
        Slots(1 << slot.0)
    }
}

impl<T: Into<Slots>> BitOr<T> for Slots {
    type Output = Slots;

    fn bitor(self, other: T) -> Slots {
        Slots(self.0 | other.into().0)
    }
}

impl<T: Into<Slots>> BitOrAssign<T> for Slots {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Slots>> Sub<T> for Slots {
    type Output = Slots;

    fn sub(self, other: T) -> Slots {
        Slots(self.0 & !other.into().0)
    }
}

impl<T: Into<Slots>> FromIterator<T> for Slots {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Slots {
        parts.into_iter().fold(Slots::NONE, BitOr::bitor)
    }
}
