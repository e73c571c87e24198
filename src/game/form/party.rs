//! Who takes part in a test in a game.

use std::collections::HashMap;

use crate::game::board::{UnitId, UnitOrSide};
use crate::rules::expr::Slot;

/// Who one of a test's entrants is, and which other units its form is filled in from.
#[derive(Clone, Debug, PartialEq)]
pub struct Party {
    pub who: UnitOrSide,
    pub enemy: Option<UnitId>,
    /// The friend who fills an input, by that input's slot.
    pub(super) friends: HashMap<Slot, UnitId>,
}

impl Party {
    pub fn new(who: UnitOrSide, enemy: Option<UnitId>) -> Party {
        Party { who, enemy, friends: HashMap::new() }
    }

    /// The friend who fills the input in this slot.
    pub fn friend(&self, slot: Slot) -> Option<UnitId> {
        self.friends.get(&slot).copied()
    }
}
