//! A test with its results, ready to be played on the board.

use super::unit_form::UnitForm;
use crate::data::Text;
use crate::game::board::Board;
use crate::rules::{Action, ActionIndex, Resolution};

/// An action, and the result for each of those who took it.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedTest {
    pub action: ActionIndex,
    pub results: Vec<(UnitForm, Resolution)>,
    /// The cards that are out of the action's deck afterwards, if any was drawn for it.
    pub drawn: Option<Vec<Text>>,
    /// Whether it replaces the latest event: the same test, before a choice made after the roll.
    pub revised: bool,
}

impl FinishedTest {
    /// A test that drew no card, and replaces no other.
    pub fn new(action: ActionIndex, results: Vec<(UnitForm, Resolution)>) -> FinishedTest {
        FinishedTest { action, results, drawn: None, revised: false }
    }

    /// A line for each result: its outcome, and every field that the action can change, before and after.
    pub fn before_and_after(&self, board: &Board, action: &Action) -> Vec<String> {
        let line = |(form, result): &(UnitForm, Resolution)| {
            let mut line = format!("{}: {}", board.name(form.who), action.outcomes[result.outcome].def.label);
            for var in action.fields().iter().filter(|var| var.is_in(action.writes)) {
                let before = var.text(form.values.get(var));
                let after = var.text(result.unit.get(var));
                line += &format!("; {} {before} → {after}", var.label());
            }
            line
        };
        self.results.iter().map(line).collect()
    }
}
