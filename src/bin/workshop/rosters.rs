//! The API's reading of rosters.

use js_sys::{JsString, Uint8Array};
use steady::game::roster::{Roster, check_size};
use steady::platform::bundle::Bundle;
use steady::platform::js;
use steady::rules::Patch;
use steady::store::BuiltInPacks;
use wasm_bindgen::prelude::*;

/// Reads text or a file's bytes as a roster for this pack. `steady.js` makes bytes of any buffer or view.
#[wasm_bindgen(js_name = readRoster)]
pub fn read_roster(pack: &JsValue, input: &JsValue) -> Result<JsValue, JsError> {
    let rules = Bundle.library().compile(&js::to_data(pack), &Patch::default())?;
    // The size is checked before anything is copied into the wasm's memory, which never shrinks.
    let roster = if let Some(text) = input.dyn_ref::<JsString>() {
        check_size(text.length() as usize)?;
        Roster::from_text(&rules, &String::from(text))?
    } else {
        let bytes: &Uint8Array =
            input.dyn_ref().ok_or_else(|| JsError::new("a roster must be a string or a Uint8Array"))?;
        check_size(bytes.length() as usize)?;
        Roster::from_bytes(&rules, &bytes.to_vec())?
    };
    Ok(js::from_data(&roster.data(&rules)))
}
