//! A checked action and its parts.

use crate::data::{Named, Text, Words};
use crate::rules::expr::{Expr, Slots};
use crate::rules::model::system::overlay;
use crate::rules::{Chart, Deck, Preset, Values, Var, pack};

/// Slots, and the expressions whose values go into them.
pub type Assignments = Vec<(usize, Expr)>;

/// A test, or a change that needs no dice.
pub struct Action {
    pub def: Named<pack::Action>,
    /// Every field of the unit, and then the action's own inputs.
    pub vars: Vec<Var>,
    pub(in crate::rules) field_count: usize,
    /// The fields and inputs that it depends on.
    pub reads: Slots,
    /// Those of them that bear on which outcome it has.
    pub sways: Slots,
    /// The fields that it can change.
    pub writes: Slots,
    /// How many operations one way through it takes at most.
    pub(in crate::rules) weight: u32,
    pub(in crate::rules) preset: Vec<(usize, i32)>,
    pub compare: Vec<Preset>,
    pub offer: Option<Expr>,
    pub triggers: Vec<Trigger>,
    pub exempt: Vec<Case>,
    pub target: Option<Expr>,
    pub lines: Vec<Line>,
    pub tables: Vec<Table>,
    pub again: Vec<Case>,
    pub after: Vec<Case>,
    pub otherwise: usize,
    pub set: Assignments,
    pub enemy: Assignments,
    pub outcomes: Vec<Outcome>,
    pub charts: Vec<Chart>,
    pub deck: Option<Deck>,
    /// The named values that it uses.
    pub values: Vec<Named<pack::Value>>,
    /// The named dice that it throws.
    pub dice: Vec<Named<pack::Dice>>,
    /// The path and notes of everything that it is made from.
    pub(in crate::rules) uses: Vec<(Text, Words)>,
}

impl Action {
    pub fn id(&self) -> &str {
        &self.def.id
    }

    pub fn fields(&self) -> &[Var] {
        &self.vars[..self.field_count]
    }

    pub fn inputs(&self) -> &[Var] {
        &self.vars[self.field_count..]
    }

    /// Every field and input at its default.
    pub fn defaults(&self) -> Values {
        Values::defaults(&self.vars)
    }

    /// The values that a form opens on.
    pub fn preset(&self) -> Values {
        overlay(self.defaults(), &self.preset)
    }

    /// This unit's fields, with every input at its default.
    pub fn for_unit(&self, unit: &Values) -> Values {
        let mut values = self.defaults();
        values.copy(self.fields(), unit);
        values
    }

    /// Whether it ever throws dice.
    pub fn has_dice(&self) -> bool {
        self.lines.iter().any(Line::is_throw)
    }

    /// Whether it takes values from an enemy unit, or changes one.
    pub fn is_opposed(&self) -> bool {
        self.vars.iter().any(|var| var.from_enemy.is_some())
            || !self.enemy.is_empty()
            || self.outcomes.iter().any(|outcome| !outcome.enemy.is_empty())
    }

    /// Whether one of its own `vars` is an input, and not a field.
    pub fn is_input(&self, var: &Var) -> bool {
        self.inputs().iter().any(|input| input.slot == var.slot)
    }

    /// Whether the outcome with this index does anything to an enemy unit.
    pub fn changes_enemy(&self, outcome: usize) -> bool {
        !self.enemy.is_empty() || !self.outcomes[outcome].enemy.is_empty()
    }

    /// Works out each assignment from `from`, and sets it in `into`, within its range.
    pub fn assign(&self, assignments: &[(usize, Expr)], from: &Values, into: &mut Values) {
        for (slot, expr) in assignments {
            // A field's slot follows from its place. Only inputs have to be looked for.
            let from_place = self.vars.get(slot.wrapping_sub(crate::rules::model::var::REGISTERS.len())..);
            let mut likely = from_place.unwrap_or_default().iter().take(1).chain(&self.vars);
            if let Some(var) = likely.find(|var| var.slot == *slot) {
                into.set(var, expr.value(from));
            }
        }
    }
}

/// An occasion for an action. Its expressions read only a unit's fields.
pub struct Trigger {
    pub def: Named<pack::Trigger>,
    pub rises: Option<Expr>,
    pub falls: Option<Expr>,
    pub becomes: Option<Expr>,
    /// Which of the side's units are counted, and the count that sets it off. That reads their number.
    pub tally: Option<(Expr, Expr)>,
    pub when: Option<Expr>,
    /// Whether every unit of the side must test.
    pub whole_side: bool,
    /// Inputs that the occasion settles; see [`Action::assign`].
    pub with: Assignments,
}

impl Trigger {
    /// Whether this change to a unit sets it off.
    pub fn fires(&self, before: &Values, after: &Values) -> bool {
        let change =
            |expr: &Option<Expr>| expr.as_ref().map(|expr| expr.value(after).cmp(&expr.value(before)));
        let up = Some(std::cmp::Ordering::Greater);
        let down = Some(std::cmp::Ordering::Less);
        (change(&self.rises) == up || change(&self.becomes) == up || change(&self.falls) == down)
            && holds(&self.when, after)
    }

    /// What it watches, as a number that rises when it is set off.
    pub fn watched(&self, unit: &Values) -> Option<i32> {
        let risen = self.rises.as_ref().or(self.becomes.as_ref()).map(|expr| expr.value(unit));
        risen.or_else(|| self.falls.as_ref().map(|expr| expr.value(unit).saturating_neg()))
    }

    /// Whether a unit no longer has the cause that set it off when [`Trigger::watched`] rose from `from`.
    pub fn is_undone(&self, from: i32, unit: &Values) -> bool {
        self.watched(unit).is_some_and(|now| now <= from) || !holds(&self.when, unit)
    }

    /// Whether this change to a unit brings the side's count to its mark. `side` gives the fields of all its
    /// units afterwards, and is asked only if this one is newly counted.
    pub fn tips_side(&self, before: &Values, after: &Values, side: &dyn Fn() -> Vec<Values>) -> bool {
        self.tally.as_ref().is_some_and(|(counts, reaches)| {
            counts.holds(after) && !counts.holds(before) && holds(&self.when, after) && {
                let units = side();
                units.iter().filter(|unit| counts.holds(unit)).count() as i32
                    == reaches.given(&[units.len() as i32]).max(1)
            }
        })
    }

    /// Whether the start of this phase sets it off for a unit.
    pub fn fires_in(&self, phase: &str, unit: &Values) -> bool {
        *self.def.phase == *phase && holds(&self.when, unit)
    }
}

/// Whether a condition holds. An absent one always does.
pub(in crate::rules) fn holds(condition: &Option<Expr>, values: &Values) -> bool {
    condition.as_ref().is_none_or(|condition| condition.holds(values))
}

/// A condition that settles the outcome.
pub struct Case {
    pub def: Named<pack::Rule>,
    pub when: Expr,
    pub outcome: usize,
}

/// What a line is added to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    Score,
    Target,
    /// A count that a throw can take its number of dice from.
    Pool,
    Nothing,
}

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
    pub fn is_throw(&self) -> bool {
        matches!(self.effect, Effect::Throw { .. })
    }
}

pub enum Effect {
    Add { amount: Pick<Expr>, per: Option<Expr> },
    Throw { dice: Pick<Dice>, count: Option<Expr>, slot: usize },
}

/// One thing, or one of several by the value of a choice.
pub struct Pick<T> {
    pub by: Option<Expr>,
    /// Each value of `by`, its label and its thing. Without `by` there is one.
    pub cases: Vec<(i32, Text, T)>,
}

impl<T> Pick<T> {
    pub fn get(&self, values: &Values) -> Option<&(i32, Text, T)> {
        let key = self.by.as_ref().map_or(0, |by| by.value(values));
        self.cases.iter().find(|case| case.0 == key)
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
}

/// A table of result bands.
pub struct Table {
    /// Absent for an action's own `bands`.
    pub def: Option<Named<pack::Table>>,
    pub path: Text,
    pub when: Option<Expr>,
    pub bands: Vec<Band>,
}

impl Table {
    /// Where its bands are in the pack.
    pub fn bands_path(&self) -> String {
        format!("{}{}", self.path, if self.def.is_some() { ".bands" } else { "" })
    }
}

pub struct Band {
    pub outcome: usize,
    /// Its highest margin. The last band has none.
    pub top: Option<Pick<Expr>>,
}

/// A result of an action.
pub struct Outcome {
    pub def: Named<pack::Outcome>,
    pub set: Assignments,
    pub enemy: Assignments,
    /// Each report, with its figure and its condition.
    pub report: Vec<(Named<pack::Report>, Option<Expr>, Option<Expr>)>,
    /// The index of the action that follows.
    pub then: Option<usize>,
    pub then_when: Option<Expr>,
    /// In the slots of the action that follows.
    pub with: Assignments,
    /// The side's or the game's inputs afterwards.
    pub next_test: Assignments,
    /// Whether what it does depends on the total thrown, so that the outcome alone can't be recorded.
    pub needs_dice: bool,
}

impl Outcome {
    pub fn is_good(&self) -> bool {
        &*self.def.tone == "good"
    }
}
