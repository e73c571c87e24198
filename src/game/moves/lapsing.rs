//! What takes a flag down without its test: its causes lapse, or the player dismisses it.

use super::error::MoveError;
use super::pending::PendingMove;
use super::take_test::with_its_formation;
use super::triggers::Call;
use crate::data::PutInOrder;
use crate::game::board::{Board, Cause, Occasion, RowId, UnitId, UnitOrSide};
use crate::rules::expr::holds;
use crate::rules::{ActionIndex, Rules, Values};

/// Who changed the values that a move changed.
#[derive(Clone, Copy, PartialEq)]
pub enum ChangedBy {
    /// The player set one, and so may have taken back something that called for a test.
    Hand,
    /// They follow from a test or from the turn, which undoes nothing that has happened.
    Rules,
}

/// A unit or a side whose fields a move has changed.
struct Changed {
    who: UnitOrSide,
    before: Values,
    after: Values,
}

/// Drops every cause that a move has ended. `before` is the board that the move started from.
pub fn drop_lapsed_causes(pending: &mut PendingMove, before: &Board, by: ChangedBy) {
    let rules = pending.rules;
    let board = &mut pending.board;
    for changed in changed_since(board, rules, before) {
        if changed.who.unit().is_some() && rules.is_out(&changed.after) && !rules.is_out(&changed.before) {
            leave_play(board, rules, before, changed.who);
        }
        for call in Call::all(rules) {
            if phase_condition_ended(board, rules, call, &changed) {
                drop_causes(board, rules, call, changed.who, |occasion| occasion == Occasion::Phase);
            }
            if by == ChangedBy::Hand {
                take_back(board, rules, call, &changed);
            }
        }
    }
}

/// Those whose fields differ from an earlier board's, with any that their side or the game keeps for them.
fn changed_since(board: &Board, rules: &Rules, earlier: &Board) -> Vec<Changed> {
    let mut touched = Vec::new();
    for row in board.rows_changed_since(earlier).filter(|row| earlier.exists(*row)) {
        match row {
            RowId::Unit(unit) => touched.push(UnitOrSide::Unit(unit)),
            RowId::Side(side) => {
                touched.extend(earlier.units_of(side).into_iter().map(UnitOrSide::Unit).chain([side.into()]))
            }
            RowId::Game => touched.extend(earlier.row_ids().into_iter().filter_map(RowId::unit_or_side)),
        }
    }
    touched.put_in_order();
    touched.dedup();
    touched
        .into_iter()
        .map(|who| Changed { who, before: earlier.fields(rules, who), after: board.fields(rules, who) })
        .filter(|changed| changed.before != changed.after)
        .collect()
}

/// A unit that leaves play keeps only the tests that follow from the result that put it out.
fn leave_play(board: &mut Board, rules: &Rules, before: &Board, who: UnitOrSide) {
    for action in &rules.actions {
        let earlier = before.causes(who, action);
        board.drop_causes(who, action, |cause| cause.origin.is_some() || earlier.contains(cause));
    }
}

/// Whether a phase's trigger has stopped holding of the unit, and of all in its reach if the test is not its alone.
fn phase_condition_ended(board: &Board, rules: &Rules, call: Call, changed: &Changed) -> bool {
    let applies = |fields: &Values| call.trigger.fires_in(&call.trigger.def.phase, fields);
    if call.trigger.def.phase.is_empty() || !applies(&changed.before) || applies(&changed.after) {
        return false;
    }
    !(call.is_shared() && applies_within_reach(board, rules, call, changed.who))
}

/// Whether a phase's trigger holds of any unit that is counted with `who`.
fn applies_within_reach(board: &Board, rules: &Rules, call: Call, who: UnitOrSide) -> bool {
    let mut units = call.in_reach(board, rules, who).into_iter();
    units.any(|unit| call.is_set_off_by_phase(board, rules, unit.into()))
}

/// Drops the causes that rested on a unit's being lost, if the players have brought it back since `earlier`.
pub fn take_back_loss(pending: &mut PendingMove, earlier: &Board, unit: UnitId) {
    let rules = pending.rules;
    let board = &mut pending.board;
    let who = unit.into();
    for call in Call::all(rules) {
        let is_short = call.trigger.tally.as_ref().is_some_and(|(counted, _)| {
            let [before, after] = [earlier, board].map(|board| board.fields_as_counted(rules, unit, counted));
            count_fell_short(board, rules, call, &Changed { who, before, after })
        });
        if is_short {
            drop_causes(board, rules, call, who, |occasion| occasion == Occasion::Count);
        }
        if call.is_set_off_by_phase(earlier, rules, who) && !applies_within_reach(board, rules, call, who) {
            drop_causes(board, rules, call, who, |occasion| occasion == Occasion::Phase);
        }
    }
}

/// Drops the causes that a change by hand has taken back, as after a tap too many on a tally.
fn take_back(board: &mut Board, rules: &Rules, call: Call, changed: &Changed) {
    let trigger = call.trigger;
    let is_short = count_fell_short(board, rules, call, changed);
    let has_eased = trigger.watched(&changed.after) < trigger.watched(&changed.before)
        || holds(&trigger.when, &changed.before) && !holds(&trigger.when, &changed.after);
    if !is_short && !has_eased {
        return;
    }
    let is_undone =
        |from| trigger.is_undone(from, &changed.after) && !trigger.is_undone(from, &changed.before);
    drop_causes(board, rules, call, changed.who, |occasion| match occasion {
        Occasion::Change { source, from } => source == changed.who && is_undone(from),
        Occasion::Count => is_short,
        Occasion::Phase => false,
    });
}

/// Whether a unit has left a trigger's count, and that count is under its mark.
fn count_fell_short(board: &Board, rules: &Rules, call: Call, changed: &Changed) -> bool {
    let Some((counts, reaches)) = &call.trigger.tally else { return false };
    if !counts.holds(&changed.before) || counts.holds(&changed.after) {
        return false;
    }
    let units = call.in_reach(board, rules, changed.who);
    board.count(rules, &units, counts) < reaches.value(&[units.len() as i32]).max(1)
}

/// Drops a trigger's lapsed causes from the flags of all whom `source` could have called on.
fn drop_causes(
    board: &mut Board,
    rules: &Rules,
    call: Call,
    source: UnitOrSide,
    has_lapsed: impl Fn(Occasion) -> bool,
) {
    let is_dropped = |cause: &Cause| {
        cause
            .origin
            .as_ref()
            .is_some_and(|origin| origin.trigger == call.trigger.def.id && has_lapsed(origin.occasion))
    };
    for who in call.concerned(board, rules, source) {
        board.drop_causes(who, call.action, is_dropped);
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
        for who in with_its_formation(pending, who, action) {
            pending.board.clear_flag(who, action);
        }
    }
    Ok(format!("Dismiss {} for {names}", action.def.label))
}
