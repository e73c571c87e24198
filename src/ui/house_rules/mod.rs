//! A system's house rules: the list of what can be changed and of what has been, and a form for each topic.

mod fields;
mod form;
mod list;
mod news;
mod page;
mod topics;

pub use page::HouseRulesPage;
