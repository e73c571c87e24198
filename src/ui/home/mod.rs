//! The home page: find a system by a word or by its period.

mod browse;
mod card;
mod page;
mod search;

pub use page::HomePage;
