//! What is kept, in storage that has room, is nearly full, is full or is blocked.
#![cfg(not(target_arch = "wasm32"))]

mod browser;
mod drafts;
mod house_rules;
mod sharing;
mod systems;
mod unsaved;
