//! What each wasm file starts with: its allocator and its host.

use steady::platform::host::{self, Host};
use wasm_bindgen::prelude::*;

/// Smaller and quicker than the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(js_name = setHost)]
pub fn set_host(host: Host) {
    host::set(host);
    host::report_panics();
}
