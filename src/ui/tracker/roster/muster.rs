//! What the headings say of a side and of its formations, counted once for each board.

use std::collections::BTreeMap;

use yew::prelude::*;

use crate::game::{Board, Formation, RosterEntry, SideId, Strength, UnitId};
use crate::rules::Rules;

/// A side's order of battle, its strengths, and who has a test due.
pub struct Muster {
    pub side: SideId,
    pub entries: Vec<RosterEntry>,
    /// The units that have a test due.
    pub due: Vec<UnitId>,
    side_has_test_due: bool,
    strengths: BTreeMap<Formation, Strength>,
}

impl Muster {
    pub fn new(rules: &Rules, board: &Board, side: SideId) -> Muster {
        let mut due = board.units_of(side);
        due.retain(|unit| !board.due_tests(rules, *unit).is_empty());
        Muster {
            side,
            entries: board.order_of_battle(side),
            due,
            side_has_test_due: !board.due_tests(rules, side).is_empty(),
            strengths: board.strengths(rules, side),
        }
    }

    pub fn strength(&self, formation: &Formation) -> Strength {
        self.strengths.get(formation).copied().unwrap_or_default()
    }

    /// How many of a formation have a test due. A whole side counts itself too.
    pub fn due_in(&self, board: &Board, formation: &Formation) -> usize {
        let units = self.due.iter().filter(|unit| board.is_in(**unit, formation)).count();
        units + usize::from(self.side_has_test_due && formation.is_whole_side())
    }
}

/// "2 shaken, 1 gone", or "6 in good order" if none is either.
pub fn strength_in_brief(strength: Strength) -> String {
    match strength {
        Strength { in_good_order: 0, shaken: 0, gone: 0 } => "No troops".into(),
        Strength { in_good_order, shaken: 0, gone: 0 } => format!("{in_good_order} in good order"),
        Strength { shaken, gone: 0, .. } => format!("{shaken} shaken"),
        Strength { shaken: 0, gone, .. } => format!("{gone} gone"),
        Strength { shaken, gone, .. } => format!("{shaken} shaken, {gone} gone"),
    }
}

/// A badge for those who have a test due, if any have.
pub fn due_badge(due: usize) -> Html {
    html! { if due > 0 { <span class="due-count">{ format!("{due} due") }</span> } }
}
