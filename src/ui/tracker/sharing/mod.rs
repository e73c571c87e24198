//! One game on several phones: sharing it, and what a merge leaves for the players to do.

mod conflicts;
mod notices;
mod share;

pub use conflicts::conflicts_panel;
pub use notices::{merge_notices, welcome_words};
pub use share::SharePanel;
