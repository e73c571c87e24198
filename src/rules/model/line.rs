//! An action's throws and modifiers.

use super::values::Values;
use crate::data::{Named, Text};
use crate::dice::{Figure, Keep};
use crate::rules::expr::{Expr, Slot, Slots, holds};
use crate::rules::{Total, pack, wording};

/// The most dice in one throw.
pub const MAX_DICE: i32 = 100;
/// The most that a face can be worth, either way.
pub const MAX_POINTS: i32 = 1000;

/// A throw or a modifier.
pub struct Line {
    pub def: Named<pack::Line>,
    pub label: Text,
    /// Its condition, its tick and its switch, together.
    pub when: Option<Expr>,
    pub to: Total,
    pub effect: Effect,
    pub reads: Slots,
    /// Whether it is known before any throw. All such lines are added first.
    pub fixed: bool,
}

impl Line {
    /// The dice of a throw that has no choice of them.
    pub fn only_dice(&self) -> Option<&Dice> {
        let Effect::Throw { dice, .. } = &self.effect else { return None };
        Some(&dice.cases.first().filter(|_| dice.by.is_none())?.item)
    }

    pub fn is_throw(&self) -> bool {
        matches!(self.effect, Effect::Throw { .. })
    }

    /// What it adds, or `None` if it does not apply or is a throw.
    pub fn amount(&self, values: &Values) -> Option<i32> {
        let Effect::Add { amount, per } = &self.effect else { return None };
        let amount = amount.get(values).filter(|_| holds(&self.when, values))?.item.value(values);
        Some(amount.saturating_mul(per.as_ref().map_or(1, |per| per.value(values))))
    }

    /// What the faces of its die are called, if it throws one whose faces have names.
    pub fn face_names(&self, values: &Values) -> Option<&[Text]> {
        let Effect::Throw { dice, .. } = &self.effect else { return None };
        let names = &dice.get(values)?.item.def.as_ref()?.names;
        (!names.is_empty()).then_some(names)
    }
}

/// What a line does.
pub enum Effect {
    /// Adds an amount, `per` times over.
    Add { amount: Pick<Expr>, per: Option<Expr> },
    /// Throws dice, or `count` of them, and keeps their total in `slot` for later lines.
    Throw { dice: Pick<Dice>, count: Option<Expr>, rethrow: Option<Expr>, slot: Slot },
}

/// One thing, or one of several by the value of a choice.
pub struct Pick<T> {
    pub by: Option<Expr>,
    /// Without `by` there is one.
    pub cases: Vec<PickCase<T>>,
}

/// What is picked for one value.
pub struct PickCase<T> {
    pub value: i32,
    /// What a player calls the value. Empty where there is nothing to pick by.
    pub label: Text,
    pub item: T,
}

impl<T> Pick<T> {
    pub fn get(&self, values: &Values) -> Option<&PickCase<T>> {
        self.at(self.by.as_ref().map_or(0, |by| by.value(values)))
    }

    /// The case for this value of `by`, or the only one.
    pub fn at(&self, value: i32) -> Option<&PickCase<T>> {
        self.cases.iter().find(|case| self.by.is_none() || case.value == value)
    }
}

/// Some dice of one kind.
pub struct Dice {
    /// Absent for plain numbered dice.
    pub def: Option<Named<pack::Dice>>,
    /// "D6", or the die's label.
    pub name: Text,
    pub count: i32,
    pub faces: Vec<i32>,
    pub worth: Option<Expr>,
    pub explodes: bool,
    pub keep: Keep,
}

impl Dice {
    /// Whether this face counts for nothing, and is thrown again.
    pub fn is_blank(&self, face: i32) -> bool {
        self.def.as_ref().is_some_and(|def| def.again.contains(&face))
    }

    /// What the face at this place is worth, unless it is blank. `values` has it as the face that shows.
    pub fn points(&self, place: usize, values: &Values) -> Option<i32> {
        let shows = self.faces[place];
        let listed = self.def.as_ref().and_then(|def| def.points.get(place).copied());
        let worked_out = self.worth.as_ref().map(|worth| worth.value(values));
        let points = worked_out.or(listed).unwrap_or(shows).clamp(-MAX_POINTS, MAX_POINTS);
        (!self.is_blank(shows)).then_some(points)
    }

    /// What is done with them, where these faces are thrown again: ", keep the lowest two".
    pub fn handling(&self, rethrown: &[i32]) -> String {
        let top_face = self.faces.iter().copied().rfind(|face| !self.is_blank(*face));
        wording::handling(rethrown, top_face.filter(|_| self.explodes), self.keep)
    }

    /// "3D6, keep the lowest two".
    pub fn text(&self) -> String {
        wording::dice(self.count, &self.name) + &self.handling(&[])
    }

    /// The faces of which a line's `rethrow` holds.
    pub fn rethrown(&self, rethrow: &Option<Expr>, values: &Values) -> Vec<i32> {
        let Some(rethrow) = rethrow else { return Vec::new() };
        let mut values = values.clone();
        let mut faces = self.faces.clone();
        faces.retain(|face| {
            values.put(Slot::FACE, *face);
            rethrow.holds(&values) && !self.is_blank(*face)
        });
        faces
    }
}

/// A figure that an action reads of one of its throws.
pub struct ThrowFigure {
    /// The slot of the throw's total.
    pub throw: Slot,
    pub figure: Figure,
    pub slot: Slot,
}
