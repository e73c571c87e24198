//! Named dice.

use super::findings::Findings;
use super::used::UsedParts;
use crate::data::Named;
use crate::rules::compile::faces;
use crate::rules::pack::{Dice, Pack};

pub fn check(findings: &mut Findings, pack: &Pack, used: &UsedParts) {
    for def in used.among(&pack.dice) {
        findings.notes(def, &def.note);
        findings.optional_label(def.key("label"), &def.label);
        findings.optional_label(def.key("counts"), &def.counts);
        for name in def.names.iter() {
            findings.optional_label(def.key("names"), name);
        }
        // The compiler reports a die without usable faces.
        if let Some(faces) = faces(def) {
            check_faces(findings, def, &faces);
        }
    }
}

fn check_faces(findings: &mut Findings, def: &Named<Dice>, faces: &[i32]) {
    for (key, count) in [("points", def.points.len()), ("names", def.names.len())] {
        if count != 0 && count != faces.len() {
            findings.add(def.key(key), &format!("give one for each of the {} faces", faces.len()));
        }
    }
    let mut neighbours = faces.windows(2).zip(def.points.windows(2));
    if neighbours.any(|(faces, points)| faces[0] == faces[1] && points[0] != points[1]) {
        findings.add(def.key("points"), "faces that show the same number must be worth the same");
    }
    let never_settles = faces.iter().all(|face| def.again.contains(face));
    if never_settles || def.again.iter().any(|face| !faces.contains(face)) {
        findings.add(def.key("again"), "these must be some of the die's faces, and not all");
    }
}
