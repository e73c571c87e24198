//! What formulas read, how much work they take, and the named values that they use.

use super::findings::Findings;
use crate::data::Place;
use crate::rules::Rules;
use crate::rules::compile::{Compiled, Stage, StagedFormula};
use crate::rules::expr::{Slot, Slots};

/// The most operations in all of an action's expressions, or in all of those of the fields and states.
const MAX_TOTAL_WEIGHT: u32 = 5000;

pub fn check(findings: &mut Findings, compiled: &Compiled) {
    for formula in &compiled.formulas {
        check_stage(findings, formula, &compiled.rules);
    }
    check_weights(findings, compiled);
    let action_values = compiled.rules.actions.iter().flat_map(|action| &action.values);
    for value in compiled.unit_values.iter().chain(action_values) {
        findings.required(value.key("is"), &value.is.0);
        findings.notes(value, &value.note);
    }
}

fn check_stage(findings: &mut Findings, formula: &StagedFormula, rules: &Rules) {
    if !formula.expr.reads.is_within(known_slots(formula, rules)) {
        let message = match formula.stage {
            Stage::Unit => "only a unit's fields can be used here",
            _ => "this uses a value that is not known yet at this stage",
        };
        findings.add(Place::of(&formula.path), message);
    }
}

/// The slots that have their values by the time that a formula is worked out.
fn known_slots(formula: &StagedFormula, rules: &Rules) -> Slots {
    match (formula.stage, formula.action) {
        (Stage::Unit, _) | (_, None) => rules.fields.iter().map(|field| field.slot).collect(),
        (Stage::Before, Some(action)) => rules.actions[action].vars.iter().map(|var| var.slot).collect(),
        (Stage::Line, _) => Slots::ALL - Slot::MARGIN - Slot::BAND - Slot::FACE,
        (Stage::Face, _) => Slots::ALL - Slot::MARGIN - Slot::BAND,
        (Stage::Bands, _) => Slots::ALL - Slot::BAND - Slot::FACE,
        (Stage::After | Stage::Enemy, _) => Slots::ALL - Slot::FACE,
    }
}

fn check_weights(findings: &mut Findings, compiled: &Compiled) {
    let mut check_weight = |place, subject, weight| {
        if weight > MAX_TOTAL_WEIGHT {
            findings.add(place, &format!("{subject} take more than {MAX_TOTAL_WEIGHT} steps in all"));
        }
    };
    let of_unit = compiled.formulas.iter().filter(|formula| formula.action.is_none());
    let unit_weight = of_unit.map(|formula| formula.expr.weight).sum();
    check_weight(Place::of("states"), "the expressions of the fields and states", unit_weight);
    for action in &compiled.rules.actions {
        check_weight(action.def.place(), "its expressions", action.weight);
    }
}
