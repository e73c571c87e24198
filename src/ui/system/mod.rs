//! A system's page: its forms and its sheet, with no game set up.

mod head;
mod page;

pub use page::SystemPage;
