//! Everything that a player can do to a game. Each [`Move`] is made on a copy of the board, a [`PendingMove`].

mod corrections;
mod edits;
mod error;
mod forces;
mod formations;
mod import;
mod lapsing;
mod make;
mod marks;
mod new_units;
mod pending;
mod phase_actions;
mod reinforcements;
mod scenario;
mod shifting;
mod take_test;
mod triggers;
mod turn;
mod verdict;
mod write_up;

pub use corrections::corrections;
pub use error::{MAX_SIDES, MAX_UNITS, MoveError};
pub use forces::{removed_with, starting_board};
pub use formations::FormationMove;
pub use import::{GameMarks, Import, NamedMark, SideMarks};
pub use make::Move;
pub use marks::MarkMove;
pub use new_units::{NewUnit, fresh_unit, restarted};
pub use pending::PendingMove;
pub use phase_actions::{Answer, Question, phase_questions};
pub use reinforcements::{Commanders, reinforcements};
pub use scenario::{ScenarioMove, opening_board};
pub use shifting::{Direction, can_shift};
pub use verdict::VerdictMove;
