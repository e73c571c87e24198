//! The list of games and scenarios at `#/games`, and the way to a new one at `#/games/new`.

mod download;
mod entries;
mod import;
mod new_game;
mod news;
mod page;
mod shelves;
mod start;
mod unreadable;

pub use download::download;
pub use import::{import, import_report};
pub use new_game::NewGamePage;
pub use page::GameListPage;
pub use start::start_from;
pub use unreadable::unreadable_game;
