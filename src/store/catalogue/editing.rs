//! Typing in a draft, and saving, replacing and removing the player's own systems.

use super::drafts::{Draft, Drafts, Edited};
use crate::data::{Data, Faults};
use crate::rules::{Rules, SystemId};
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
    /// not begin as. The draft that comes back has that id.
    pub fn save(&self, draft: &Draft) -> Result<Edited, SaveError> {
        let (pack, rules) = self.check(&draft.text)?;
        let id = rules.pack.id;
        let saved = self.systems.own_text(&id);
        if saved.is_some_and(|saved| saved != draft.text && Some(saved) != draft.base) {
            return Err(SaveError::WouldReplace(id));
        }
        Ok(self.save_checked(draft, id, &pack))
    }

    /// As [`Drafts::save`], but it replaces any system with that id, whose text is kept as a draft.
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
