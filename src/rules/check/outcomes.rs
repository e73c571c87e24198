//! An action's results, and the changes that they make.

use super::findings::Findings;
use crate::data::Named;
use crate::rules::Action;
use crate::rules::pack::Outcome;

pub fn check(findings: &mut Findings, action: &Action) {
    findings.assignments(&action.def.set);
    findings.assignments(&action.def.enemy);
    for outcome in action.def.outcomes.iter() {
        check_outcome(findings, outcome);
        if !outcome.commander.is_empty() && action.commanders_input().is_none() {
            let message = "the action needs an input with from_friend, to say who gave the order";
            findings.add(outcome.key("commander"), message);
        }
    }
    if !action.second_chances.is_empty() && !action.has_dice() {
        findings.add(action.def.key("second_chance"), "only a test with dice can be thrown again");
    }
}

fn check_outcome(findings: &mut Findings, def: &Named<Outcome>) {
    findings.label(def.key("label"), &def.label);
    findings.required(def.key("text"), &def.text);
    findings.notes(def, &def.note);
    findings.optional_label(def.key("range"), &def.range);
    for table in [&def.set, &def.enemy, &def.commander, &def.next_test, &def.with] {
        findings.assignments(table);
    }
    for report in def.report.iter() {
        findings.label(report.key("label"), &report.label);
        findings.notes(report, &report.note);
    }
}
