//! The words that show, in a result's working and so in the log, which figures are a scenario's.

use super::rewording::Rewording;
use crate::rules::expr::Slots;
use crate::rules::format::patch::overlaps;
use crate::rules::{Change, Rules, Var};

const TAG: &str = "(scenario)";

/// Tags each modifier that a scenario has added or changed: "Mud (scenario)". The pack's own words stay as they are,
/// so that a tick keeps its short name.
pub fn name_scenario_lines(rules: &mut Rules, scenario: &[Change]) {
    for action in &mut rules.actions {
        for line in action.lines.iter_mut().filter(|line| !line.is_throw()) {
            if is_changed(&line.def.path, line.reads, &action.vars, scenario) {
                line.label = format!("{} {TAG}", line.label).into();
            }
        }
    }
}

/// Tags each target that a scenario has changed.
pub fn name_targets(words: &mut Rewording, ruled: &Rules, scenario: &[Change]) {
    for action in &ruled.actions {
        let (Some(target), path) = (&action.target, &action.def.path) else { continue };
        if is_changed(&format!("{path}.target"), target.reads, &action.vars, scenario) {
            let name = Some(&*action.def.target_label).filter(|name| !name.is_empty());
            words.set(&format!("{path}.target_label"), &*format!("{} {TAG}", name.unwrap_or("the target")));
        }
    }
}

/// Whether a scenario changes the part at `path`, or one of the `vars` that it `reads`.
fn is_changed(path: &str, reads: Slots, vars: &[Var], scenario: &[Change]) -> bool {
    let mut paths = vars.iter().filter(|var| var.is_in(reads)).map(|var| &*var.def.path).chain([path]);
    paths.any(|path| scenario.iter().any(|change| overlaps(&change.path, path)))
}
