//! A system's page: its forms and its sheet, with no game set up.

mod head;
mod masthead;
mod page;

pub use masthead::{Section, masthead};
pub use page::SystemPage;
