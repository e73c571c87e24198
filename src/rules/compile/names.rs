//! The names that an expression can use, and the slots that they stand for.

use super::error::Problem;
use crate::data::{Named, Text, Unknown};
use crate::dice::Figure;
use crate::rules::expr::{Expr, ExprError, KEYWORDS, Slot, Slots, Type, Typed};
use crate::rules::pack::{self, Pack};
use crate::rules::{ThrowFigure, Var};

/// A throw whose total later expressions can read.
struct Throw {
    id: Text,
    slot: Slot,
}

/// The names that are known in one action, or outside any.
pub struct Names<'a> {
    pack: &'a Pack,
    action: Option<&'a pack::Action>,
    /// The unit's fields, and then the action's inputs so far.
    pub vars: Vec<Var>,
    field_count: usize,
    throws: Vec<Throw>,
    /// What has been read of the throws so far, besides their totals.
    pub figures: Vec<ThrowFigure>,
}

impl<'a> Names<'a> {
    /// The names outside any action, before any field is declared.
    pub fn of_unit(pack: &'a Pack) -> Names<'a> {
        Names {
            pack,
            action: None,
            vars: Vec::new(),
            field_count: 0,
            throws: Vec::new(),
            figures: Vec::new(),
        }
    }

    /// The names in an action, before any input is declared.
    pub fn of_action(pack: &'a Pack, action: &'a pack::Action, fields: &[Var]) -> Names<'a> {
        Names {
            action: Some(action),
            vars: fields.to_vec(),
            field_count: fields.len(),
            ..Names::of_unit(pack)
        }
    }

    /// The fields that an action started with.
    pub fn fields(&self) -> &[Var] {
        &self.vars[..self.field_count]
    }

    /// The inputs that an action has so far.
    pub fn inputs(&self) -> &[Var] {
        &self.vars[self.field_count..]
    }

    /// The slots of the fields and inputs.
    pub fn var_slots(&self) -> Slots {
        self.vars.iter().map(|var| var.slot).collect()
    }

    pub fn has_throws(&self) -> bool {
        !self.throws.is_empty()
    }

    /// The slot that a new field, input or throw of this name would take.
    pub fn next_slot(&self, id: &Text) -> Result<Slot, Problem> {
        let is_reserved = Slot::ENGINE_NAMES.contains(&&**id) || KEYWORDS.contains(&&**id);
        if is_reserved || self.value(id).is_some() || self.declared(id).is_some() {
            return Err(Problem::NameTaken(id.clone()));
        }
        self.free_slot()
    }

    fn free_slot(&self) -> Result<Slot, Problem> {
        let slot = Slot::ENGINE_NAMES.len() + self.vars.len() + self.throws.len() + self.figures.len();
        if slot < Slot::LIMIT { Ok(Slot(slot)) } else { Err(Problem::OutOfSlots) }
    }

    /// A figure of the earlier throw with this id. It takes its slot when it is first read.
    pub fn figure(&mut self, id: &str, figure: Figure) -> Result<Typed, Problem> {
        let throw = self.throws.iter().find(|throw| *throw.id == *id).ok_or(ExprError::NotOfThrow)?.slot;
        let slot = match self.figures.iter().find(|known| (known.throw, known.figure) == (throw, figure)) {
            Some(known) => known.slot,
            None => {
                let slot = self.free_slot()?;
                self.figures.push(ThrowFigure { throw, figure, slot });
                slot
            }
        };
        Ok(Typed { expr: Expr::slot(slot), kind: Type::Number })
    }

    /// Gives a throw the slot for its total.
    pub fn declare_throw(&mut self, id: Text) -> Result<Slot, Problem> {
        let slot = self.next_slot(&id)?;
        self.throws.push(Throw { id, slot });
        Ok(slot)
    }

    /// The field or input of this name.
    pub fn var(&self, name: &str) -> Option<&Var> {
        self.vars.iter().find(|var| var.id() == name)
    }

    /// The action's input of this name.
    pub fn input(&self, name: &str) -> Option<&Var> {
        self.inputs().iter().find(|input| input.id() == name)
    }

    /// The field, input or throw of this name.
    pub fn declared(&self, name: &str) -> Option<Typed> {
        if let Some(var) = self.var(name) {
            return Some(Typed { expr: Expr::slot(var.slot), kind: var.kind.clone() });
        }
        let throw = self.throws.iter().find(|throw| *throw.id == *name)?;
        Some(Typed { expr: Expr::slot(throw.slot), kind: Type::Number })
    }

    /// The engine's own value of this name, such as `score`. Only an action has these.
    pub fn of_engine(&self, name: &str) -> Option<Typed> {
        let outcomes = &self.action?.outcomes;
        let slot = Slot(Slot::ENGINE_NAMES.iter().position(|known| *known == name)?);
        let kind = if slot == Slot::BAND { Type::choice_of(outcomes) } else { Type::Number };
        Some(Typed { expr: Expr::slot(slot), kind })
    }

    /// The named value, which is the action's own in preference to the pack's.
    pub fn value(&self, name: &str) -> Option<&'a Named<pack::Value>> {
        self.action.and_then(|action| action.values.find(name)).or(self.pack.values.find(name))
    }

    /// The pack's shared input of this name, if this is an action in which the name is still free.
    pub fn undeclared_input(&self, name: &str) -> Option<&'a Named<pack::Field>> {
        self.pack.inputs.find(name).filter(|_| self.action.is_some() && self.declared(name).is_none())
    }

    /// The error for a name that is none of these.
    pub fn unknown(&self, name: &str) -> Unknown {
        let mut known: Vec<&str> = self.vars.iter().map(Var::id).collect();
        known.extend(self.throws.iter().map(|throw| &*throw.id));
        if let Some(action) = self.action {
            known.extend(action.values.ids());
        }
        known.extend(self.pack.values.ids());
        known.extend(self.pack.inputs.ids().filter(|id| self.declared(id).is_none()));
        Unknown::new("name", name, known)
    }
}
