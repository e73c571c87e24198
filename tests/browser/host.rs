//! A host with a few real packs and empty storage.

use steady::data::{Data, TomlFile};
use steady::platform::{host, js};
use wasm_bindgen::prelude::*;

const PACKS: [&str; 4] = [
    include_str!("../../rules/pike-and-shot.toml"),
    include_str!("../../rules/courage-cards.toml"),
    include_str!("../../rules/legion-control.toml"),
    include_str!("../../rules/star-frontiers.toml"),
];

pub fn install() {
    web_sys::window().unwrap().local_storage().unwrap().unwrap().clear().unwrap();
    let packs: Data = PACKS.iter().map(|text| TomlFile::parse(text).unwrap().data).collect();
    let make = js_sys::Function::new_with_args(
        "packs",
        "return { bundle: { packs, shared: {} }, base: location.href };",
    );
    host::set(make.call1(&JsValue::NULL, &js::from_data(&packs)).unwrap().unchecked_into());
}
