//! What a tap on a test's form puts right on the board, so that the two never hold different values.

use super::make::Move;
use crate::game::board::{Board, is_remembered};
use crate::game::form::GameTest;
use crate::play::Who;
use crate::rules::{Form, Owner, Var};

/// A correction for each value that the game keeps, and that differs on this form between `before` and `after`.
/// What is set for several units at once is not yet any one unit's own.
pub fn corrections(board: &Board, before: &GameTest, after: &GameTest, form: Who) -> Vec<Move> {
    let action = after.test().action();
    let (was, now) = (before.test().values(form), after.test().values(form));
    let (party, is_one_units) = match form {
        Who::One(entrant) => (&after.parties()[entrant], true),
        Who::Everyone => (&after.parties()[0], after.test().is_alone()),
    };
    let is_kept = |var: &&Var| {
        (!action.is_input(var) || is_remembered(var)) && (is_one_units || var.owner != Owner::Unit)
    };
    let correction = |var: &Var| {
        let row = board.holder(party.who, var)?;
        Some(Move::Correct { row, path: var.def.path.clone(), value: now.get(var) })
    };
    let changed = Form::of(action).offered(now).filter(|var| was.get(var) != now.get(var));
    changed.filter(is_kept).filter_map(correction).collect()
}
