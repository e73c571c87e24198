//! The games that are kept.

pub mod file;
mod save;

pub use save::{Save, Store, Update};
