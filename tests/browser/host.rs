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
    let packs: Data = PACKS.iter().map(|text| TomlFile::parse(text).unwrap().data).collect();
    let make = js_sys::Function::new_with_args(
        "packs",
        "const kept = new Map();
        const storage = {
            get: (key) => kept.get(key),
            set: (key, value) => Boolean(kept.set(key, value)),
            remove: (key) => kept.delete(key),
            keys: () => [...kept.keys()],
            durable: () => true,
        };
        return { bundle: { packs, shared: {} }, base: location.href, storage };",
    );
    host::set(make.call1(&JsValue::NULL, &js::from_data(&packs)).unwrap().unchecked_into());
}
