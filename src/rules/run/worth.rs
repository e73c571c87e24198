//! The modifier that is shown beside each value of a control.
//!
//! A line can read several values: "the leader's rating, where it is above the unit's quality". Its amount is shown on
//! the control that brings it, and not on those that it is only measured against or that only cancel it.

use super::form::Form;
use crate::rules::expr::{Slots, Type};
use crate::rules::{Lasts, Line, Owner, Total, Values, Var, wording};

/// What one value of a field or input brings to a test.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Worth {
    pub amount: i32,
    /// Whether it is a starting number rather than a modifier.
    pub is_base: bool,
}

impl Worth {
    /// As a control shows it. Only a modifier has a sign, and one of 0 shows nothing.
    pub fn text(self) -> String {
        match self {
            Worth { amount: 0, .. } => String::new(),
            Worth { amount, is_base: true } => wording::number(amount),
            Worth { amount, .. } => wording::signed(amount),
        }
    }
}

impl Form<'_> {
    /// The sum of the modifiers that `var` would bring at `value`. Where they move both the score and the target, it is
    /// what they come to on the score.
    pub fn worth(self, values: &Values, var: &Var, value: i32) -> Worth {
        let with = |value| {
            let mut values = values.clone();
            values.set(var, value);
            values
        };
        let (chosen, unchosen) = (with(value), with(var.default));
        let lines = self.action.lines.iter().filter(|line| line.fixed && var.is_in(line.reads));
        let lines: Vec<_> = lines.filter_map(|line| Some((line, self.share_in(line, var)?))).collect();
        let is_on_score = lines.iter().any(|(line, _)| line.to == Total::Score);

        let mut worth = Worth::default();
        for (line, share) in lines {
            let [amount, anyway] = [&chosen, &unchosen].map(|values| line.amount(values).unwrap_or(0));
            let brought = match share {
                Share::Whole => amount,
                Share::Excess if amount.unsigned_abs() > anyway.unsigned_abs() => {
                    amount.saturating_sub(anyway)
                }
                Share::Excess => 0,
            };
            let sign = if is_on_score && line.to == Total::Target { -1 } else { 1 };
            worth.amount = worth.amount.saturating_add(brought.saturating_mul(sign));
            worth.is_base |= line.def.base;
        }
        worth
    }

    /// How much of a line that reads `var` is of its bringing, if any is.
    fn share_in(self, line: &Line, var: &Var) -> Option<Share> {
        let circumstances = line.reads - self.yardsticks();
        let bringers = if circumstances.is_empty() { line.reads } else { circumstances };
        match (bringers == var.slot.into(), line.def.base) {
            // A flag only switches a starting number on, which is no modifier.
            (true, true) => (var.kind != Type::Flag).then_some(Share::Whole),
            (true, false) => Some(Share::Whole),
            (false, true) => None,
            (false, false) => var.is_in(bringers).then_some(Share::Excess),
        }
    }

    /// What circumstances are measured against: the unit's ratings, the house's figures, and the number needed.
    fn yardsticks(self) -> Slots {
        let vars = self.action.vars.iter();
        let settled = vars.filter(|var| var.lasts == Lasts::Campaign || var.owner == Owner::House);
        let target = self.action.target.as_ref().map_or(Slots::NONE, |target| target.reads);
        settled.map(|var| var.slot).collect::<Slots>() | target
    }
}

/// How much of a line's amount a control shows.
enum Share {
    Whole,
    /// What it adds to the amount that the other controls bring without it.
    Excess,
}
