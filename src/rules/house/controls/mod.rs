//! The controls for each kind of part in a pack.

mod bands;
mod chart;
mod deck;
mod line;
mod list;
mod parts;
mod section;

pub use parts::for_paths;
