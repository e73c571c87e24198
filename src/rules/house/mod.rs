//! What a player can change in a pack, as forms, and the way from a filled form to a [`Patch`].
//!
//! A form edits a *draft*: the pack's data with the house rules in place. Saving compares the draft with the
//! pack, so the patch always holds just what differs.

#[path = "controls/bands.rs"]
mod bands;
#[path = "controls/chart.rs"]
mod charts;
mod control;
#[path = "controls/parts.rs"]
mod form;
mod topic;

use crate::data::{Data, Faults, Text};
use crate::rules::check::try_odds;
use crate::rules::format::patch::{is_within, overlaps};
use crate::rules::{Change, Library, MAX_CHANGES, Patch, Rules};

pub use control::{Control, Input};
pub use topic::{Topic, TopicKind};

/// One system, with its house rules. Nothing here stores anything: each change gives the patch to keep.
pub struct House {
    /// The pack without house rules.
    original: Data,
    pub rules: Rules,
}

impl House {
    pub fn new(library: &Library, pack: &Data, patch: &Patch) -> Result<House, Faults> {
        let mut original = library.complete(pack)?;
        original.set("include", Data::Null);
        Ok(House { rules: Library::default().load(&original, patch)?, original })
    }

    /// The draft that a topic's form opens on.
    pub fn draft(&self, topic: &Topic) -> Data {
        let mut draft = self.rules.data.clone();
        if let TopicKind::New(seed) = &topic.kind {
            draft.set_at(&topic.paths[0], seed.clone());
        }
        draft
    }

    /// The patch once this form is saved, which also confirms the examples on it. Each fault of a refusal has the
    /// name of its control for a path.
    pub fn save(&self, topic: &Topic, draft: &Data) -> Result<Patch, Faults> {
        let controls = self.controls(topic, draft);
        let mut faults = Faults::default();
        for control in &controls {
            if let Some(problem) = control.problem(draft) {
                faults.add(&control.name(), &problem);
            }
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        let shown: Vec<Text> = controls
            .iter()
            .filter(|control| control.is_value())
            .map(|control| control.path.clone())
            .collect();
        let mut draft = draft.clone();
        if let TopicKind::New(_) = topic.kind {
            name_by_label(&mut draft, &topic.paths[0]);
        }
        self.revise(&draft, &shown, &[]).map_err(|mut faults| {
            for fault in &mut faults.0 {
                let culprit = controls
                    .iter()
                    .find(|control| is_within(&control.path, &fault.path) && control.is_value());
                fault.path = culprit.map_or_else(String::new, Control::name);
            }
            faults
        })
    }

    /// The patch once everything in a topic's form is as the pack has it.
    pub fn reset(&self, topic: &Topic) -> Result<Patch, Faults> {
        let (mut draft, mut paths) = (self.rules.data.clone(), topic.paths.clone());
        let controls = self.controls(topic, &draft).into_iter();
        paths.extend(controls.map(|control| control.path).filter(|path| !topic.holds(path)));
        for path in &paths {
            draft.set_at(path, self.original.at(path).clone());
        }
        self.revise(&draft, &[], &paths)
    }

    /// The patch once a change that no longer fits is made to the pack as it now is.
    pub fn reapply(&self, change: &Change) -> Result<Patch, Faults> {
        let mut draft = self.rules.data.clone();
        draft.set_at(&change.path, change.now.clone());
        self.revise(&draft, &[], &[])
    }

    /// Whether a topic is about a modifier, note or table that a house rule added.
    pub fn is_addition(&self, topic: &Topic) -> bool {
        !self.is_original(&topic.paths[0]) && !self.rules.data.at(&topic.paths[0]).get("label").is_null()
    }

    /// Whether the pack itself has anything at this path.
    fn is_original(&self, path: &str) -> bool {
        !self.original.at(path).is_null()
    }

    fn revise(&self, draft: &Data, shown: &[Text], reset: &[Text]) -> Result<Patch, Faults> {
        let mut patch = Patch::between(&self.original, draft);
        for path in self.rules.pack.notes.iter().flat_map(|note| note.values.iter()) {
            let stays = self.rules.is_changed(path) && !reset.iter().any(|gone| overlaps(gone, path));
            if (stays || shown.iter().any(|seen| is_within(seen, path))) && !patch.touches(path) {
                let was = self.original.at(path).clone();
                patch.0.push(Change { path: path.clone(), now: was.clone(), was });
            }
        }
        let library = Library::default();
        try_odds(&library.load_strictly(&self.original, &patch)?)?;

        let in_force = patch.0.len();
        for change in &self.rules.stale {
            if patch.0.iter().all(|newer| newer.path != change.path) {
                patch.0.push(change.clone());
            }
        }
        if patch.0.len() > MAX_CHANGES {
            return Err(Faults::one("", &format!("a system can have {MAX_CHANGES} changes at most")));
        }
        if patch.0.len() > in_force {
            let stale = library.load(&self.original, &patch)?.stale;
            if patch.0[..in_force].iter().any(|change| stale.contains(change)) {
                return Err(Faults::one("", "first remove the changes that no longer fit"));
            }
        }
        Ok(patch)
    }
}

/// Gives a new item an id made from its label, so that two clubs' additions can stand side by side.
fn name_by_label(draft: &mut Data, path: &str) {
    let item = draft.at(path).clone();
    let mut stem = String::from(path.trim_end_matches('_'));
    let words = item.get("label").text().as_bytes().split(|byte| !byte.is_ascii_alphanumeric());
    for word in words.filter(|word| !word.is_empty()).take(4) {
        stem.push('_');
        stem.extend(word.iter().take(10).map(|byte| char::from(byte.to_ascii_lowercase())));
    }
    draft.set_at(path, Data::Null);
    let free = free_path(draft, &stem);
    draft.set_at(&free, item);
}

/// `stem`, with a number after it if the draft has something there already.
fn free_path(draft: &Data, stem: &str) -> String {
    let (mut path, mut number) = (stem.to_string(), 1);
    while !draft.at(&path).is_null() {
        number += 1;
        path = format!("{stem}_{number}");
    }
    path
}
