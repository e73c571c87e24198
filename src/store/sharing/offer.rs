//! Rules that someone has sent, and what accepting them would do.

use std::rc::Rc;

use super::share::Sharing;
use crate::data::{Data, Faults};
use crate::rules::house::{Caution, cautions};
use crate::rules::{Change, MAX_CHANGES, Patch, Rules, Shared, SystemId};
use crate::store::catalogue::{OpenError, merged, missing_from};
use crate::store::keys;
use crate::store::records::Unreadable;

/// How what was sent stands to what is here, and so what accepting it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The player has all of it, and there is nothing to accept.
    AlreadyHere,
    /// It is house rules for a system that is here. They are added to the player's.
    HouseRules,
    /// It is a system that is not here. It is added.
    NewSystem,
    /// It is another version of one of the player's own systems. It is added as a copy.
    RivalOfOwn,
    /// It is someone's version of a built-in system. It is added as a copy.
    RivalOfBuiltIn,
}

/// What one way of accepting an offer would do.
#[derive(Clone, PartialEq)]
pub struct Consequences {
    /// The system as it would be.
    pub rules: Rc<Rules>,
    /// The player's house rules that would go.
    pub replaced: Vec<Change>,
    /// The house rules, of either player, that would be kept but stop being in force.
    pub stopped: Vec<Change>,
    /// What the house rules would do to the tests that may not be meant.
    pub cautions: Vec<Caution>,
    /// How their pack differs from the player's own that it would replace.
    pub pack_differences: Vec<Change>,
    /// Why the player's house rules can't be read, if they would be set aside for that.
    pub set_aside: Option<Unreadable>,
    pub(super) patch: Patch,
}

/// Rules that someone has sent, checked and compared with the player's. Nothing of it is stored yet.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub shared: Shared,
    pub standing: Standing,
    /// The system as the sender has it. Its `changes` are what the offer changes, and its `stale` don't fit.
    pub theirs: Rc<Rules>,
    /// The system as the player has it, if they do.
    pub mine: Option<Rc<Rules>>,
    /// What [`Sharing::accept`] would do.
    pub accepting: Consequences,
    /// What [`Sharing::replace_mine`] would do, where that is anything else: use only their house rules, or put their
    /// version of a system in place of the player's.
    pub replacing: Option<Consequences>,
    pub(super) pack: Data,
    /// The player's stored pack and house rules, as they were compared.
    pub(super) compared_with: [Option<String>; 2],
}

/// Why an offer can't be shown, accepted or undone.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum OfferError {
    #[error(transparent)]
    Faulty(#[from] Faults),
    /// The house rules are for a system that can't be opened here.
    #[error(transparent)]
    System(#[from] OpenError),
    #[error("with yours, these would be over the limit of {MAX_CHANGES} changes")]
    TooMany,
    #[error("your own rules have changed meanwhile, perhaps in another tab")]
    ChangedMeanwhile,
}

impl OfferError {
    /// The message without any list of allowed names, which helps a programmer but not a player.
    pub fn brief(&self) -> String {
        match self {
            OfferError::Faulty(faults) => faults.brief(),
            OfferError::System(error) => error.brief(),
            _ => self.to_string(),
        }
    }
}

impl Sharing<'_> {
    /// Checks what [`Shared::read`] gave, and works out what accepting it would do.
    pub fn preview(&self, shared: Shared) -> Result<Offer, OfferError> {
        let id = &shared.system;
        let library = self.systems.library();
        let pack = match shared.checked_pack(&library)? {
            Some(pack) => pack,
            None => self.systems.pack(id)?,
        };
        let theirs = Rc::new(library.load(&pack, &shared.patch)?);
        let mine = self.systems.patch(id).unwrap_or_default();
        let standing = self.standing(&shared, &mine);
        let with_patch = |patch| self.consequences(&pack, &theirs, &mine, patch);
        let together = || with_patch(merged(&mine, &shared.patch));
        let (accepting, replacing) = match standing {
            Standing::NewSystem => (together()?, None),
            Standing::AlreadyHere | Standing::HouseRules => {
                let together = together()?;
                let has_more = !shared.patch.0.is_empty() && together.patch != shared.patch;
                (together, has_more.then(|| with_patch(shared.patch.clone())).transpose()?)
            }
            Standing::RivalOfBuiltIn => (as_copy(&theirs, &shared), None),
            Standing::RivalOfOwn => {
                let own = library.complete(&self.systems.pack(id)?).unwrap_or_default();
                let pack_differences = Patch::between(&own, &library.complete(&pack)?).0;
                (as_copy(&theirs, &shared), Some(Consequences { pack_differences, ..together()? }))
            }
        };
        Ok(Offer {
            compared_with: self.stored_rules(id),
            mine: self.systems.open(id).ok().map(|system| system.rules),
            shared,
            standing,
            theirs,
            accepting,
            replacing,
            pack,
        })
    }

    /// The stored text of a system's own pack and of its house rules.
    pub(super) fn stored_rules(&self, id: &SystemId) -> [Option<String>; 2] {
        [keys::OWN_PACK, keys::HOUSE_RULES].map(|family| self.systems.records.storage.get(&family.key(id)))
    }

    fn standing(&self, shared: &Shared, mine: &Patch) -> Standing {
        let own = self.systems.own_text(&shared.system);
        let has_system = shared.pack.is_empty() || own.as_ref() == Some(&shared.pack);
        if has_system && missing_from(&mine.0, &shared.patch.0).is_empty() {
            Standing::AlreadyHere
        } else if has_system {
            Standing::HouseRules
        } else if own.is_some() {
            Standing::RivalOfOwn
        } else if self.systems.is_built_in(&shared.system) {
            Standing::RivalOfBuiltIn
        } else {
            Standing::NewSystem
        }
    }

    /// What it would do to have this pack with these house rules, in place of the player's.
    fn consequences(
        &self,
        pack: &Data,
        theirs: &Rules,
        mine: &Patch,
        patch: Patch,
    ) -> Result<Consequences, OfferError> {
        if patch.0.len() > MAX_CHANGES {
            return Err(OfferError::TooMany);
        }
        let id = &theirs.pack.id;
        let rules = Rc::new(self.systems.library().load(pack, &patch)?);
        let mut stopped_already = theirs.stale.clone();
        if let Ok(current) = self.systems.open(id) {
            stopped_already.extend_from_slice(&current.rules.stale);
        }
        Ok(Consequences {
            replaced: missing_from(&patch.0, &mine.0),
            stopped: missing_from(&stopped_already, &rules.stale),
            cautions: cautions(&self.systems.library().load(pack, &Patch::default())?, &rules),
            pack_differences: Vec::new(),
            set_aside: self.systems.patch(id).err().filter(|_| !patch.0.is_empty()),
            rules,
            patch,
        })
    }
}

/// A copy under an id of its own touches nothing of the player's.
fn as_copy(theirs: &Rc<Rules>, shared: &Shared) -> Consequences {
    Consequences {
        rules: theirs.clone(),
        replaced: Vec::new(),
        stopped: Vec::new(),
        cautions: Vec::new(),
        pack_differences: Vec::new(),
        set_aside: None,
        patch: shared.patch.clone(),
    }
}
