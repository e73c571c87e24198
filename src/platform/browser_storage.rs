//! What a [`Store`] needs from the browser: its storage, JSON, clock and chance.

use std::rc::Rc;

use js_sys::{Date, Function, Object, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::bundle::Bundle;
use super::{entropy, js, json};
use crate::data::Data;
use crate::store::{Checker, Environment, Parts, Refusal, Storage, Store};

/// Sets the app's keys apart from those of other pages on the same site.
const PREFIX: &str = "steady:";

/// The store of what the player has in this browser.
pub fn player_store(checker: Option<Checker>) -> Store {
    Store::new(Parts {
        storage: Rc::new(BrowserStorage::local()),
        tab_storage: Rc::new(BrowserStorage::session()),
        environment: Rc::new(Browser),
        built_in: Rc::new(Bundle),
        checker,
    })
}

/// Asks the browser to keep what is stored even when it is short of room. Firefox would put that question to the
/// player, so there it is left to the footer's button, which says why first.
pub fn ask_to_persist() {
    let navigator = js::property(&js_sys::global(), "navigator");
    if js::property(&navigator, "userAgent").as_string().is_some_and(|agent| agent.contains("Firefox/")) {
        return;
    }
    let manager = js::property(&navigator, "storage");
    if let Ok(persist) = js::property(&manager, "persist").dyn_into::<Function>()
        && let Ok(promise) = persist.call0(&manager)
    {
        // The browser is free to refuse, and the player can do nothing about that.
        spawn_local(async { drop(JsFuture::from(Promise::from(promise)).await) });
    }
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
        json::parse(text)
    }

    fn print_json(&self, data: &Data) -> String {
        json::stringify(data)
    }

    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn day_of(&self, milliseconds: u64) -> String {
        let date = Date::new(&(milliseconds as f64).into());
        format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
    }

    fn random_byte(&self) -> u8 {
        entropy::byte()
    }
}
