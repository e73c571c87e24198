//! What is kept, in storage that has room, is nearly full, is full or is blocked.
#![cfg(not(target_arch = "wasm32"))]

mod browser;
mod capacity;
mod conversion;
mod damage;
mod drafts;
mod files;
mod game_views;
mod house_rules;
#[path = "../game/likely_play.rs"]
mod likely_play;
mod released;
mod saves;
mod sharing;
mod systems;
#[allow(dead_code, reason = "the tracker's tests use the rest")]
#[path = "../game/table.rs"]
mod table;
mod unsaved;
