//! Fields and inputs, and the values that they hold.

use crate::data::{Data, Named, Text, unknown};
use crate::rules::expr::{Expr, Slots, Type};
use crate::rules::pack::Field;

/// The names of the slots that the engine itself fills. A pack's fields come next, at the same slots in
/// every action, and then the action's inputs and throws.
pub(in crate::rules) const REGISTERS: [&str; 6] = ["score", "target", "pool", "margin", "band", "face"];
pub(in crate::rules) const SCORE: usize = 0;
pub(in crate::rules) const TARGET: usize = 1;
pub(in crate::rules) const POOL: usize = 2;
pub(in crate::rules) const MARGIN: usize = 3;
pub(in crate::rules) const BAND: usize = 4;
pub(in crate::rules) const FACE: usize = 5;

/// The values of a unit's fields, or of an action's fields and inputs. They mean something only with the
/// [`Rules`](crate::rules::Rules) that made them, so store them by id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Values(Vec<i32>);

impl Values {
    /// Each of these at its default.
    pub fn defaults(vars: &[Var]) -> Values {
        let mut values = Values::default();
        for var in vars {
            values.set(var, var.default);
        }
        values
    }

    pub fn get(&self, var: &Var) -> i32 {
        self.at(var.slot)
    }

    /// Sets a value, held within its range.
    pub fn set(&mut self, var: &Var, value: i32) {
        self.put(var.slot, value.max(var.min).min(var.max));
    }

    /// Takes the values of `vars` from `other`.
    pub fn copy(&mut self, vars: &[Var], other: &Values) {
        for var in vars {
            self.set(var, other.get(var));
        }
    }

    /// The values of `vars` as a table, by id.
    pub fn data(&self, vars: &[Var]) -> Data {
        Data::Table(vars.iter().map(|var| (var.def.id.clone(), var.data(self.get(var)))).collect())
    }

    /// Sets the values in a table, or names the first one that is unknown or unfit.
    pub fn read(&mut self, vars: &[Var], table: &Data) -> Result<(), String> {
        for (id, data) in table.entries() {
            let var = Var::find(vars, id)?;
            if !data.is_null() {
                self.set(var, var.read(data)?);
            }
        }
        Ok(())
    }

    pub(in crate::rules) fn at(&self, slot: usize) -> i32 {
        self.0.get(slot).copied().unwrap_or(0)
    }

    pub(in crate::rules) fn put(&mut self, slot: usize, value: i32) {
        if self.0.len() <= slot {
            self.0.resize(slot + 1, 0);
        }
        self.0[slot] = value;
    }
}

/// Whose a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Unit,
    Side,
    Game,
    /// The club's: an optional rule, or a figure from its rulebook.
    House,
}

/// How long a value is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lasts {
    Test,
    Turn,
    Battle,
    Campaign,
}

/// When an input is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Before,
    After,
    Either,
}

/// A checked field or input. Whatever its type, its values run from `min` to `max`.
#[derive(Clone)]
pub struct Var {
    pub def: Named<Field>,
    pub slot: usize,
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
    pub from_change: Option<Expr>,
    /// It reads the turn's number and whether it is the side's own, by [`Expr::given`].
    pub from_turn: Option<Expr>,
    pub from_friend: Option<Expr>,
    pub among: Option<Expr>,
}

impl Var {
    /// The one with this id, or a message that lists the ids there are.
    pub fn find<'a>(vars: &'a [Var], id: &str) -> Result<&'a Var, String> {
        let found = vars.iter().find(|var| var.id() == id);
        found.ok_or_else(|| unknown("input", id, &mut vars.iter().map(Var::id)))
    }

    pub fn id(&self) -> &str {
        &self.def.id
    }

    pub fn label(&self) -> &Text {
        &self.def.label
    }

    pub fn is_in(&self, slots: Slots) -> bool {
        slots >> self.slot & 1 == 1
    }

    /// The top of its range, or its `at_most` where that is lower.
    pub fn highest(&self, values: &Values) -> i32 {
        self.at_most.as_ref().map_or(self.max, |most| most.value(values).min(self.max).max(self.min))
    }

    /// Whether a game works it out afresh for each test.
    pub fn is_derived(&self) -> bool {
        [&self.from_unit, &self.from_side, &self.from_group, &self.from_turn]
            .iter()
            .any(|from| from.is_some())
    }

    /// The value that `data` stands for, or a message that says what is allowed.
    pub fn read(&self, data: &Data) -> Result<i32, String> {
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
            _ => Err(format!("\"{}\" must be {}, not {data}", self.id(), self.allowed())),
        }
    }

    /// As [`Var::read`], from the text in a URL.
    pub fn parse(&self, text: &str) -> Result<i32, String> {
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

    /// The value as a player reads it.
    pub fn text(&self, value: i32) -> String {
        match &self.kind {
            Type::Flag => if value != 0 { "Yes" } else { "No" }.into(),
            Type::Number => match self.steps.iter().find(|(from, _)| *from == value) {
                Some((_, label)) if self.steps.len() as i32 > self.max - self.min => label.to_string(),
                _ if self.min < 0 => crate::rules::wording::signed(value),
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
