//! Typing in a draft, and saving, replacing and removing the player's own systems.

use std::rc::Rc;

use super::drafts::{Draft, Drafts, Edited};
use super::merge::missing_from;
use crate::data::{Data, Faults};
use crate::rules::{Change, Rules, SystemId};
use crate::store::keys;
use crate::store::storage::{Batch, Kept};

/// Why a draft was not saved as a system.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    Faulty(#[from] Faults),
    /// Ask the author, and then call [`Drafts::replace`].
    #[error("you already have a different system with the id “{0}”")]
    WouldReplace(SystemId),
    /// Show [`Drafts::house_rules_stopped_by`] to the author, and then call [`Drafts::replace`].
    #[error("some of your house rules would stop being in force")]
    WouldStopHouseRules,
}

/// The house rules that are in force on a system, and that don't fit a new text of it.
#[derive(Clone, PartialEq)]
pub struct StoppedHouseRules {
    /// The system as it is, whose words describe them.
    pub rules: Rc<Rules>,
    pub changes: Vec<Change>,
}

impl Drafts<'_> {
    /// Checks a text as saving it would, and gives its pack and rules. Every fault has its line.
    pub fn check(&self, text: &str) -> Result<(Data, Rules), Faults> {
        self.systems.library().parse_own(text, &|id| self.systems.is_built_in(&id.into()))
    }

    /// Keeps a draft's new text, faults and all.
    pub fn type_text(&self, draft: &Draft, text: &str) -> Edited {
        let mut batch = Batch::default();
        let other_tabs_text = self.put_other_tabs_text(&mut batch, draft);
        let draft = Draft { text: text.into(), ..draft.clone() };
        if self.systems.own_text(&draft.id).as_ref() == Some(&draft.text) {
            batch.remove(&keys::DRAFT.key(&draft.id));
            batch.depend_on(&keys::OWN_PACK.key(&draft.id));
        } else {
            self.put(&mut batch, &draft);
        }
        Edited { draft, kept: self.write(batch), other_tabs_text }
    }

    /// Saves a draft as the system with the id in its text, unless that would replace a text that the draft did
    /// not begin as, or stop any house rules. The draft that comes back has that id.
    pub fn save(&self, draft: &Draft) -> Result<Edited, SaveError> {
        let (pack, rules) = self.check(&draft.text)?;
        let id = rules.pack.id;
        let saved = self.systems.own_text(&id);
        if saved.is_some_and(|saved| saved != draft.text && Some(saved) != draft.base) {
            return Err(SaveError::WouldReplace(id));
        }
        if self.house_rules_stopped_by(draft).is_some() {
            return Err(SaveError::WouldStopHouseRules);
        }
        Ok(self.save_checked(draft, id, &pack))
    }

    /// The house rules that saving a draft would stop, if there are any. They would be kept, but not in force.
    pub fn house_rules_stopped_by(&self, draft: &Draft) -> Option<StoppedHouseRules> {
        let (pack, checked) = self.check(&draft.text).ok()?;
        let rules = self.systems.open(checked.id()).ok()?.rules;
        let afterwards = self.systems.library().load(&pack, &self.systems.patch(checked.id()).ok()?).ok()?;
        let changes = missing_from(&rules.stale, &afterwards.stale);
        (!changes.is_empty()).then_some(StoppedHouseRules { rules, changes })
    }

    /// As [`Drafts::save`], but it does not ask. The text of any other system with that id is kept as a draft.
    pub fn replace(&self, draft: &Draft) -> Result<Edited, Faults> {
        let (pack, rules) = self.check(&draft.text)?;
        Ok(self.save_checked(draft, rules.pack.id, &pack))
    }

    /// Takes a system out of the list, and keeps its text as a draft. Its games and house rules stay.
    pub fn remove_system(&self, draft: &Draft) -> Edited {
        let mut batch = Batch::default();
        let mut other_tabs_text = self.put_other_tabs_text(&mut batch, draft);
        let key = keys::OWN_PACK.key(&draft.id);
        match self.systems.own_text(&draft.id) {
            Some(saved) if saved == draft.text => {}
            Some(saved) => other_tabs_text = Some(self.put_copy(&mut batch, &draft.id, saved)),
            None => self.systems.records.set_aside(&mut batch, &key),
        }
        self.put(&mut batch, draft);
        batch.remove(&key);
        Edited { draft: draft.clone(), kept: self.write(batch), other_tabs_text }
    }

    /// Throws a draft away for good, and gives what the editor opens next: the saved system, if there is one.
    pub fn discard(&self, draft: &Draft) -> Edited {
        let mut batch = Batch::default();
        let other_tabs_text = self.put_other_tabs_text(&mut batch, draft);
        batch.remove(&keys::DRAFT.key(&draft.id));
        let kept = self.write(batch);
        Edited { draft: self.open(Some(&draft.id)), kept, other_tabs_text }
    }

    fn save_checked(&self, draft: &Draft, id: SystemId, pack: &Data) -> Edited {
        let mut batch = Batch::default();
        // This also keeps the copies below from taking the new id.
        batch.depend_on(&keys::OWN_PACK.key(&id));
        let other_tabs_text = self.put_other_tabs_text(&mut batch, draft);
        let replaced = self.systems.own_text(&id).filter(|saved| Some(saved) != draft.base.as_ref());
        // Another draft may be waiting under the new id, where the next keystroke would overwrite it.
        let waiting = self.stored(&id).filter(|_| id != draft.id).map(|waiting| waiting.text);
        for text in replaced.into_iter().chain(waiting).filter(|text| *text != draft.text) {
            self.put_copy(&mut batch, &id, text);
        }
        self.systems.put_pack(&mut batch, &id, pack, &draft.text);
        batch.remove(&keys::DRAFT.key(&draft.id));
        batch.remove(&keys::DRAFT.key(&id));
        let draft = Draft { id, text: draft.text.clone(), base: Some(draft.text.clone()) };
        Edited { draft, kept: self.write(batch), other_tabs_text }
    }

    /// Adds to a batch the keeping of what another tab has typed into this draft, and gives the id that it gets.
    fn put_other_tabs_text(&self, batch: &mut Batch, draft: &Draft) -> Option<SystemId> {
        let other = self.stored(&draft.id).filter(|stored| stored.text != draft.text)?;
        Some(self.put_copy(batch, &draft.id, other.text))
    }

    fn write(&self, batch: Batch) -> Kept {
        self.systems.records.storage.write(batch)
    }
}
