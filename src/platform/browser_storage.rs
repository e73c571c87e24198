//! What a [`Store`] needs from the browser: its storage, JSON, clock and chance, and the packs that the page has.

use std::rc::Rc;

use js_sys::{Array, Date, Object};
use wasm_bindgen::prelude::*;

use super::{entropy, host, js, json};
use crate::data::Data;
use crate::rules::SystemId;
use crate::store::{
    BuiltInPacks, Checker, Environment, MemoryStorage, Parts, Refusal, Storage, Store, SystemSummary,
};

/// Sets the app's keys apart from those of other pages on the same site.
const PREFIX: &str = "steady:";

/// The store of what the player has in this browser.
pub fn player_store(checker: Option<Checker>) -> Store {
    store_over(Rc::new(BrowserStorage::local()), Rc::new(BrowserStorage::session()), checker)
}

/// A store for embeds and the API, which neither read nor change what the player has.
pub fn memory_store(checker: Option<Checker>) -> Store {
    store_over(Rc::new(MemoryStorage::default()), Rc::new(MemoryStorage::default()), checker)
}

fn store_over(storage: Rc<dyn Storage>, tab_storage: Rc<dyn Storage>, checker: Option<Checker>) -> Store {
    Store::new(Parts {
        storage,
        tab_storage,
        environment: Rc::new(Browser),
        built_in: Rc::new(Bundle),
        checker,
    })
}

/// The app's keys in one of the browser's storage areas. In a sandbox there may be none, and any call may throw.
pub struct BrowserStorage(Option<web_sys::Storage>);

impl BrowserStorage {
    /// `localStorage`.
    pub fn local() -> BrowserStorage {
        BrowserStorage(web_sys::window().and_then(|window| window.local_storage().ok()?))
    }

    /// `sessionStorage`.
    pub fn session() -> BrowserStorage {
        BrowserStorage(web_sys::window().and_then(|window| window.session_storage().ok()?))
    }
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        let area = self.0.as_ref().ok_or(Refusal::Blocked)?;
        area.set_item(&format!("{PREFIX}{key}"), value).map_err(|error| {
            if js::property(&error, "name") == "QuotaExceededError" {
                Refusal::Full
            } else {
                Refusal::Blocked
            }
        })
    }

    fn remove(&self, key: &str) {
        if let Some(area) = &self.0 {
            // Only blocked storage throws here, and that reads as empty.
            area.remove_item(&format!("{PREFIX}{key}")).ok();
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(area) = self.0.as_ref().filter(|area| area.length().is_ok()) else { return Vec::new() };
        // One call takes them all, where counting through them could miss one while another tab writes.
        let keys = Object::keys(area.unchecked_ref::<Object>());
        keys.iter().filter_map(|key| key.as_string()?.strip_prefix(PREFIX).map(String::from)).collect()
    }
}

struct Browser;

impl Environment for Browser {
    fn parse_json(&self, text: &str) -> Option<Data> {
        json::parse(text).ok()
    }

    fn print_json(&self, data: &Data) -> String {
        json::stringify(data)
    }

    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn today(&self) -> String {
        let date = Date::new_0();
        format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
    }

    fn random_byte(&self) -> u8 {
        entropy::byte()
    }
}

/// The host's bundle. Its packs stay in JavaScript until one is asked for, and are only headings until fetched.
struct Bundle;

impl Bundle {
    fn packs(&self) -> Array {
        js::property(&host::get().bundle(), "packs").unchecked_into()
    }

    fn find(&self, id: &SystemId) -> Option<JsValue> {
        self.packs().iter().find(|pack| js::property(pack, "id") == id.as_str())
    }
}

impl BuiltInPacks for Bundle {
    fn summaries(&self) -> Vec<SystemSummary> {
        let summary =
            |pack| SystemSummary::read(|key| js::property(&pack, key).as_string().unwrap_or_default().into());
        self.packs().iter().map(summary).collect()
    }

    fn contains(&self, id: &SystemId) -> bool {
        self.find(id).is_some()
    }

    fn fetched(&self, id: &SystemId) -> Option<Data> {
        self.find(id)
            .filter(|pack| !js::property(pack, "format").is_undefined())
            .map(|pack| js::to_data(&pack))
    }

    fn shared(&self) -> Data {
        js::to_data(&js::property(&host::get().bundle(), "shared"))
    }
}
