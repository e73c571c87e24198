//! The way in for links and files, which an installed app on an iPhone does not otherwise get.

mod link;
mod message;
mod opening;
mod page;

pub use opening::{route_for_code, route_for_game};
pub use page::OpenPage;
