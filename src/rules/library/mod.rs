//! Where packs come from: those that Steady ships, a player's own, and those that a club shares.

pub mod author;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod folder;
pub(super) mod packs;
pub(super) mod patching;
pub(super) mod pools;
pub(super) mod share;
