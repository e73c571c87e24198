//! The way in for links and files, which an installed app on an iPhone does not otherwise get.

mod link;
mod message;
mod opening;
mod page;

pub use page::OpenPage;
