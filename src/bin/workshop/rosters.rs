//! The API's reading of rosters.

use js_sys::{JsString, Uint8Array};
use steady::game::roster::{Roster, check_size};
use steady::platform::{catalogue, js};
use steady::rules::Patch;
use wasm_bindgen::prelude::*;

/// Reads text or a file's bytes as a roster for this pack. `steady.js` makes bytes of any buffer or view.
#[wasm_bindgen(js_name = readRoster)]
pub fn read_roster(pack: &JsValue, input: &JsValue) -> Result<JsValue, JsValue> {
    let attempt = || {
        let rules = catalogue::library().load(&js::to_data(pack), &Patch::default());
        let rules = rules.map_err(|faults| faults.to_string())?;
        // The size is checked before anything is copied into the wasm's memory, which never shrinks.
        let roster = if let Some(text) = input.dyn_ref::<JsString>() {
            check_size(text.length() as usize)?;
            Roster::from_text(&rules, &String::from(text))
        } else {
            let bytes = input.dyn_ref::<Uint8Array>().ok_or("a roster must be a string or a Uint8Array")?;
            check_size(bytes.length() as usize)?;
            Roster::from_bytes(&rules, &bytes.to_vec())
        };
        roster.map(|roster| roster.data(&rules))
    };
    attempt().map(|data| js::from_data(&data)).map_err(|message| js::error(&message))
}
