//! The frame of a page that sets a game out for paper, such as its rosters or its battle report.

mod bar;
mod page;
mod unopened;

pub use bar::paper_bar;
pub use page::{GamePaper, OpenedGame};
pub use unopened::UnopenedGame;
