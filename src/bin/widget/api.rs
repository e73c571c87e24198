//! The JavaScript API's functions, which `steady.js` wraps. They ignore stored house rules.

use steady::data::Data;
use steady::platform::{entropy, js};
use steady::rules::Rules;
use steady::rules::api::{self, ApiError};
use steady::store::SystemSummary;
use wasm_bindgen::prelude::*;

use crate::systems;

/// Reads a test, which may have these keys, and answers it by the rules of the system that it names.
fn answer(
    test: &JsValue,
    keys: &[&str],
    run: impl FnOnce(&Rules, &Data) -> Result<Data, ApiError>,
) -> Result<JsValue, JsError> {
    let test = js::argument(test);
    let rules = systems::rules(&api::system_of(&test, keys)?.into())?;
    Ok(js::from_data(&run(&rules, &test)?))
}

#[wasm_bindgen(js_name = systems)]
pub fn list_systems() -> JsValue {
    js::from_data(&systems::summaries().iter().map(SystemSummary::data).collect())
}

#[wasm_bindgen]
pub fn describe(system: &str) -> Result<JsValue, JsError> {
    Ok(js::from_data(&api::describe(&*systems::rules(&system.into())?)))
}

#[wasm_bindgen]
pub fn odds(test: &JsValue) -> Result<JsValue, JsError> {
    answer(test, &["system", "action", "inputs"], api::odds)
}

#[wasm_bindgen]
pub fn resolve(test: &JsValue) -> Result<JsValue, JsError> {
    answer(test, &["system", "action", "inputs", "dice"], |rules, test| {
        api::resolve(rules, test, &mut entropy::byte)
    })
}

#[wasm_bindgen]
pub fn forecast(test: &JsValue, repeats: &JsValue) -> Result<JsValue, JsError> {
    answer(test, &["system", "action", "inputs"], |rules, test| {
        api::forecast(rules, test, &js::to_data(repeats))
    })
}

/// Adds a pack that `parsePack` has checked, and gives its id.
#[wasm_bindgen(js_name = addPack)]
pub fn add_pack(pack: &JsValue) -> Result<String, JsError> {
    Ok(systems::add(js::to_data(pack))?.to_string())
}

/// A system's pack as plain data.
#[wasm_bindgen(js_name = packData)]
pub fn pack_data(system: &str) -> Result<JsValue, JsError> {
    Ok(js::from_data(&systems::pack(&system.into())?))
}
