//! The components and the API's exports, in a real browser.
#![cfg(target_arch = "wasm32")]

#[path = "../../src/bin/widget/api.rs"]
mod api;
mod components;
mod exports;
mod host;
#[path = "../../src/bin/widget/systems.rs"]
mod systems;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
