//! The number of actions, and each one's own words and cases.

use super::findings::Findings;
use crate::data::{Named, Place};
use crate::rules::pack::{Action, Pack};

/// The most actions in a pack.
const MAX_ACTIONS: usize = 40;
/// The most sets of values that a form compares. Each is a question of odds on every tap.
const MAX_COMPARED: usize = 8;
/// The pages whose addresses stand beside those of a system's actions.
const PAGES: [&str; 3] = ["sheet", "house", "explore"];

pub fn check(findings: &mut Findings, pack: &Pack) {
    if !(1..=MAX_ACTIONS).contains(&pack.actions.len()) {
        findings.add(Place::of("actions"), &format!("a pack needs from 1 to {MAX_ACTIONS} actions"));
    }
    for action in pack.actions.iter() {
        check_action(findings, action);
    }
}

fn check_action(findings: &mut Findings, def: &Named<Action>) {
    if PAGES.contains(&&*def.id) {
        findings.add(def.place(), "this id is taken by a page of the app");
    }
    findings.label(def.key("label"), &def.label);
    findings.notes(def, &def.note);
    findings.facts(&def.facts);
    findings.optional_label(def.key("target_label"), &def.target_label);
    findings.optional_label(def.key("goal"), &def.goal);
    findings.at_most(def.key("compare"), def.compare.len(), MAX_COMPARED, "sets of values");
    findings.presets(&def.compare);
    for case in def.exempt.iter().chain(def.again.iter()).chain(def.after.iter()) {
        findings.required(case.key("when"), &case.when.0);
        findings.required(case.key("text"), &case.text);
        findings.notes(case, &case.note);
    }
    for case in def.second_chance.iter() {
        findings.required(case.key("on"), &case.on.concat());
        findings.required(case.key("text"), &case.text);
        findings.notes(case, &case.note);
    }
}
