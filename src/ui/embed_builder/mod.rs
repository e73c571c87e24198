//! `#/embed`: asks where a club's site is, and gives a preview, the steps and the code.

mod address;
mod answer;
mod page;
mod plan;
mod questions;
mod sites;
mod snippet;

pub use page::EmbedBuilderPage;
