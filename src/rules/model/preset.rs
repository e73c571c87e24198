//! Named sets of values.

use super::values::Values;
use crate::data::Named;
use crate::rules::expr::Slot;
use crate::rules::pack;

/// A ready-made unit, or a case to compare.
pub struct Preset {
    pub def: Named<pack::UnitType>,
    pub values: Vec<(Slot, i32)>,
}

impl Preset {
    /// `base` with this preset's values put in.
    pub fn over(&self, base: &Values) -> Values {
        base.clone().with(&self.values)
    }
}

/// The values that a form sets when an input is given one value.
pub struct Implication {
    pub slot: Slot,
    pub value: i32,
    pub sets: Vec<(Slot, i32)>,
}
