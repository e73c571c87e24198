//! The game tracker, played through its moves with the real packs.
#![cfg(not(target_arch = "wasm32"))]

mod bag;
mod battle_report;
#[allow(dead_code, reason = "the store's tests use the rest")]
#[path = "../store/browser.rs"]
mod browser;
mod corrections;
mod enemies;
mod flags;
mod formation_tests;
mod formations;
mod history;
mod likely_play;
mod marks;
mod names;
mod offers;
mod phones;
mod play;
mod printed_rosters;
mod properties;
mod report;
mod roster;
mod roster_file;
mod scenario_modifiers;
mod scenarios;
mod strengths;
mod table;
mod turns;
