//! The engine against brute force, bad packs and the worst packs that its limits allow.
#![cfg(not(target_arch = "wasm32"))]

mod api;
mod brute_force;
mod compiling;
mod dice;
mod exercise;
mod expressions;
mod faults;
mod form;
mod handfuls;
mod limits;
mod mutation;
mod odds;
mod sample;
mod search;
mod wording;
