//! The moves that end phases, turns and battles, and what runs out with them. Each gives its label for the log.

use super::new_units::restarted;
use super::pending::PendingMove;
use super::phase_actions::{Answer, run_phase_actions};
use super::triggers;
use crate::game::board::{Board, Clock, RowId};
use crate::rules::{Lasts, Owner, Rules, Var};

/// Ends the phase, and the turn with its last phase, and begins the next.
pub fn advance(pending: &mut PendingMove, answers: &[Answer]) -> String {
    let rules = pending.rules;
    run_phase_actions(pending, answers);
    let next = pending.board.next_clock(rules);
    if next.phase == 0 {
        expire(pending, &[Lasts::Turn]);
        pending.board.count_turn_ended();
    }
    if next.turn > pending.board.turn() && pending.is_for(RowId::Game) {
        pending.board.refill_bag();
    }
    pending.board.set_clock(rules, next);
    begin_phase(pending);
    format!("On to {}", pending.board.clock_text(rules, next))
}

/// Sets the clock, and runs nothing.
pub fn correct_clock(pending: &mut PendingMove, clock: Clock) -> String {
    let rules = pending.rules;
    let board = &mut pending.board;
    if clock != board.clock(rules) {
        board.set_clock(rules, clock);
    }
    format!("Correct to {}", board.clock_text(rules, board.clock(rules)))
}

/// Keeps what lasts a campaign, and puts everything else back to the start.
pub fn next_battle(pending: &mut PendingMove) -> String {
    expire(pending, &[Lasts::Test, Lasts::Turn, Lasts::Battle]);
    let rows = pending.rows();
    let board = &mut pending.board;
    for &row in &rows {
        board.clear_flags(row);
        board.clear_battle_marks(row);
        board.forget_tests(row);
    }
    if rows.contains(&RowId::Game) {
        board.reshuffle();
        board.refill_bag();
    }
    board.start_next_battle(pending.rules);
    begin_phase(pending);
    format!("On to battle {}", pending.board.battle())
}

fn begin_phase(pending: &mut PendingMove) {
    let mut units = pending.board.units().to_vec();
    units.retain(|unit| pending.is_for(*unit));
    triggers::flag_start_of_phase(pending, &units);
}

/// Resets every value that lasts one of these spans, and the once-a-turn limits.
fn expire(pending: &mut PendingMove, spans: &[Lasts]) {
    let (rules, rows) = (pending.rules, pending.rows());
    let board = &mut pending.board;
    let expires = |var: &Var| spans.contains(&var.lasts);
    let inputs = rules.actions.iter().flat_map(|action| action.inputs());
    let inputs: Vec<&Var> = inputs.filter(|input| expires(input)).collect();
    for row in rows {
        board.clear_taken(row);
        expire_fields(board, rules, row, expires);
        for input in &inputs {
            board.forget_value(row, input);
        }
    }
}

/// A unit's own fields go back to where its type starts them. Any other is forgotten, and so reads as its default.
fn expire_fields(board: &mut Board, rules: &Rules, row: RowId, expires: impl Fn(&Var) -> bool) {
    let fresh = match row {
        RowId::Unit(unit) => {
            Some(restarted(rules, board.unit_type(rules, unit), &board.fields(rules, unit), &expires))
        }
        RowId::Game | RowId::Side(_) => None,
    };
    for field in rules.fields.iter().filter(|field| expires(field)) {
        match &fresh {
            Some(fresh) if field.owner == Owner::Unit => board.set_value(row, field, fresh.get(field)),
            _ => board.forget_value(row, field),
        }
    }
}
