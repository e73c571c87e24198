//! The list of moves.

use super::catch_up::MissedEnding;
use super::error::MoveError;
use super::formations::FormationMove;
use super::import::Import;
use super::lapsing::{self, ChangedBy};
use super::marks::MarkMove;
use super::new_units::{self, NewUnit};
use super::pending::PendingMove;
use super::phase_actions::Answer;
use super::scenario::{self, ScenarioMove};
use super::settle::Settlement;
use super::shifting::{self, Direction};
use super::verdict::VerdictMove;
use super::{bag, edits, forces, take_test, turn};
use crate::data::Text;
use crate::game::board::{Clock, OwnRules, RowId, SideId, UnitId, UnitOrSide};
use crate::game::form::FinishedTest;
use crate::rules::ActionIndex;

/// Something that a player does to a game. Fields and inputs are given by their path in the pack.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    AddSide,
    /// Adds units as one event: to `side`, unless they name their own.
    Add {
        side: SideId,
        units: Vec<NewUnit>,
    },
    Rename {
        row: RowId,
        name: Text,
    },
    Transfer {
        unit: UnitId,
        side: SideId,
    },
    /// Moves a unit one place in the roster.
    Shift {
        unit: UnitId,
        direction: Direction,
    },
    /// Removes a unit, or a side with its units.
    Remove(UnitOrSide),
    /// Something happened on the table, which may call for a test.
    Change {
        unit: UnitId,
        path: Text,
        value: i32,
    },
    /// A value was wrong. This calls for no test.
    Correct {
        row: RowId,
        path: Text,
        value: i32,
    },
    TakeTest(FinishedTest),
    /// Drops their flags for an action.
    Dismiss {
        from: Vec<UnitOrSide>,
        action: ActionIndex,
    },
    /// Ends the phase, with these answers to its [`phase_questions`](super::phase_questions).
    Advance(Vec<Answer>),
    /// Runs an ending for those who missed it, with these answers to its questions.
    CatchUp(MissedEnding, Vec<Answer>),
    Settle(Settlement),
    /// Replaces the rules that a shared game carries.
    UseRules(OwnRules),
    /// Corrects the turn, without running anything.
    SetClock(Clock),
    Import(Import),
    Formation(FormationMove),
    Mark(MarkMove),
    Scenario(ScenarioMove),
    Verdict(VerdictMove),
    Reshuffle,
    /// Takes one of the [`Tokens`](crate::game::Tokens) with this id out of the bag.
    Draw(Text),
    PutBack(Text),
    NextBattle,
}

impl Move {
    /// Whether it is made on the board as that stood before the latest event.
    pub(in crate::game) fn replaces_latest(&self) -> bool {
        matches!(self, Move::TakeTest(test) if test.revised)
    }

    /// Makes the move, and gives its label for the log.
    pub(in crate::game) fn make(&self, pending: &mut PendingMove) -> Result<String, MoveError> {
        let is_play = matches!(
            self,
            Move::TakeTest(_) | Move::Advance(_) | Move::SetClock(_) | Move::NextBattle | Move::Draw(_)
        );
        if is_play && pending.board.is_scenario() {
            return Err(MoveError::ScenarioNotPlayed);
        }
        let before = pending.board.clone();
        let label = self.change_board(pending)?;
        let by = match self {
            Move::Change { .. } | Move::Correct { .. } => ChangedBy::Hand,
            _ => ChangedBy::Rules,
        };
        lapsing::drop_lapsed_causes(pending, &before, by);
        if pending.board.is_scenario() {
            pending.board.clear_all_flags();
        }
        Ok(label)
    }

    fn change_board(&self, pending: &mut PendingMove) -> Result<String, MoveError> {
        match self {
            Move::AddSide => forces::add_side(pending),
            Move::Add { side, units } => new_units::add(pending, *side, units),
            Move::Import(import) => import.make(pending),
            Move::Rename { row, name } => forces::rename(pending, *row, name),
            Move::Formation(step) => step.make(pending),
            Move::Transfer { unit, side } => forces::transfer(pending, *unit, *side),
            Move::Shift { unit, direction } => shifting::shift_unit(pending, *unit, *direction),
            Move::Remove(who) => forces::remove(pending, *who),
            Move::Change { unit, path, value } => edits::change(pending, *unit, path, *value),
            Move::Correct { row, path, value } => edits::correct(pending, *row, path, *value),
            Move::TakeTest(test) => take_test::take(pending, test),
            Move::Dismiss { from, action } => lapsing::dismiss(pending, from, *action),
            Move::Advance(answers) => Ok(turn::advance(pending, answers)),
            Move::CatchUp(missed, answers) => Ok(missed.run(pending, answers)),
            Move::Settle(settlement) => settlement.make(pending),
            Move::UseRules(rules) => Ok(scenario::use_rules(pending, rules)),
            Move::SetClock(clock) => Ok(turn::correct_clock(pending, *clock)),
            Move::Mark(step) => step.make(pending),
            Move::Scenario(step) => step.make(pending),
            Move::Verdict(step) => step.make(pending),
            Move::Reshuffle => {
                pending.board.reshuffle();
                Ok("Reshuffle".into())
            }
            Move::Draw(id) => bag::draw(pending, id),
            Move::PutBack(id) => bag::put_back(pending, id),
            Move::NextBattle => Ok(turn::next_battle(pending)),
        }
    }
}
