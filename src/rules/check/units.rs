//! A unit's states, the ready-made units, and the lines that can be pasted as units.

use super::findings::Findings;
use crate::data::Named;
use crate::rules::pack::{Pack, Paste, State};

pub fn check(findings: &mut Findings, pack: &Pack) {
    for state in pack.states.iter() {
        check_state(findings, state);
    }
    findings.presets(&pack.types);
    for paste in pack.paste.iter() {
        check_paste(findings, paste, pack);
    }
}

fn check_state(findings: &mut Findings, def: &Named<State>) {
    findings.label(def.key("label"), &def.label);
    findings.required(def.key("text"), &def.text);
    findings.notes(def, &def.note);
    if def.out && def.when.is_absent() {
        findings.add(def.key("when"), "a state that takes a unit out of play needs a condition");
    }
}

fn check_paste(findings: &mut Findings, def: &Named<Paste>, pack: &Pack) {
    findings.label(def.key("label"), &def.label);
    findings.required(def.key("pattern"), &def.pattern);
    findings.required(def.key("example"), &def.example);
    let blanks = def.pattern.split(' ').filter_map(|word| word.strip_prefix('{')?.strip_suffix('}'));
    for id in blanks.filter(|id| !matches!(*id, "_" | "name")) {
        findings.known(def.key("pattern"), "field", id, pack.fields.ids());
    }
}
