//! The player's rules as a link and a file.

use crate::data::{Faults, MAX_TOML_BYTES};
use crate::rules::{MAX_SHARED_BYTES, Patch, Shared, SystemId};
use crate::store::catalogue::Systems;
use crate::store::keys;
use crate::store::records::Unreadable;

/// The room that is left in a link for the app's address.
const MAX_ADDRESS_BYTES: usize = 2000;

/// Rules ready to pass on, which the app is sure to open again.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    /// For `#/share/<token>`, and an embed's `rules=<token>`.
    pub token: String,
    pub file_name: String,
    pub file: String,
}

/// Why rules can't be shared.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ShareError {
    /// Every copy of the app has these rules already.
    #[error("you have no rules of your own for this system")]
    NothingOfYours,
    #[error("your rules can’t be shared: {0}")]
    Unreadable(#[from] Unreadable),
    #[error("these rules come to {bytes} bytes, and Steady opens {limit} at most. Shorten the pack")]
    TooLarge { bytes: usize, limit: usize },
    #[error("Steady could not open these rules again: {0}")]
    WouldNotOpen(Faults),
}

/// Rules that pass between players.
pub struct Sharing<'a> {
    pub(super) systems: &'a Systems,
}

impl<'a> Sharing<'a> {
    pub(in crate::store) fn new(systems: &'a Systems) -> Sharing<'a> {
        Sharing { systems }
    }

    /// A system's house rules, with its pack if that is the player's own.
    pub fn share(&self, id: &SystemId) -> Result<Share, ShareError> {
        self.share_with(id, self.systems.patch(id)?)
    }

    /// One of the player's own packs, without its house rules.
    pub fn share_pack(&self, id: &SystemId) -> Result<Share, ShareError> {
        self.share_with(id, Patch::default())
    }

    fn share_with(&self, id: &SystemId, patch: Patch) -> Result<Share, ShareError> {
        let own = self.systems.records.get(&keys::OWN_PACK.key(id))?;
        if own.is_none() && patch.0.is_empty() {
            return Err(ShareError::NothingOfYours);
        }
        let pack = own.unwrap_or_default().get("toml").text().into();
        let shared = Shared { system: id.clone(), pack, patch };
        let file = within(MAX_TOML_BYTES, shared.file())?;
        let token = within(MAX_SHARED_BYTES - MAX_ADDRESS_BYTES, shared.token())?;
        Shared::read(&token).map_err(ShareError::WouldNotOpen)?;
        Ok(Share { token, file_name: shared.file_name(), file })
    }
}

fn within(limit: usize, text: String) -> Result<String, ShareError> {
    if text.len() > limit { Err(ShareError::TooLarge { bytes: text.len(), limit }) } else { Ok(text) }
}
