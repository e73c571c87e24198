//! House rules and replaced examples, made through the same forms that the player fills in.
#![cfg(not(target_arch = "wasm32"))]

mod additions;
mod dice;
mod following;
mod forms;
mod player;
mod sentences;
