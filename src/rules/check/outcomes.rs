//! An action's results, and the changes that they make.

use super::findings::Findings;
use crate::data::Named;
use crate::rules::pack::{Action, Outcome};

pub fn check(findings: &mut Findings, action: &Action) {
    findings.assignments(&action.set);
    findings.assignments(&action.enemy);
    for outcome in action.outcomes.iter() {
        check_outcome(findings, outcome);
    }
}

fn check_outcome(findings: &mut Findings, def: &Named<Outcome>) {
    findings.label(def.key("label"), &def.label);
    findings.required(def.key("text"), &def.text);
    findings.notes(def, &def.note);
    findings.optional_label(def.key("range"), &def.range);
    for table in [&def.set, &def.enemy, &def.next_test, &def.with] {
        findings.assignments(table);
    }
    for report in def.report.iter() {
        findings.label(report.key("label"), &report.label);
        findings.notes(report, &report.note);
    }
}
