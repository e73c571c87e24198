//! The content of a quick reference sheet: an action's stages in order, by label and never as expressions.

mod block;
mod blocks;
mod in_force;
mod lines;
mod results;

pub use block::{Block, Cell, Layout, Part};
pub use blocks::{action_block, blocks, coverage, footnotes, origin};
