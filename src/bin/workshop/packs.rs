//! The exports that read a club's rules, for the API and the embeds.

use steady::data::{Data, Faults};
use steady::platform::{catalogue, js};
use steady::rules::Shared;
use wasm_bindgen::prelude::*;

fn answer(result: Result<Data, Faults>) -> Result<JsValue, JsValue> {
    result.map(|data| js::from_data(&data)).map_err(|faults| js::error(&faults.to_string()))
}

/// A pack's TOML as plain data. It throws every fault, each with its line.
#[wasm_bindgen(js_name = parsePack)]
pub fn parse_pack(text: &str) -> Result<JsValue, JsValue> {
    let text = text.trim_start_matches('\u{feff}');
    answer(catalogue::library().parse_own(text, &catalogue::is_built_in).map(|(data, _)| data))
}

/// `{ system, pack?, changes? }` from a token, a link, a house-rules file or a pack.
#[wasm_bindgen(js_name = readShared)]
pub fn read_shared(text: &str) -> Result<JsValue, JsValue> {
    answer(Shared::read(text).and_then(|shared| {
        let pack = shared.checked_pack(&catalogue::library())?.unwrap_or_default();
        let changes = if shared.patch.0.is_empty() { Data::Null } else { shared.patch.data() };
        Ok(Data::table(vec![("system", (&shared.system).into()), ("pack", pack), ("changes", changes)]))
    }))
}
