//! Compiling formulas among the names of one action, and keeping track of what they use.

use super::context::Context;
use super::error::{MAX_VALUE_DEPTH, Problem};
use super::names::Names;
use super::stage::{Stage, StagedFormula};
use super::var::{self, Role};
use crate::data::{Named, Place, Text, Words};
use crate::rules::expr::{self, Binding, Expr, Slot, Slots, Type, Typed};
use crate::rules::model::Part;
use crate::rules::pack::{self, Formula};
use crate::rules::{ActionIndex, Var};

/// What the formulas of a scope have used so far.
#[derive(Default)]
pub struct Usage {
    pub formulas: Vec<StagedFormula>,
    /// The slots that are read of the acting unit, in a test.
    pub reads: Slots,
    /// The running totals that a throw has a part in.
    pub thrown: Slots,
    /// How many operations the formulas take together.
    pub weight: u32,
    pub parts: Vec<Part>,
    pub values: Vec<Named<pack::Value>>,
    pub dice: Vec<Named<pack::Dice>>,
}

/// A named value that has been looked up. One that can't be compiled has no meaning.
struct CompiledValue {
    id: Text,
    meaning: Option<Typed>,
}

/// Where formulas are compiled: in one action, or among the unit's fields and states.
///
/// A method that compiles a formula gives `None` if the formula is absent, or once its error has been reported.
pub struct Scope<'a> {
    pub context: &'a Context<'a>,
    pub names: Names<'a>,
    pub usage: Usage,
    action: Option<ActionIndex>,
    values: Vec<CompiledValue>,
    /// The ids of the named values that are being compiled, outermost first.
    open_values: Vec<Text>,
}

impl<'a> Scope<'a> {
    pub fn of_unit(context: &'a Context<'a>) -> Scope<'a> {
        Scope {
            context,
            names: Names::of_unit(context.pack),
            usage: Usage::default(),
            action: None,
            values: Vec::new(),
            open_values: Vec::new(),
        }
    }

    pub fn of_action(context: &'a Context<'a>, action: ActionIndex, fields: &[Var]) -> Scope<'a> {
        let names = Names::of_action(context.pack, &context.pack.actions[action.0], fields);
        Scope { names, action: Some(action), ..Scope::of_unit(context) }
    }

    /// Adds a field of the unit, or an input of the action. Its formulas are left for later, as they may use
    /// later names.
    pub fn declare(&mut self, def: &Named<pack::Field>) -> Option<&mut Var> {
        let slot = self.context.or_report(def.place(), self.names.next_slot(&def.id))?;
        let role = if self.action.is_some() { Role::Input } else { Role::Field };
        self.names.vars.push(var::compile(self.context, def, slot, role));
        self.names.vars.last_mut()
    }

    /// A field or input by name. A shared input becomes the action's on its first use.
    pub fn var(&mut self, name: &str) -> Option<&Var> {
        self.take_in_shared_input(name);
        self.names.var(name)
    }

    /// As [`Scope::var`], where it is an error at `place` that there is none.
    pub fn required_var(&mut self, place: Place, name: &str) -> Option<Var> {
        self.take_in_shared_input(name);
        self.context.or_report(place, Var::find(&self.names.vars, name)).cloned()
    }

    /// Declares the pack's shared input of this name, if there is one that the action does not have yet.
    fn take_in_shared_input(&mut self, name: &str) {
        if let Some(shared) = self.names.undeclared_input(name).filter(|_| !self.context.has_stopped()) {
            self.context.count_copy(&shared.path);
            self.declare(shared);
        }
    }

    /// Records that the action is made from the part at `path`, which has these notes.
    pub fn add_part(&mut self, path: &Text, notes: &Words) {
        let part = Part { path: path.clone(), notes: notes.clone() };
        if !self.usage.parts.contains(&part) {
            self.usage.parts.push(part);
        }
    }

    /// Runs `compile`, and gives the slots that its own formulas read beside its result.
    pub fn with_reads<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> (T, Slots) {
        let earlier = std::mem::take(&mut self.usage.reads);
        let compiled = compile(self);
        let reads = self.usage.reads;
        self.usage.reads |= earlier;
        (compiled, reads)
    }

    /// Whether any of these slots has a value only once the dice are thrown.
    pub fn needs_dice(&self, reads: Slots) -> bool {
        let settled_totals = (Slots::from(Slot::TARGET) | Slot::POOL) - self.usage.thrown;
        !reads.is_within(self.names.var_slots() | settled_totals)
    }

    pub fn condition(&mut self, place: Place, formula: &Formula, stage: Stage) -> Option<Expr> {
        self.formula(place, formula, &Type::Flag, stage)
    }

    pub fn number(&mut self, place: Place, formula: &Formula, stage: Stage) -> Option<Expr> {
        self.formula(place, formula, &Type::Number, stage)
    }

    /// Compiles a formula of the `wanted` type.
    pub fn formula(&mut self, place: Place, formula: &Formula, wanted: &Type, stage: Stage) -> Option<Expr> {
        let Typed { expr, .. } = self.expression(place, &formula.0, Some(wanted))?;
        self.record(place, &expr, stage);
        Some(expr)
    }

    /// Compiles a formula of whatever type it has.
    pub fn any_formula(&mut self, place: Place, text: &str, stage: Stage) -> Option<Typed> {
        self.expression(place, text, None).inspect(|typed| self.record(place, &typed.expr, stage))
    }

    /// Compiles a formula that reads none of the scope's names, but only these. [`Expr::value`] takes their
    /// values in the same order.
    pub fn function(
        &self,
        place: Place,
        formula: &Formula,
        wanted: &Type,
        parameters: &[(&str, Type)],
    ) -> Option<Expr> {
        let syntax = self.parse(place, &formula.0)?;
        let bindings = parameters.iter().enumerate().map(|(slot, (name, kind))| Binding {
            name: (*name).into(),
            meaning: Typed { expr: Expr::slot(Slot(slot)), kind: kind.clone() },
        });
        let typed = expr::type_check(&syntax, Some(wanted), &bindings.collect::<Vec<_>>());
        self.context.or_report(place, typed).map(|typed| typed.expr)
    }

    fn record(&mut self, place: Place, expr: &Expr, stage: Stage) {
        self.usage.reads |= match stage {
            Stage::Unit => Slots::NONE,
            Stage::Enemy => expr.reads - self.names.fields().iter().map(|var| var.slot).collect::<Slots>(),
            _ => expr.reads,
        };
        self.usage.weight = self.usage.weight.saturating_add(expr.weight);
        let formula = StagedFormula { path: place.path(), action: self.action, stage, expr: expr.clone() };
        self.usage.formulas.push(formula);
    }

    fn parse<'t>(&self, place: Place, text: &'t str) -> Option<expr::Syntax<'t>> {
        self.context.count_expression(place.item, text);
        if text.is_empty() || self.context.has_stopped() {
            return None;
        }
        self.context.or_report(place, expr::parse(text))
    }

    fn expression(&mut self, place: Place, text: &str, wanted: Option<&Type>) -> Option<Typed> {
        let syntax = self.parse(place, text)?;
        // Looking a name up may compile a named value. From within the tree, their depths would add up.
        let mut bindings = Vec::new();
        for name in syntax.names() {
            let meaning = match name.figure {
                Some(figure) => self.context.or_report(place, self.names.figure(name.id, figure)),
                None => self.look_up(place, name.id),
            };
            bindings.push(Binding { name, meaning: meaning? });
        }
        self.context.or_report(place, expr::type_check(&syntax, wanted, &bindings))
    }

    /// What a name means in the formula at `place`.
    fn look_up(&mut self, place: Place, name: &str) -> Option<Typed> {
        if let Some(meaning) = self.names.of_engine(name) {
            return Some(meaning);
        }
        self.take_in_shared_input(name);
        if let Some(meaning) = self.names.declared(name) {
            return Some(meaning);
        }
        let def =
            self.context.or_report(place, self.names.value(name).ok_or_else(|| self.names.unknown(name)))?;
        if self.open_values.contains(&def.id) || self.open_values.len() >= MAX_VALUE_DEPTH {
            self.context.report(place, Problem::CircularValue(def.id.clone()));
            return None;
        }
        match self.values.iter().find(|value| value.id == def.id) {
            Some(value) => value.meaning.clone(),
            None => self.compile_value(def),
        }
    }

    /// Compiles a named value on its first use. An error in it is reported there, and not where it is used.
    fn compile_value(&mut self, def: &Named<pack::Value>) -> Option<Typed> {
        if def.is.is_absent() {
            self.context.report(def.key("is"), Problem::EmptyValue);
        }
        self.add_part(&def.path, &def.note);
        self.context.count_copy(&def.path);
        self.open_values.push(def.id.clone());
        let meaning = self.expression(def.key("is"), &def.is.0, None);
        self.open_values.pop();
        self.usage.values.push(def.clone());
        self.values.push(CompiledValue { id: def.id.clone(), meaning: meaning.clone() });
        meaning
    }
}
