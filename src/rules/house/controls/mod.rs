//! The controls for each kind of part in a pack.

mod additions;
mod bands;
mod chart;
mod parts;
mod section;

pub use parts::for_paths;
