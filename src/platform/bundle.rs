//! The packs that come with the app. They stay in JavaScript until one is asked for, and each is only its heading
//! until it has been fetched.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{host, js};
use crate::data::Data;
use crate::rules::SystemId;
use crate::store::{BuiltInPacks, SystemSummary};

/// The host's bundle.
pub struct Bundle;

/// Whether every pack has been fetched.
pub fn is_complete() -> bool {
    packs().iter().all(|pack| is_fetched(&pack))
}

fn packs() -> Array {
    js::property(&host::bundle(), "packs").unchecked_into()
}

fn find(id: &SystemId) -> Option<JsValue> {
    packs().iter().find(|pack| js::property(pack, "id") == id.as_str())
}

fn is_fetched(pack: &JsValue) -> bool {
    !js::property(pack, "format").is_undefined()
}

impl BuiltInPacks for Bundle {
    fn summaries(&self) -> Vec<SystemSummary> {
        let summary = |pack| SystemSummary::read(&|key| js::to_data(&js::property(&pack, key)));
        packs().iter().map(summary).collect()
    }

    fn contains(&self, id: &SystemId) -> bool {
        find(id).is_some()
    }

    fn fetched(&self, id: &SystemId) -> Option<Data> {
        find(id).filter(is_fetched).map(|pack| js::to_data(&pack))
    }

    fn shared(&self) -> Data {
        js::to_data(&js::property(&host::bundle(), "shared"))
    }
}
