//! Storing what someone has sent, and taking that back.

use super::offer::{Consequences, Offer, OfferError, Standing};
use super::share::Sharing;
use crate::data::Faults;
use crate::rules::SystemId;
use crate::rules::author::with_heading;
use crate::store::catalogue::Drafts;
use crate::store::storage::{Batch, Kept};

/// What came of accepting an offer.
#[must_use = "the player must be told when something is not saved"]
#[derive(Clone, Debug, PartialEq)]
pub struct Accepted {
    /// The system that has the rules. A copy has a new id.
    pub system: SystemId,
    pub kept: Kept,
    /// The draft that holds the text of the player's version, if that was replaced.
    pub replaced_text: Option<SystemId>,
    pub undo: OfferUndo,
}

/// What was last done with an offer, for the page that the player comes to next.
#[derive(Clone)]
pub enum Answered {
    /// `link` is the hash of the page that made the offer.
    Accepted {
        link: String,
        undo: OfferUndo,
    },
    Undone(Kept),
}

/// What [`Sharing::undo`] needs to take an accepted offer back.
#[derive(Clone, Debug, PartialEq)]
pub struct OfferUndo {
    done: Batch,
    reverse: Batch,
}

impl Sharing<'_> {
    /// Does what [`Offer::accepting`] shows, all of it or none.
    pub fn accept(&self, offer: &Offer) -> Result<Accepted, OfferError> {
        self.check_unchanged(offer)?;
        let mut batch = Batch::default();
        let mut id = offer.shared.system.clone();
        match offer.standing {
            Standing::AlreadyHere | Standing::HouseRules => {}
            Standing::NewSystem => self.systems.put_pack(&mut batch, &id, &offer.pack, &offer.shared.pack),
            Standing::RivalOfOwn | Standing::RivalOfBuiltIn => id = self.put_copy(&mut batch, offer)?,
        }
        Ok(self.finish(batch, id, &offer.accepting))
    }

    /// Does what [`Offer::replacing`] shows, all of it or none. Where there is nothing to replace, it accepts.
    pub fn replace_mine(&self, offer: &Offer) -> Result<Accepted, OfferError> {
        let Some(replacing) = &offer.replacing else { return self.accept(offer) };
        self.check_unchanged(offer)?;
        let mut batch = Batch::default();
        let id = &offer.shared.system;
        let mut replaced_text = None;
        if offer.standing == Standing::RivalOfOwn {
            let drafts = Drafts::new(self.systems);
            replaced_text = self.systems.own_text(id).map(|text| drafts.put_copy(&mut batch, id, text));
            self.systems.put_pack(&mut batch, id, &offer.pack, &offer.shared.pack);
        }
        Ok(Accepted { replaced_text, ..self.finish(batch, id.clone(), replacing) })
    }

    /// Puts back exactly what was here before an offer was accepted, unless any of that has been changed since.
    pub fn undo(&self, undo: &OfferUndo) -> Result<Kept, OfferError> {
        let storage = &self.systems.records.storage;
        if undo.done.changes().any(|(key, value)| storage.get(key).as_deref() != value) {
            return Err(OfferError::ChangedMeanwhile);
        }
        Ok(storage.write(undo.reverse.clone()))
    }

    fn check_unchanged(&self, offer: &Offer) -> Result<(), OfferError> {
        let is_unchanged = self.stored_rules(&offer.shared.system) == offer.compared_with;
        if is_unchanged { Ok(()) } else { Err(OfferError::ChangedMeanwhile) }
    }

    /// Adds to a batch the storing of their pack under a new id and name, and gives that id.
    fn put_copy(&self, batch: &mut Batch, offer: &Offer) -> Result<SystemId, Faults> {
        let library = self.systems.library();
        let id = Drafts::new(self.systems).free_id(&offer.shared.system, batch);
        let copy = with_heading(&offer.shared.pack, "id", &id)?;
        let renamed = with_heading(&copy, "name", &format!("{} (shared)", offer.theirs.pack.name))?;
        // A name that runs over several lines can't be rewritten, and stays as it is.
        let (text, (pack, _)) = match library.parse(&renamed) {
            Ok(parsed) => (&renamed, parsed),
            Err(_) => (&copy, library.parse(&copy)?),
        };
        self.systems.put_pack(batch, &id, &pack, text);
        Ok(id)
    }

    /// Adds the house rules to a batch, and writes it.
    fn finish(&self, mut batch: Batch, system: SystemId, chosen: &Consequences) -> Accepted {
        if !chosen.patch.0.is_empty() {
            self.systems.put_patch(&mut batch, &system, &chosen.patch);
        }
        let storage = &self.systems.records.storage;
        let mut reverse = Batch::default();
        for (key, _) in batch.changes().rev() {
            reverse.put(key, storage.get(key));
        }
        let undo = OfferUndo { done: batch.clone(), reverse };
        Accepted { system, kept: storage.write(batch), replaced_text: None, undo }
    }
}
