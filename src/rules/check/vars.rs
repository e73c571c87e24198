//! Fields and inputs.

use super::findings::Findings;
use crate::data::Named;
use crate::rules::expr::Type;
use crate::rules::pack::{Field, Pack};
use crate::rules::{Lasts, Rules, Var};

/// The furthest from zero that a number's range can go.
const NUMBER_LIMIT: i32 = 9999;
/// The most options in a choice, or bands in a number.
const MAX_OPTIONS: usize = 40;
/// The most numbers that a form offers at one tap.
const MAX_USUAL: i32 = 30;

pub fn check(findings: &mut Findings, rules: &Rules) {
    for field in &rules.fields {
        check_var(findings, field);
        if !field.def.implies.is_empty() {
            findings.add(field.def.key("implies"), "only an input takes this");
        }
        check_excludes(findings, field, &rules.fields, &rules.pack);
    }
    for action in &rules.actions {
        for input in action.inputs() {
            check_var(findings, input);
            check_excludes(findings, input, &action.vars, &rules.pack);
        }
    }
}

fn check_var(findings: &mut Findings, var: &Var) {
    let def = &var.def;
    findings.label(def.key("label"), &def.label);
    findings.notes(def, &def.note);
    check_options(findings, def);
    check_range(findings, var);
    if var.from_change.is_some() && (var.kind != Type::Flag || var.lasts == Lasts::Test) {
        findings.add(def.key("from_change"), "this needs a flag that lasts longer than a test");
    }
}

fn check_options(findings: &mut Findings, def: &Named<Field>) {
    if !def.options.is_empty() && (def.min.is_some() || def.max.is_some()) {
        findings.add(def.key("options"), "give options, or min and max, but not both");
    }
    findings.at_most(def.place(), def.options.len().max(def.steps.len()), MAX_OPTIONS, "options or steps");
    for label in def.options.iter().chain(def.steps.iter()) {
        findings.label(label.place(), &label.item);
    }
}

fn check_range(findings: &mut Findings, var: &Var) {
    let def = &var.def;
    if var.min > var.max || var.min < -NUMBER_LIMIT || var.max > NUMBER_LIMIT {
        let message = format!("min must not be over max, and both must be within {NUMBER_LIMIT} of 0");
        findings.add(def.key("max"), &message);
    }
    let usual_fits = match def.usual[..] {
        [] => true,
        [first, last] => [var.min, first, last, var.max].is_sorted() && last - first < MAX_USUAL,
        _ => false,
    };
    if !usual_fits {
        let message = format!("must be the first and last of up to {MAX_USUAL} numbers within the range");
        findings.add(def.key("usual"), &message);
    }
}

/// `beside` are the fields and inputs that are on a form with `var`.
fn check_excludes(findings: &mut Findings, var: &Var, beside: &[Var], pack: &Pack) {
    for id in var.def.excludes.iter() {
        // Something shared may exclude an input that only another action takes.
        let known = beside.iter().map(Var::id).chain(pack.inputs.ids());
        findings.known(var.def.key("excludes"), "input", id, known);
    }
}
