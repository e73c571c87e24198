//! The kinds of control, and what a player does with them.

use super::known::{Known, Sort};
use crate::data::Data;
use crate::rules::expr::Type;
use crate::rules::{Var, wording};

/// What a control takes.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Number(NumberBox),
    Flag,
    Choice(Vec<Alternative>),
    /// A choice among few enough to show them all.
    Chips(Vec<Alternative>),
    /// A few words.
    Words,
    Paragraph,
    /// Dice, or an expression.
    Code,
    /// One die, such as "d10". The pack holds its number of sides.
    Die,
    /// A button that puts this value in.
    Button(Data),
    /// Nothing: the control's label is only a remark.
    Remark,
}

/// What a player does with a control.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// All that its box holds. What can't be read is kept as it was typed, for its control's check to refuse.
    Typed(String),
    /// Moves a number up or down, within its range.
    Stepped(i32),
    Ticked(bool),
    /// The value of an [`Alternative`], or of a button.
    Picked(Data),
}

/// One of the values of a choice, and what the player calls it.
#[derive(Clone, Debug, PartialEq)]
pub struct Alternative {
    pub value: Data,
    pub label: String,
}

/// A box for a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberBox {
    pub min: i32,
    pub max: i32,
    /// How much more the box shows than the pack holds.
    pub shift: i32,
    /// Whether a positive number shows its plus sign.
    pub is_signed: bool,
    pub may_be_blank: bool,
}

impl Input {
    /// What takes a value of this field or input.
    pub(in crate::rules) fn for_var(var: &Var) -> Input {
        match var.kind {
            Type::Flag => Input::Flag,
            Type::Number => Input::Number(NumberBox::between(var.min, var.max)),
            Type::Choice(_) => Input::Choice(Alternative::all_of(var).collect()),
        }
    }

    /// The same, for one that has not been compiled.
    pub(in crate::rules) fn for_known(var: Known) -> Input {
        let (min, max) = var.range();
        match var.sort() {
            Sort::Flag => Input::Flag,
            Sort::Rating | Sort::Tally => Input::Number(NumberBox::between(min, max.max(min))),
            Sort::Choice => {
                Input::Choice(var.options().map(|(id, label)| Alternative::new(id, label)).collect())
            }
        }
    }
}

impl Alternative {
    /// Whether it is this value. The order of a table's keys depends on the order of the player's taps, and is no difference.
    pub fn is(&self, value: &Data) -> bool {
        fn are_alike(one: &Data, other: &Data) -> bool {
            let (Data::Table(entries), Data::Table(others)) = (one, other) else { return one == other };
            entries.len() == others.len()
                && entries.iter().all(|(key, value)| are_alike(value, other.get(key)))
        }
        are_alike(&self.value, value)
    }

    pub(in crate::rules) fn new(value: impl Into<Data>, label: impl Into<String>) -> Alternative {
        Alternative { value: value.into(), label: label.into() }
    }

    pub(in crate::rules) fn each<const N: usize>(pairs: [(Data, &str); N]) -> Vec<Alternative> {
        pairs.map(|(value, label)| Alternative::new(value, label)).into()
    }

    /// Every value of a field or input.
    pub(in crate::rules) fn all_of(var: &Var) -> impl Iterator<Item = Alternative> {
        (var.min..=var.max).map(|value| Alternative::new(var.data(value), var.text(value)))
    }
}

impl NumberBox {
    /// Any number that a pack can use.
    pub(in crate::rules) const ANY: NumberBox = NumberBox::between(-9999, 9999);
    /// The same, as a modifier is written.
    pub(in crate::rules) const SIGNED: NumberBox = NumberBox { is_signed: true, ..NumberBox::ANY };

    pub(in crate::rules) const fn between(min: i32, max: i32) -> NumberBox {
        NumberBox { min, max, shift: 0, is_signed: false, may_be_blank: false }
    }

    /// What the box shows for a number in the pack.
    pub(in crate::rules) fn print(self, number: i32) -> String {
        let shown = number.saturating_add(self.shift);
        if self.is_signed { wording::signed(shown) } else { wording::number(shown) }
    }

    /// What the pack holds for the text in the box.
    pub(in crate::rules) fn read(self, typed: &str) -> Data {
        match whole_number(typed) {
            Some(shown) => shown.saturating_sub(self.shift).into(),
            None if typed.is_empty() && self.may_be_blank => Data::Null,
            None => Data::Other(typed.into()),
        }
    }

    /// What the pack holds after a step from the text in the box. A step from anything but a number starts at 0.
    pub(in crate::rules) fn step(self, typed: &str, by: i32) -> Data {
        let next = whole_number(typed).map_or(0, |shown| shown.saturating_add(by));
        next.clamp(self.min, self.max).saturating_sub(self.shift).into()
    }

    pub(in crate::rules) fn allows(self, typed: &str) -> bool {
        match whole_number(typed) {
            Some(shown) => (self.min..=self.max).contains(&shown),
            None => typed.is_empty() && self.may_be_blank,
        }
    }
}

/// Reads a number whose minus sign is the keyboard's, the sheet's, or the dash that a phone puts for one.
pub(in crate::rules) fn whole_number(typed: &str) -> Option<i32> {
    match typed.strip_prefix(['−', '–', '—']) {
        Some(digits) => digits.parse().ok().map(i32::saturating_neg),
        None => typed.parse().ok(),
    }
}
