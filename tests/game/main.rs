//! The game tracker, played through its moves with the real packs.
#![cfg(not(target_arch = "wasm32"))]

mod flags;
mod play;
mod properties;
mod roster;
mod table;
mod turns;
