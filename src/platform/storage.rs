//! Text kept in the browser, by key. It never fails: what can't be stored is kept in memory, and says so.

use wasm_bindgen::prelude::*;

use super::host;

#[wasm_bindgen]
extern "C" {
    pub(super) type Store;
    #[wasm_bindgen(method)]
    fn get(this: &Store, key: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn set(this: &Store, key: &str, value: &str) -> bool;
    #[wasm_bindgen(method)]
    fn remove(this: &Store, key: &str);
    #[wasm_bindgen(method)]
    fn keys(this: &Store) -> js_sys::Array;
    #[wasm_bindgen(method)]
    fn durable(this: &Store) -> bool;
}

/// Reads through to the browser each time, so another tab's writes are seen.
pub fn get(key: &str) -> Option<String> {
    host::get().storage().get(key)
}

/// False when storage is full or blocked, and the value will last only as long as the page.
pub fn set(key: &str, value: &str) -> bool {
    host::get().storage().set(key, value)
}

pub fn remove(key: &str) {
    host::get().storage().remove(key);
}

/// Every key, in no particular order.
pub fn keys() -> Vec<String> {
    host::get().storage().keys().iter().filter_map(|key| key.as_string()).collect()
}

/// Whether everything stored so far will outlast the page.
pub fn durable() -> bool {
    host::get().storage().durable()
}
