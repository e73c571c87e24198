//! The faults found so far, and the small checks that every pass makes.

use crate::data::{Entry, Fault, Faults, Keyed, Place, Text, Unknown};
use crate::rules::pack::{Fact, Formula, Pack, UnitType};

/// The longest label, in bytes. Unlike a text, it is printed wherever its item is named.
const MAX_LABEL: usize = 300;
/// The most notes on one item.
const MAX_ITEM_NOTES: usize = 6;
/// The most unknown names that are reported, counting repeats, since each suggestion takes some work.
const MAX_SUGGESTIONS: usize = 200;

/// The message for a key that is missing or blank.
pub const REQUIRED: &str = "this is required";

/// The faults that have been found in one pack.
pub struct Findings {
    faults: Faults,
    note_ids: Vec<Text>,
    suggestions: usize,
}

impl Findings {
    /// Starts from the faults that were found in reading the pack.
    pub fn new(pack: &Pack, faults: Faults) -> Findings {
        Findings { faults, note_ids: pack.notes.iter().map(|note| note.id.clone()).collect(), suggestions: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.faults.is_empty()
    }

    pub fn into_faults(self) -> Faults {
        self.faults
    }

    pub fn add(&mut self, place: Place, message: &str) {
        self.faults.add(&place.path(), message);
    }

    pub fn add_unknown(&mut self, place: Place, unknown: &Unknown) {
        if self.suggestions < MAX_SUGGESTIONS {
            self.suggestions += 1;
            self.faults.push(Fault::unknown(&place.path(), unknown));
        }
    }

    /// Checks that `id` is among the `known` ids of some kind of thing.
    pub fn known<'k>(
        &mut self,
        place: Place,
        what: &'static str,
        id: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) {
        if self.suggestions < MAX_SUGGESTIONS
            && let Err(unknown) = Unknown::position(what, id, known)
        {
            self.add_unknown(place, &unknown);
        }
    }

    /// Checks that there are no more than `most` of something.
    pub fn at_most(&mut self, place: Place, count: usize, most: usize, what: &str) {
        if count > most {
            self.add(place, &format!("there can be {most} {what} at most"));
        }
    }

    /// Checks that a text is not blank.
    pub fn required(&mut self, place: Place, text: &str) {
        if text.trim_ascii().is_empty() {
            self.add(place, REQUIRED);
        }
    }

    /// Checks that a label is neither blank nor too long.
    pub fn label(&mut self, place: Place, label: &str) {
        self.required(place, label);
        self.optional_label(place, label);
    }

    /// Checks that a label is not too long.
    pub fn optional_label(&mut self, place: Place, label: &str) {
        if label.len() > MAX_LABEL {
            self.add(place, &format!("a label can be {MAX_LABEL} bytes long at most"));
        }
    }

    /// Checks that the notes on an item are few, and that the pack has them.
    pub fn notes<T>(&mut self, item: &Entry<T>, notes: &[Text]) {
        self.notes_at(item.key("note"), notes);
    }

    /// As [`Findings::notes`], for the notes that are written at this place.
    pub fn notes_at(&mut self, place: Place, notes: &[Text]) {
        self.at_most(place, notes.len(), MAX_ITEM_NOTES, "notes on an item");
        for id in notes.iter().take(MAX_ITEM_NOTES) {
            if let Err(unknown) = Unknown::position("note", id, self.note_ids.iter().map(|id| &**id)) {
                self.add_unknown(place, &unknown);
            }
        }
    }

    /// Checks that each fact has its words.
    pub fn facts(&mut self, facts: &Keyed<Fact>) {
        for fact in facts.iter() {
            self.required(fact.key("text"), &fact.text);
            self.notes(fact, &fact.note);
        }
    }

    /// Checks that each set of values has its label.
    pub fn presets(&mut self, presets: &Keyed<UnitType>) {
        for preset in presets.iter() {
            self.label(preset.key("label"), &preset.label);
        }
    }

    /// Checks that no formula in a table of them is blank.
    pub fn assignments(&mut self, table: &Keyed<Formula>) {
        for entry in table.iter() {
            self.required(entry.place(), &entry.item.0);
        }
    }
}
