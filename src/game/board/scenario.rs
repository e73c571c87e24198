//! A scenario's briefing, and the rules that apply to one game alone.

use super::ids::RowId;
use super::rows::Board;

const SCENARIO: &str = "scenario";

impl Board {
    /// Whether it is a set-up that games are started from, and is not played itself.
    pub fn is_scenario(&self) -> bool {
        self.row(RowId::Game).has(SCENARIO)
    }
}
