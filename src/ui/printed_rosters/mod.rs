//! A game's rosters for printing: their own page at `#/games/<id>/rosters`, and what the game's page prints as.

mod entry;
mod link;
mod on_paper;
mod page;
mod picker;
mod sheet;
mod table;

pub use link::print_roster_link;
pub use on_paper::RostersOnPaper;
pub use page::PrintedRostersPage;
