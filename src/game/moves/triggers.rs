//! What raises the flag of a test, and what takes it down again.

use super::error::MoveError;
use super::pending::PendingMove;
use crate::game::board::{Board, Cause, Flag, UnitId, UnitOrSide};
use crate::rules::expr::{Expr, Slot};
use crate::rules::{Action, ActionIndex, Rules, Trigger, Values};

/// A flag for an action, with the inputs that `settled` assigns at these `values`.
pub fn new_flag(action: &Action, why: &str, settled: &[(Slot, Expr)], values: &Values) -> Flag {
    let inputs = action.inputs().iter().filter(|input| settled.iter().any(|(slot, _)| *slot == input.slot));
    Flag::new(why, inputs.map(|input| (input, values.get(input))))
}

/// Flags a test for `who`, or for its side if the side takes it.
pub fn raise_flag(board: &mut Board, who: UnitOrSide, action: &Action, flag: Flag) {
    let taker = if action.is_for_sides() { board.side_of(who).into() } else { who };
    board.set_flag(taker, action, flag);
}

/// Stores the fields of `who`, and flags what their change from `before` calls for. If a `test` made the change,
/// it does not call for itself again.
pub fn change_fields(
    pending: &mut PendingMove,
    who: UnitOrSide,
    before: &Values,
    after: &Values,
    test: Option<&Action>,
) {
    let rules = pending.rules;
    let board = &mut pending.board;
    for field in &rules.fields {
        board.set_value(who, field, after.get(field));
    }
    if rules.is_out(after) && !rules.is_out(before) {
        board.clear_flags(who);
    }
    for action in &rules.actions {
        for input in action.inputs() {
            if input.from_change.as_ref().is_some_and(|change| change.holds(after) && !change.holds(before)) {
                board.set_value(who, input, true.into());
            }
        }
        for trigger in &action.triggers {
            let side = || fields_of_side(board, rules, who);
            if trigger.fires(before, after) || trigger.tips_side(before, after, &side) {
                let spared = test.is_some_and(|test| test.id() == action.id()).then_some(who);
                let earlier = board.flag(who, action);
                set_off(board, rules, who, (action, trigger), after, spared);
                if test.is_none() {
                    note_cause(board, who, (action, trigger), before, earlier);
                }
            }
        }
    }
}

fn fields_of_side(board: &Board, rules: &Rules, who: UnitOrSide) -> Vec<Values> {
    board.units_of(board.side_of(who)).into_iter().map(|unit| board.fields(rules, unit)).collect()
}

/// Flags a trigger's test for whomever it concerns, apart from `spared`. Units out of play take none.
fn set_off(
    board: &mut Board,
    rules: &Rules,
    source: UnitOrSide,
    (action, trigger): (&Action, &Trigger),
    fields: &Values,
    spared: Option<UnitOrSide>,
) {
    let side = board.side_of(source);
    let concerned = if action.is_for_sides() {
        vec![side.into()]
    } else if trigger.whole_side {
        board.units_of(side).into_iter().map(UnitOrSide::Unit).collect()
    } else {
        vec![source]
    };
    let mut values = action.for_unit(fields);
    action.assign(&trigger.with, fields, &mut values);
    let flag = new_flag(action, &trigger.def.text, &trigger.with, &values);
    for who in concerned {
        if spared != Some(who) && !board.has_taken(who, action) && !board.is_out(rules, who) {
            board.set_flag(who, action, flag.clone());
        }
    }
}

/// Has a unit's flag remember a change on its row, if that is its only cause. `earlier` is the flag before it.
fn note_cause(
    board: &mut Board,
    who: UnitOrSide,
    (action, trigger): (&Action, &Trigger),
    before: &Values,
    earlier: Option<Flag>,
) {
    let cause = match earlier {
        None => trigger.watched(before).map(|from| Cause { trigger: trigger.def.id.clone(), from }),
        Some(earlier) => earlier.cause.filter(|cause| cause.trigger == trigger.def.id),
    };
    if let Some(mut flag) = board.flag(who, action).filter(|_| cause.is_some() && !trigger.whole_side) {
        flag.cause = cause;
        board.set_flag(who, action, flag);
    }
}

/// Drops the flags whose cause the player has taken back, as after a tap too many on a tally.
pub fn withdraw_flags(pending: &mut PendingMove, who: UnitOrSide, before: &Values) {
    let fields = pending.board.fields(pending.rules, who);
    for action in &pending.rules.actions {
        let Some(cause) = pending.board.flag(who, action).and_then(|flag| flag.cause) else { continue };
        let is_undone = |trigger: &Trigger| {
            trigger.def.id == cause.trigger
                && trigger.watched(&fields) < trigger.watched(before)
                && trigger.is_undone(cause.from, &fields)
        };
        if action.triggers.iter().any(is_undone) {
            pending.board.clear_flag(who, action);
        }
    }
}

/// Flags the tests that the start of the present phase calls for from these units.
pub fn flag_start_of_phase(pending: &mut PendingMove, units: &[UnitId]) {
    let rules = pending.rules;
    let board = &mut pending.board;
    let Some(phase) = board.phase(rules) else { return };
    let concerned = board.concerned_by_phase(rules, units);
    for action in &rules.actions {
        for trigger in action.triggers.iter().filter(|trigger| trigger.def.phase == phase.def.id) {
            for &who in &concerned {
                let fields = board.fields(rules, who);
                if trigger.fires_in(&phase.def.id, &fields) {
                    set_off(board, rules, who, (action, trigger), &fields, None);
                }
            }
        }
    }
}

/// Drops their flags for an action, and gives the label for the log.
pub fn dismiss(
    pending: &mut PendingMove,
    from: &[UnitOrSide],
    action: ActionIndex,
) -> Result<String, MoveError> {
    let action = pending.rules.actions.get(action.0).ok_or(MoveError::NoSuchAction)?;
    let names = pending.name_of_all(from)?;
    for &who in from {
        pending.board.clear_flag(who, action);
    }
    Ok(format!("Dismiss {} for {names}", action.def.label))
}
