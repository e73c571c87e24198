//! A system's page: its forms and its sheet, with no game set up.

mod head;
mod page;
mod quick_roll;

pub use page::SystemPage;
