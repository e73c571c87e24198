//! Taking a test, from the first tap to the result, as every screen does it.
#![cfg(not(target_arch = "wasm32"))]

mod alone;
mod blank_cells;
mod player;
mod quick_roll;
mod together;
mod work;
