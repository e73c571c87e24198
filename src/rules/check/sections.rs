//! The parts of the sheet that no action or state gives.

use super::findings::Findings;
use crate::rules::pack::Pack;

pub fn check(findings: &mut Findings, pack: &Pack) {
    for section in pack.sections.iter() {
        findings.label(section.key("label"), &section.label);
        findings.notes(section, &section.note);
        findings.facts(&section.facts);
        if section.rows.iter().any(|row| row.len() != section.columns.len()) {
            findings.add(section.key("rows"), "every row needs one cell for each of the columns");
        }
    }
}
