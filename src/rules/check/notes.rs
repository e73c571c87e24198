//! The notes that say where facts come from.

use super::findings::{Findings, REQUIRED};
use crate::data::{Data, Named, Place};
use crate::rules::NoteKind;
use crate::rules::pack::{Note, Pack};

/// The most notes in a pack.
const MAX_NOTES: usize = 60;
/// The most examples in a pack.
const MAX_EXAMPLES: usize = 12;
/// The most paths in all of a pack's examples.
const MAX_EXAMPLE_VALUES: usize = 200;

pub fn check(findings: &mut Findings, pack: &Pack, data: &Data) {
    let place = Place::of("notes");
    let examples = pack.notes.iter().filter(|note| !note.values.is_empty()).count();
    let example_values = pack.notes.iter().map(|note| note.values.len()).sum();
    findings.at_most(place, pack.notes.len(), MAX_NOTES, "notes");
    findings.at_most(place, examples, MAX_EXAMPLES, "examples");
    findings.at_most(place, example_values, MAX_EXAMPLE_VALUES, "example values");
    for note in pack.notes.iter() {
        findings.required(note.key("text"), &note.text);
        check_kind(findings, note);
        if !(note.url.is_empty() || note.url.starts_with("https://") || note.url.starts_with("http://")) {
            findings.add(note.key("url"), "a link must start with https:// or http://");
        }
        for path in note.values.iter().filter(|path| data.at(path).is_null()) {
            findings.add(note.key("values"), &format!("the pack has nothing at \"{path}\""));
        }
    }
}

fn check_kind(findings: &mut Findings, note: &Named<Note>) {
    match note.kind {
        None => findings.add(note.key("kind"), REQUIRED),
        Some(NoteKind::Sourced) if note.source.is_empty() => {
            findings.add(note.key("source"), "a sourced fact needs its source");
        }
        Some(NoteKind::Example) if note.values.is_empty() => {
            let message = "an example needs the paths of the values that the player replaces";
            findings.add(note.key("values"), message);
        }
        Some(NoteKind::Reading | NoteKind::Sourced) if !note.values.is_empty() => {
            findings.add(note.key("values"), "only an example has values");
        }
        Some(_) => {}
    }
}
