//! The battle report: a game as a club would post it.
//!
//! It is worked out from the boards that the moves in force lead through, and never from the log's words. The
//! differences between two boards are `incident`s, a `chronicle` sorts a battle's into turns, and the rest put that
//! into words.

mod battle;
mod chronicle;
mod footing;
mod forces;
mod incident;
mod losses;
mod narrative;
mod phrase;
mod text;
mod toll;
mod whole;

pub use battle::{BattleReport, SideReport, TurnReport};
pub use forces::FormationReport;
pub use narrative::Passage;
pub use whole::Report;
