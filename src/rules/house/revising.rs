//! From a filled form to the patch to keep.

use super::throws::check_throws;
use super::topic::{Topic, TopicKind};
use super::{controls, effect, listing};
use crate::data::{Data, Faults, Text};
use crate::rules::check::try_odds;
use crate::rules::editing::known::id_in;
use crate::rules::editing::new_ids::name_by_label;
use crate::rules::editing::removal::{drop_unused, without_field};
use crate::rules::editing::{Control, Entry, follow};
use crate::rules::format::patch::{is_within, overlaps};
use crate::rules::library::patching::patched;
use crate::rules::library::pools::still_counting;
use crate::rules::{Change, Library, MAX_CHANGES, Patch, Rules};

/// One system, with its house rules. Nothing here stores anything: each change gives the patch to keep.
#[derive(PartialEq)]
pub struct House {
    pub rules: Rules,
    /// The pack without house rules.
    pub(super) original: Data,
    /// The words that follow the house rules. They are no house rules themselves.
    rewording: Patch,
}

impl House {
    pub fn new(library: &Library, pack: &Data, patch: &Patch) -> Result<House, Faults> {
        let mut original = library.complete(pack)?;
        original.set("include", Data::Null);
        let rules = Library::default().load(&original, patch)?;
        let as_written = patched(original.clone(), &rules.changes);
        Ok(House { rewording: Patch::between(&as_written, &rules.data), rules, original })
    }

    /// The examples, then the optional rules, then each action's parts, the house's states, and the sheet's notes and tables.
    pub fn topics(&self) -> Vec<Topic> {
        listing::topics(&self.rules, &self.original)
    }

    /// The working copy that a topic's form opens on.
    pub fn working_copy(&self, topic: &Topic) -> Data {
        let mut copy = self.rules.data.clone();
        if let TopicKind::New(seed) = &topic.kind {
            copy.set_at(&topic.paths[0], seed.clone());
            follow(&self.rules.data, &mut copy, &|path| !topic.holds(path));
        }
        copy
    }

    /// Writes an entry into a working copy. The words that were suggested for what the house has added follow it.
    pub fn enter(&self, copy: &mut Data, control: &Control, entry: &Entry) {
        let before = copy.clone();
        control.enter(copy, entry);
        if control.path.ends_with(".outcome") {
            drop_unused(&before, copy);
        }
        follow(&before, copy, &|path| *path == *control.path || !self.original.at(path).is_null());
    }

    /// What has been entered in a topic's form to give this working copy.
    pub fn entered(&self, topic: &Topic, copy: &Data) -> Patch {
        Patch::between(&self.working_copy(topic), copy)
    }

    /// The working copy of a topic's form once this has been entered in it.
    pub fn with_entered(&self, topic: &Topic, entered: &Patch) -> Data {
        patched(self.working_copy(topic), &entered.0)
    }

    /// A topic's form, as it stands with this working copy.
    pub fn controls(&self, topic: &Topic, copy: &Data) -> Vec<Control> {
        controls::for_paths(&self.rules, &self.original, copy, &topic.paths)
    }

    /// What a modifier of the player's own does to its test's odds, as it stands in this working copy.
    pub fn effect(&self, topic: &Topic, copy: &Data) -> Option<String> {
        let path = &topic.paths[0];
        self.original.at(path).is_null().then(|| effect::of_modifier(copy, path))?
    }

    /// Whether a house rule is in force on anything that a topic covers.
    pub fn is_changed(&self, topic: &Topic) -> bool {
        topic.paths.iter().any(|path| self.rules.is_changed(path))
    }

    /// Whether a topic is about something that a house rule added.
    pub fn is_addition(&self, topic: &Topic) -> bool {
        let path = &topic.paths[0];
        self.original.at(path).is_null()
            && ["label", "text"].iter().any(|key| !self.rules.data.at(path).get(key).is_null())
    }

    /// The patch once this form is saved, which also confirms the examples on it. Each fault of a refusal has the
    /// name of its control for a path.
    pub fn save(&self, topic: &Topic, copy: &Data) -> Result<Patch, Faults> {
        let mut controls = self.controls(topic, copy);
        controls.retain(|control| !control.is_button());
        check_each(&controls, copy)?;

        let mut copy = copy.clone();
        if let TopicKind::New(_) = topic.kind {
            name_by_label(&mut copy, &topic.paths);
        }
        let is_shown = |example: &str| controls.iter().any(|control| is_within(&control.path, example));
        self.patch_for(&copy, |example| self.rules.is_changed(example) || is_shown(example))
            .map_err(|faults| named_by_control(faults, &controls))
    }

    /// The patch once everything in a topic's form is as the pack has it.
    pub fn reset(&self, topic: &Topic) -> Result<Patch, Faults> {
        let mut copy = self.rules.data.clone();
        let shown = self.controls(topic, &copy).into_iter().map(|control| control.path);
        let paths: Vec<Text> =
            topic.paths.iter().cloned().chain(shown.filter(|path| !topic.holds(path))).collect();
        if self.is_addition(topic) && is_within(&topic.id, "states") {
            copy = without_field(&copy, id_in(&topic.id)).unwrap_or(copy);
        }
        for path in &paths {
            copy.set_at(path, self.original.at(path).clone());
        }
        let is_reset = |example: &str| paths.iter().any(|path| overlaps(path, example));
        self.patch_for(&copy, |example| self.rules.is_changed(example) && !is_reset(example))
    }

    /// The patch once a change that no longer fits is made to the pack as it now is.
    pub fn reapply(&self, change: &Change) -> Result<Patch, Faults> {
        let mut copy = self.rules.data.clone();
        copy.set_at(&change.path, change.now.clone());
        self.patch_for(&copy, |example| self.rules.is_changed(example))
    }

    /// What differs in a working copy, if that makes sound rules. An example that `is_confirmed`, by its path, counts
    /// as a change even where its value is the same.
    fn patch_for(&self, copy: &Data, is_confirmed: impl Fn(&str) -> bool) -> Result<Patch, Faults> {
        let mut as_written = copy.clone();
        for words in self.rewording.0.iter().filter(|words| *copy.at(&words.path) == words.now) {
            as_written.set_at(&words.path, words.was.clone());
        }
        let mut patch = Patch::between(&self.original, &as_written);
        check_throws(&self.original, patch.0.iter().filter(|change| !self.rules.changes.contains(change)))?;
        patch = still_counting(&patch, &self.original);
        for example in self.rules.pack.notes.iter().flat_map(|note| note.values.iter()) {
            if is_confirmed(example) && !patch.touches(example) {
                let was = self.original.at(example).clone();
                patch.0.push(Change { path: example.clone(), now: was.clone(), was });
            }
        }
        try_odds(&Library::default().load_strictly(&self.original, &patch)?)?;
        self.with_stale_changes(&patch)
    }

    /// The changes in force, and after them those that are kept though they don't fit.
    fn with_stale_changes(&self, in_force: &Patch) -> Result<Patch, Faults> {
        let is_superseded = |stale: &Change| in_force.0.iter().any(|newer| newer.path == stale.path);
        let kept = self.rules.stale.iter().filter(|stale| !is_superseded(stale));
        let patch = Patch(in_force.0.iter().chain(kept).cloned().collect());
        if patch.0.len() > MAX_CHANGES {
            return Err(Faults::one("", &format!("a system can have {MAX_CHANGES} changes at most")));
        }
        if patch.0.len() > in_force.0.len() {
            let stale = Library::default().load(&self.original, &patch)?.stale;
            if in_force.0.iter().any(|change| stale.contains(change)) {
                return Err(Faults::one("", "first remove the changes that no longer fit"));
            }
        }
        Ok(patch)
    }
}

fn check_each(controls: &[Control], copy: &Data) -> Result<(), Faults> {
    let mut faults = Faults::default();
    for control in controls {
        if let Err(unfit) = control.check(copy) {
            faults.add(&control.name(), &unfit.to_string());
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

/// The faults, each with the name of the first control within its path in place of that path.
fn named_by_control(mut faults: Faults, controls: &[Control]) -> Faults {
    for fault in &mut faults.0 {
        let culprit = controls.iter().find(|control| is_within(&control.path, &fault.path));
        fault.path = culprit.map(Control::name).unwrap_or_default();
    }
    faults
}
