//! The API's reading of rosters.

use js_sys::{JsString, Uint8Array};
use steady::data::Data;
use steady::game::roster::{Roster, RosterTooLarge, check_size};
use steady::platform::{catalogue, js};
use steady::rules::{Faults, Patch};
use wasm_bindgen::prelude::*;

/// Why the API read no roster.
#[derive(Debug, thiserror::Error)]
enum ReadError {
    #[error(transparent)]
    Pack(#[from] Faults),
    #[error("a roster must be a string or a Uint8Array")]
    NotTextOrBytes,
    #[error(transparent)]
    TooLarge(#[from] RosterTooLarge),
}

/// Reads text or a file's bytes as a roster for this pack. `steady.js` makes bytes of any buffer or view.
#[wasm_bindgen(js_name = readRoster)]
pub fn read_roster(pack: &JsValue, input: &JsValue) -> Result<JsValue, JsValue> {
    read(pack, input).map(|roster| js::from_data(&roster)).map_err(|error| js::error(&error.to_string()))
}

fn read(pack: &JsValue, input: &JsValue) -> Result<Data, ReadError> {
    let rules = catalogue::library().load(&js::to_data(pack), &Patch::default())?;
    // The size is checked before anything is copied into the wasm's memory, which never shrinks.
    let roster = if let Some(text) = input.dyn_ref::<JsString>() {
        check_size(text.length() as usize)?;
        Roster::from_text(&rules, &String::from(text))?
    } else {
        let bytes = input.dyn_ref::<Uint8Array>().ok_or(ReadError::NotTextOrBytes)?;
        check_size(bytes.length() as usize)?;
        Roster::from_bytes(&rules, &bytes.to_vec())?
    };
    Ok(roster.data(&rules))
}
