//! The JavaScript API's functions, which `steady.js` wraps. They ignore stored house rules.

use steady::data::Data;
use steady::platform::{catalogue, entropy, js};
use steady::rules::{Rules, api};
use wasm_bindgen::prelude::*;

type Answer = Result<JsValue, JsValue>;

fn answer(result: Result<Data, String>) -> Answer {
    result.map(|data| js::from_data(&data)).map_err(|message| js::error(&message))
}

fn on_test(
    test: &JsValue,
    keys: &[&str],
    run: &dyn Fn(&Rules, &Data) -> Result<Data, api::ApiError>,
) -> Answer {
    let test = js::argument(test);
    answer(
        api::system_of(&test, keys)
            .map_err(|error| error.to_string())
            .and_then(catalogue::original)
            .and_then(|rules| run(&rules, &test).map_err(|error| error.to_string())),
    )
}

#[wasm_bindgen]
pub fn systems() -> JsValue {
    js::from_data(&Data::List(catalogue::systems()))
}

#[wasm_bindgen]
pub fn describe(system: &str) -> Answer {
    answer(catalogue::original(system).map(|rules| api::describe(&rules)))
}

#[wasm_bindgen]
pub fn odds(test: &JsValue) -> Answer {
    on_test(test, &["system", "action", "inputs"], &api::odds)
}

#[wasm_bindgen]
pub fn resolve(test: &JsValue) -> Answer {
    on_test(test, &["system", "action", "inputs", "dice"], &|rules, test| {
        api::resolve(rules, test, &mut entropy::byte)
    })
}

#[wasm_bindgen]
pub fn forecast(test: &JsValue, repeats: &JsValue) -> Answer {
    on_test(test, &["system", "action", "inputs"], &|rules, test| {
        api::forecast(rules, test, &js::to_data(repeats))
    })
}

#[wasm_bindgen(js_name = addPack)]
pub fn add_pack(pack: &JsValue) -> Answer {
    let pack = js::to_data(pack);
    answer(
        catalogue::save_own(&pack, "").map(|_| pack.get("id").clone()).map_err(|faults| faults.to_string()),
    )
}

/// The pack as plain data, or `undefined`.
#[wasm_bindgen(js_name = packData)]
pub fn pack_data(system: &str) -> JsValue {
    catalogue::pack(system).map_or(JsValue::UNDEFINED, |pack| js::from_data(&pack))
}
