//! Listing, opening and starting the texts in the editor.

use super::systems::Systems;
use crate::data::{Text, TomlFile};
use crate::rules::SystemId;
use crate::rules::author::{self, TEMPLATE};
use crate::rules::builder::Starter;
use crate::store::keys;
use crate::store::preferences::Preferences;
use crate::store::storage::{Batch, Kept};

/// How the id of a new draft begins.
const UNNAMED: &str = "my-game";

/// A pack's text as one tab's editor has it, faulty or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// What it is kept under. The id in the text may differ until it is saved.
    pub id: SystemId,
    pub text: Text,
    /// The saved text that it began as. Saving over any other text needs the author's word.
    pub(super) base: Option<Text>,
}

/// A draft after something was done to it. The editor goes on with this one.
#[must_use = "the player must be told when something is not saved"]
#[derive(Clone, Debug, PartialEq)]
pub struct Edited {
    pub draft: Draft,
    pub kept: Kept,
    /// The new draft that holds what another tab had typed into this one.
    pub other_tabs_text: Option<SystemId>,
}

/// How a text stands to the list of systems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftStatus {
    /// No system has its id.
    Draft,
    /// The system with its id has another text.
    Changed,
    /// It is the text of a system in the list, which is kept in this way.
    System(Kept),
}

/// One of the author's systems or drafts, for a list.
#[derive(Clone, Debug, PartialEq)]
pub struct DraftSummary {
    pub id: SystemId,
    /// The name of the system with its id, or else the one in its text.
    pub name: Option<Text>,
    pub status: DraftStatus,
    pub kept: Kept,
}

/// The editor's texts, and the player's own systems that they are saved as. Only discarding a draft loses a text.
pub struct Drafts<'a> {
    pub(super) systems: &'a Systems,
}

impl<'a> Drafts<'a> {
    pub(in crate::store) fn new(systems: &'a Systems) -> Drafts<'a> {
        Drafts { systems }
    }

    /// The player's own systems, and then the drafts that have never been saved.
    pub fn list(&self) -> Vec<DraftSummary> {
        let mut ids = self.systems.own_ids();
        ids.extend(self.systems.ids_under(keys::DRAFT).into_iter().filter(|id| !self.systems.is_own(id)));
        let summary = |draft: Draft| {
            let pack = self.systems.pack(&draft.id).ok().filter(|_| self.systems.is_own(&draft.id));
            let pack = pack.or_else(|| Some(TomlFile::parse(&draft.text).ok()?.data));
            let name = pack.map(|pack| Text::from(pack.get("name").text())).filter(|name| !name.is_empty());
            DraftSummary { status: self.status(&draft), kept: self.kept(&draft.id), name, id: draft.id }
        };
        ids.iter().filter_map(|id| self.get(id)).map(summary).collect()
    }

    /// The draft with this id, or else the text of the player's own system.
    pub fn get(&self, id: &SystemId) -> Option<Draft> {
        let saved = |text: Text| Draft { id: id.clone(), base: Some(text.clone()), text };
        self.stored(id).or_else(|| self.systems.own_text(id).map(saved))
    }

    /// What the editor opens on: the text asked for, or else the last one edited, or else the template. It stores
    /// nothing, so follow it with [`Preferences::note_edited`].
    pub fn open(&self, wanted: Option<&SystemId>) -> Draft {
        let last = Preferences { records: &self.systems.records }.last_edited();
        wanted.into_iter().chain(&last).find_map(|id| self.get(id)).unwrap_or_else(|| self.template())
    }

    pub fn status(&self, draft: &Draft) -> DraftStatus {
        let key = keys::OWN_PACK.key(&draft.id);
        match self.systems.own_text(&draft.id) {
            None => DraftStatus::Draft,
            Some(saved) if saved != draft.text => DraftStatus::Changed,
            Some(_) => DraftStatus::System(self.systems.records.storage.kept(|other| other == key)),
        }
    }

    /// Whether all that has been done to the draft and the system with this id is stored.
    pub fn kept(&self, id: &SystemId) -> Kept {
        let keys = [keys::DRAFT.key(id), keys::OWN_PACK.key(id)];
        self.systems.records.storage.kept(|waiting| keys.iter().any(|key| key == waiting))
    }

    /// Starts a draft from the short template.
    pub fn start_from_template(&self) -> Edited {
        self.start(self.template())
    }

    pub fn start_from_starter(&self, starter: &Starter) -> Edited {
        let id = self.free_id(UNNAMED, &Batch::default());
        self.start(Draft { text: starter.text(&id).into(), id, base: None })
    }

    /// The text of a draft that is about to be saved for the first time, with an id made from its name, unless its
    /// author has given it one. Two clubs' games would otherwise be taken for each other.
    pub fn named_text(&self, draft: &Draft) -> Option<String> {
        let (_, rules) = self.check(&draft.text).ok()?;
        let stem = author::words_as_id(&rules.pack.name, "-");
        let is_unnamed = rules.id().starts_with(UNNAMED) && !self.systems.is_own(rules.id());
        let id = (is_unnamed && !["", UNNAMED].contains(&&*stem))
            .then(|| self.free_id(&stem, &Batch::default()))?;
        author::with_heading(&draft.text, "id", &id).ok()
    }

    /// Starts a draft from any text, such as a file with faults to mend.
    pub fn start_from_text(&self, text: &str) -> Edited {
        self.start(Draft { id: self.free_id("opened", &Batch::default()), text: text.into(), base: None })
    }

    /// An id like `stem` that has no system, draft or house rules, and gets none from `batch`.
    pub(in crate::store) fn free_id(&self, stem: &str, batch: &Batch) -> SystemId {
        let is_used = |key: String| batch.involves(&key) || self.systems.records.storage.get(&key).is_some();
        let is_taken = |id: &str| {
            let id = SystemId::from(id);
            self.systems.is_built_in(&id)
                || [keys::OWN_PACK, keys::DRAFT, keys::HOUSE_RULES]
                    .iter()
                    .any(|family| is_used(family.key(&id)))
        };
        author::free_id(stem, &is_taken).as_str().into()
    }

    /// Adds to a batch the keeping of a text as a new draft, and gives that draft's id.
    pub(in crate::store) fn put_copy(&self, batch: &mut Batch, stem: &str, text: Text) -> SystemId {
        let draft = Draft { id: self.free_id(stem, batch), text, base: None };
        self.put(batch, &draft);
        draft.id
    }

    pub(super) fn put(&self, batch: &mut Batch, draft: &Draft) {
        let base = draft.base.as_deref().unwrap_or_default();
        let text = self.systems.records.print(vec![("text", (&draft.text).into()), ("base", base.into())]);
        batch.set(&keys::DRAFT.key(&draft.id), text);
    }

    pub(super) fn stored(&self, id: &SystemId) -> Option<Draft> {
        let stored = self.systems.records.storage.get(&keys::DRAFT.key(id))?;
        let Ok(record) = self.systems.records.parse(&stored) else {
            // What can't be read is shown as it stands, and so is not lost.
            return Some(Draft { id: id.clone(), text: stored.into(), base: None });
        };
        let base = Some(record.get("base").text()).filter(|base| !base.is_empty());
        Some(Draft { id: id.clone(), text: record.get("text").text().into(), base: base.map(Text::from) })
    }

    fn template(&self) -> Draft {
        let id = self.free_id(UNNAMED, &Batch::default());
        let text = author::with_heading(TEMPLATE, "id", &id).expect("the template is valid TOML");
        Draft { id, text: text.into(), base: None }
    }

    pub(super) fn start(&self, draft: Draft) -> Edited {
        let mut batch = Batch::default();
        self.put(&mut batch, &draft);
        Edited { draft, kept: self.systems.records.storage.write(batch), other_tabs_text: None }
    }
}
