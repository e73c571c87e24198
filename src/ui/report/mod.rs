//! A game's battle report, at `#/games/<id>/report`, where the players also comment on it and say who won.

mod battle;
mod chart;
mod comment_box;
mod comments;
mod page;
mod tools;
mod verdict;

pub use page::ReportPage;
pub use tools::ReportTools;
