//! The values and formulas that a pack gives to fields and inputs.

use super::context::Context;
use super::scope::Scope;
use super::stage::Stage;
use crate::data::{Data, Keyed, Place};
use crate::rules::expr::{Slot, Slots};
use crate::rules::pack::{Formula, UnitType};
use crate::rules::{Assignments, Implication, Preset, Var};

/// A table of plain values for some of `vars`.
pub fn values(context: &Context, table: &Keyed<Data>, vars: &[Var]) -> Vec<(Slot, i32)> {
    let mut values = Vec::new();
    for entry in table.iter().take_while(|_| !context.has_stopped()) {
        if let Some(var) = context.or_report(entry.place(), Var::find(vars, &entry.id))
            && let Some(value) = context.or_report(entry.place(), var.read(&entry.item))
        {
            values.push((var.slot, value));
        }
    }
    values
}

/// The value that a chart's cell or a card gives to an input. The sheet prints it in words, which are counted.
pub fn supplied(context: &Context, place: Place, input: &Var, data: &Data) -> Option<i32> {
    let value = context.or_report(place, input.read(data))?;
    context.count_bytes(place.item, input.text(value).len());
    Some(value)
}

/// Named tables of plain values.
pub fn presets(context: &Context, defs: &Keyed<UnitType>, vars: &[Var]) -> Vec<Preset> {
    defs.iter().map(|def| Preset { def: def.clone(), values: values(context, &def.values, vars) }).collect()
}

/// What the values of `inputs` imply for others among `vars`.
pub fn implications(context: &Context, inputs: &[Var], vars: &[Var]) -> Vec<Implication> {
    let mut implications = Vec::new();
    for input in inputs {
        for entry in input.def.implies.iter() {
            if let Some(value) = context.or_report(entry.place(), input.parse(&entry.id)) {
                implications.push(Implication {
                    slot: input.slot,
                    value,
                    sets: values(context, entry, vars),
                });
            }
        }
    }
    implications
}

/// A table of formulas for some of `vars`.
pub fn assignments(scope: &mut Scope, table: &Keyed<Formula>, vars: &[Var], stage: Stage) -> Assignments {
    let mut assignments = Vec::new();
    for entry in table.iter() {
        let ids = vars.iter().map(Var::id);
        if let Some(index) = scope.context.position(entry.place(), "field or input", &entry.id, ids)
            && let Some(expr) = scope.formula(entry.place(), &entry.item, &vars[index].kind, stage)
        {
            assignments.push((vars[index].slot, expr));
        }
    }
    assignments
}

/// The slots that the formulas of some assignments read.
pub fn reads(assignments: &Assignments) -> Slots {
    assignments.iter().map(|(_, expr)| expr.reads).collect()
}
