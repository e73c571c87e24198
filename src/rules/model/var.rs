//! A unit's fields and an action's inputs.

use crate::data::{Data, Named, Text, Unknown};
use crate::rules::expr::{Expr, Slot, Slots, Type};
use crate::rules::pack::Field;
use crate::rules::{Lasts, Owner, Timing, wording};

/// A value that a field or input can't take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{id}\" must be {allowed}, not {found}")]
pub struct UnfitValue {
    pub id: Text,
    pub allowed: String,
    pub found: Data,
}

/// Why a value that was given by name can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    #[error(transparent)]
    Unknown(#[from] Unknown),
    #[error(transparent)]
    Unfit(#[from] UnfitValue),
    #[error(
        "This address was made under a house rule that is not in force here, so the form has opened without it."
    )]
    HouseRuleGone,
}

/// A checked field or input. Whatever its type, its values run from `min` to `max`.
#[derive(Clone)]
pub struct Var {
    pub def: Named<Field>,
    pub slot: Slot,
    pub kind: Type,
    pub min: i32,
    pub max: i32,
    pub default: i32,
    /// A number's bands, rising: the lowest value and the label of each.
    pub steps: Vec<(i32, Text)>,
    pub owner: Owner,
    pub lasts: Lasts,
    pub timing: Timing,
    /// Whether a house rule has switched off the line that asks for it.
    pub off: bool,
    pub when: Option<Expr>,
    pub at_most: Option<Expr>,
    pub start: Option<Expr>,
    pub from_unit: Option<Expr>,
    pub from_enemy: Option<Expr>,
    pub from_side: Option<Expr>,
    pub from_group: Option<Expr>,
    pub from_formation: Option<Expr>,
    pub from_change: Option<Expr>,
    /// It reads two values: the turn's number, and whether it is the side's own.
    pub from_turn: Option<Expr>,
    pub from_friend: Option<Expr>,
    pub among: Option<Expr>,
}

/// Two are the same only if they come from the same place in the same rules, which is all that a component needs to know.
impl PartialEq for Var {
    fn eq(&self, other: &Var) -> bool {
        std::rc::Rc::ptr_eq(&self.def, &other.def) && self.slot == other.slot
    }
}

impl Var {
    /// The one with this id.
    pub fn find<'a>(vars: &'a [Var], id: &str) -> Result<&'a Var, Unknown> {
        let found = vars.iter().find(|var| var.id() == id);
        found.ok_or_else(|| Unknown::new("input", id, vars.iter().map(Var::id)))
    }

    pub fn id(&self) -> &str {
        &self.def.id
    }

    pub fn label(&self) -> &Text {
        &self.def.label
    }

    pub fn is_in(&self, slots: Slots) -> bool {
        slots.contains(self.slot)
    }

    /// The top of its range, or its `at_most` where that is lower.
    pub fn highest(&self, values: &[i32]) -> i32 {
        self.at_most.as_ref().map_or(self.max, |most| most.value(values).min(self.max).max(self.min))
    }

    /// Whether a game works it out afresh for each test.
    pub fn is_derived(&self) -> bool {
        [&self.from_unit, &self.from_side, &self.from_group, &self.from_formation, &self.from_turn]
            .iter()
            .any(|from| from.is_some())
    }

    /// The value that `data` stands for.
    pub fn read(&self, data: &Data) -> Result<i32, UnfitValue> {
        let value = match (&self.kind, data) {
            (Type::Flag, Data::Flag(flag)) => Some(i64::from(*flag)),
            (Type::Number, Data::Number(number)) => Some(*number),
            (Type::Choice(ids), Data::Text(id)) => {
                ids.iter().position(|known| known == id).map(|at| at as i64)
            }
            _ => None,
        };
        match value {
            Some(value) if (i64::from(self.min)..=i64::from(self.max)).contains(&value) => Ok(value as i32),
            _ => Err(UnfitValue { id: self.def.id.clone(), allowed: self.allowed(), found: data.clone() }),
        }
    }

    /// As [`Var::read`], from the text in a URL.
    pub fn parse(&self, text: &str) -> Result<i32, UnfitValue> {
        self.read(&match (&self.kind, text) {
            (Type::Flag, "1" | "true" | "") => Data::Flag(true),
            (Type::Flag, "0" | "false") => Data::Flag(false),
            (Type::Number, _) => text.parse::<i32>().map_or_else(|_| text.into(), Data::from),
            _ => text.into(),
        })
    }

    /// What it may be, in words.
    pub fn allowed(&self) -> String {
        match &self.kind {
            Type::Flag => "true or false".into(),
            Type::Number => format!("a whole number from {} to {}", self.min, self.max),
            Type::Choice(ids) => format!("one of {}", ids.join(", ")),
        }
    }

    /// The value as the API and saves give it.
    pub fn data(&self, value: i32) -> Data {
        match &self.kind {
            Type::Flag => Data::Flag(value != 0),
            Type::Number => value.into(),
            Type::Choice(ids) => ids.get(value as usize).map_or(Data::Null, Data::from),
        }
    }

    /// The value after its label: "Grade: Raw".
    pub fn labelled(&self, value: i32) -> String {
        format!("{}: {}", wording::isolated(self.label()), wording::isolated(&self.text(value)))
    }

    /// The value as a player reads it. A band is picked by its lowest number, so that stands for the whole band.
    pub fn text(&self, value: i32) -> String {
        match &self.kind {
            Type::Flag => if value != 0 { "Yes" } else { "No" }.into(),
            Type::Number => match self.steps.iter().find(|(from, _)| *from == value) {
                Some((_, label)) => label.to_string(),
                _ if self.min < 0 => wording::signed(value),
                _ => value.to_string(),
            },
            Type::Choice(_) => self
                .def
                .options
                .get(value as usize)
                .map_or_else(String::new, |option| option.item.to_string()),
        }
    }
}
