//! The store as screens hold it.

use std::cell::Cell;
use std::rc::Rc;

use super::catalogue::{BuiltInPacks, Checker, Drafts, HouseRules, Systems};
use super::environment::Environment;
use super::forms::Forms;
use super::games::{GameMemory, Games};
use super::keys;
use super::preferences::Preferences;
use super::records::Records;
use super::sharing::{Answered, Sharing};
use super::storage::{BufferedStorage, Kept, Storage};
use crate::data::Data;

/// What a [`Store`] is built from.
pub struct Parts {
    /// Storage that lasts, and that every tab shares.
    pub storage: Rc<dyn Storage>,
    /// Storage that only this tab sees.
    pub tab_storage: Rc<dyn Storage>,
    pub environment: Rc<dyn Environment>,
    pub built_in: Rc<dyn BuiltInPacks>,
    /// `Some(Library::load)`, or `None` to keep the checker out of the program.
    pub checker: Option<Checker>,
}

/// Everything that is kept. Clones are cheap and share it all, and only they are equal.
#[derive(Clone)]
pub struct Store(Rc<Contents>);

struct Contents {
    records: Rc<Records>,
    tab_records: Records,
    systems: Systems,
    game_memory: GameMemory,
    answered: Cell<Option<Answered>>,
}

impl PartialEq for Store {
    fn eq(&self, other: &Store) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Store {
    pub fn new(parts: Parts) -> Store {
        let records_in = |storage| Records {
            storage: BufferedStorage::new(storage),
            environment: parts.environment.clone(),
        };
        let records = Rc::new(records_in(parts.storage));
        Store(Rc::new(Contents {
            tab_records: records_in(parts.tab_storage),
            systems: Systems::new(records.clone(), parts.built_in, parts.checker),
            game_memory: GameMemory::default(),
            answered: Cell::default(),
            records,
        }))
    }

    pub fn systems(&self) -> &Systems {
        &self.0.systems
    }

    pub fn house_rules(&self) -> HouseRules<'_> {
        HouseRules::new(self.systems())
    }

    pub fn drafts(&self) -> Drafts<'_> {
        Drafts::new(self.systems())
    }

    pub fn sharing(&self) -> Sharing<'_> {
        Sharing::new(self.systems())
    }

    /// Holds what was done with an offer until the next page takes it. It is never stored.
    pub fn pass_on_answer(&self, answered: Answered) {
        self.0.answered.set(Some(answered));
    }

    pub fn take_answer(&self) -> Option<Answered> {
        self.0.answered.take()
    }

    pub fn games(&self) -> Games<'_> {
        Games::new(self.systems(), &self.0.game_memory)
    }

    pub fn preferences(&self) -> Preferences<'_> {
        Preferences { records: &self.0.records }
    }

    pub fn forms(&self) -> Forms<'_> {
        Forms { records: &self.0.tab_records }
    }

    /// Whether closing the page would lose any of the player's work.
    pub fn has_unsaved(&self) -> bool {
        self.storage().kept(|key| !keys::is_preference(key)) == Kept::InMemory
    }

    /// Tries again to store what is only in memory, and says whether all the player's work is then saved.
    /// Whatever would overwrite something that another tab has stored meanwhile stays in memory.
    pub fn retry(&self) -> Kept {
        self.storage().retry();
        self.0.tab_records.storage.retry();
        if self.has_unsaved() { Kept::InMemory } else { Kept::Saved }
    }

    /// Everything that is only in memory, for the store that takes over the page.
    pub fn unsaved(&self) -> Data {
        Data::table(vec![
            ("lasting", self.storage().unsaved()),
            ("tab", self.0.tab_records.storage.unsaved()),
        ])
    }

    /// Takes over what another store's [`Store::unsaved`] gave, and stores what fits.
    pub fn take_unsaved(&self, unsaved: &Data) {
        self.storage().take_unsaved(unsaved.get("lasting"));
        self.0.tab_records.storage.take_unsaved(unsaved.get("tab"));
    }

    fn storage(&self) -> &BufferedStorage {
        &self.0.records.storage
    }
}
