//! Units that the players hold in reserve or put out of play.

use crate::data::Data;
use crate::game::board::ids::{RowId, UnitId, UnitOrSide};
use crate::game::board::rows::Board;
use crate::rules::expr::{Expr, Type};
use crate::rules::{Lasts, Rules, Values, Var};

const POSTING: &str = "posting";
const IN_RESERVE: &str = "reserve";
const OUT_OF_PLAY: &str = "out";

/// Where the players have put a unit, whatever the rules say of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Posting {
    #[default]
    OnTable,
    InReserve,
    OutOfPlay,
}

impl Posting {
    pub fn label(self) -> &'static str {
        match self {
            Posting::OnTable => "On the table",
            Posting::InReserve => "In reserve",
            Posting::OutOfPlay => "Out of play",
        }
    }

    /// A unit's fields as a count of its side sees them. The players do not say how they have lost a unit, so one that
    /// they put out of play is `counted` if it would be for any of the ways in which the rules lose one.
    pub(in crate::game) fn as_counted(self, rules: &Rules, fields: Values, counted: &Expr) -> Values {
        if self != Posting::OutOfPlay || rules.is_out(&fields) || counted.holds(&fields) {
            return fields;
        }
        let changeable = rules.fields.iter().filter(|field| field.lasts != Lasts::Campaign);
        let mut changes =
            changeable.flat_map(|field| telling_values(field).into_iter().map(move |to| (field, to)));
        let lost = changes.find_map(|(field, value)| {
            let mut changed = fields.clone();
            changed.set(field, value);
            (rules.is_out(&changed) && counted.holds(&changed)).then_some(changed)
        });
        lost.unwrap_or(fields)
    }
}

/// Every value of a flag or a choice, and the two ends of a number's range.
fn telling_values(field: &Var) -> Vec<i32> {
    if field.kind == Type::Number { vec![field.min, field.max] } else { (field.min..=field.max).collect() }
}

impl Board {
    /// A side, or the game, is always on the table.
    pub fn posting(&self, row: impl Into<RowId>) -> Posting {
        match self.row(row).text(POSTING) {
            Some(IN_RESERVE) => Posting::InReserve,
            Some(OUT_OF_PLAY) => Posting::OutOfPlay,
            _ => Posting::OnTable,
        }
    }

    /// Whether the rules can call on it for a test: it is a side, or a unit that is in action.
    pub(in crate::game) fn can_be_called_on(&self, rules: &Rules, who: impl Into<UnitOrSide>) -> bool {
        who.into().unit().is_none_or(|unit| self.is_in_action(rules, unit))
    }

    /// Its fields as a count of its side sees them: see [`Posting::as_counted`].
    pub(in crate::game) fn fields_as_counted(
        &self,
        rules: &Rules,
        row: impl Into<RowId>,
        counted: &Expr,
    ) -> Values {
        let row = row.into();
        self.posting(row).as_counted(rules, self.fields(rules, row), counted)
    }

    pub(in crate::game) fn set_posting(&mut self, unit: UnitId, posting: Posting) {
        let stored = match posting {
            Posting::OnTable => Data::Null,
            Posting::InReserve => IN_RESERVE.into(),
            Posting::OutOfPlay => OUT_OF_PLAY.into(),
        };
        self.set(unit, POSTING, stored);
    }
}
