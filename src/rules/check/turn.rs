//! The phases of a turn, and the triggers that call for a test.

use super::findings::Findings;
use crate::data::Named;
use crate::rules::pack::{Pack, Trigger};
use crate::rules::{Phase, Rules};

pub fn check(findings: &mut Findings, rules: &Rules) {
    for trigger in rules.pack.actions.iter().flat_map(|action| action.triggers.iter()) {
        check_trigger(findings, trigger, &rules.pack);
    }
    for phase in &rules.phases {
        check_phase(findings, phase, rules);
    }
}

fn check_trigger(findings: &mut Findings, def: &Named<Trigger>, pack: &Pack) {
    findings.required(def.key("text"), &def.text);
    findings.notes(def, &def.note);
    if !def.phase.is_empty() {
        findings.known(def.key("phase"), "phase", &def.phase, pack.phases.ids());
    }
    if !def.counts.is_absent() || !def.reaches.is_absent() {
        findings.required(def.key("counts"), &def.counts.0);
        findings.required(def.key("reaches"), &def.reaches.0);
    }
    findings.assignments(&def.with);
}

fn check_phase(findings: &mut Findings, phase: &Phase, rules: &Rules) {
    findings.label(phase.def.key("label"), &phase.def.label);
    if phase.run.iter().any(|action| rules.actions[*action].has_dice()) {
        let message = "a phase runs only actions without dice. Give a test a trigger with this phase";
        findings.add(phase.def.key("run"), message);
    }
    if phase.run.iter().any(|action| rules.actions[*action].is_for_formations()) {
        findings.add(
            phase.def.key("run"),
            "a phase runs no formation's action. Give that a trigger with this phase",
        );
    }
}
