//! What raises the flag of a test.

use super::pending::PendingMove;
use crate::game::board::{Board, Cause, Occasion, Origin, UnitId, UnitOrSide};
use crate::rules::expr::{Expr, Slot};
use crate::rules::{Action, Rules, Trigger, Values, Var};

/// A test that is being taken. Its results do not call for it again from those who are taking it.
#[derive(Clone, Copy)]
pub struct TestUnderWay<'a> {
    pub action: &'a Action,
    pub takers: &'a [UnitOrSide],
}

/// A trigger, and the action that it calls for.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub action: &'a Action,
    pub trigger: &'a Trigger,
}

impl<'a> Call<'a> {
    /// Every trigger of every action.
    pub fn all(rules: &'a Rules) -> impl Iterator<Item = Call<'a>> {
        rules
            .actions
            .iter()
            .flat_map(|action| action.triggers.iter().map(move |trigger| Call { action, trigger }))
    }

    /// Who must test when `source` sets it off.
    pub fn concerned(self, board: &Board, source: UnitOrSide) -> Vec<UnitOrSide> {
        let side = board.side_of(source);
        if self.action.is_for_sides() {
            vec![side.into()]
        } else if self.trigger.whole_side {
            board.units_of(side).into_iter().map(UnitOrSide::Unit).collect()
        } else {
            vec![source]
        }
    }

    /// The cause that it gives when a unit with these fields sets it off.
    fn cause(self, fields: &Values, occasion: Occasion) -> Cause {
        let Call { action, trigger } = self;
        let mut values = action.for_unit(fields);
        action.assign(&trigger.with, fields, &mut values);
        let origin = Origin { trigger: trigger.def.id.clone(), occasion };
        Cause::new(&trigger.def.text, assigned(action, &trigger.with, &values), Some(origin))
    }

    /// Flags the test for each of these, unless it is out of play or has taken its one test of the turn.
    fn flag(self, board: &mut Board, rules: &Rules, takers: Vec<UnitOrSide>, cause: &Cause) {
        for who in takers {
            if !board.has_taken(who, self.action) && !board.is_out(rules, who) {
                board.add_cause(who, self.action, cause.clone());
            }
        }
    }
}

/// The inputs of an action that `assignments` set, each with its value in `values`.
pub fn assigned<'a>(
    action: &'a Action,
    assignments: &'a [(Slot, Expr)],
    values: &'a Values,
) -> impl Iterator<Item = (&'a Var, i32)> {
    let inputs =
        action.inputs().iter().filter(|input| assignments.iter().any(|(slot, _)| *slot == input.slot));
    inputs.map(|input| (input, values.get(input)))
}

/// Stores the fields of `source`, and flags what their change from `before` calls for.
pub fn change_fields(
    pending: &mut PendingMove,
    source: UnitOrSide,
    before: &Values,
    after: &Values,
    test: Option<TestUnderWay>,
) {
    let rules = pending.rules;
    let board = &mut pending.board;
    for field in &rules.fields {
        board.set_value(source, field, after.get(field));
    }
    for input in rules.actions.iter().flat_map(Action::inputs) {
        if input.from_change.as_ref().is_some_and(|change| change.holds(after) && !change.holds(before)) {
            board.set_value(source, input, true.into());
        }
    }
    for call in Call::all(rules) {
        let side = || board.fields_of_units(rules, board.side_of(source));
        let occasion = match call.trigger.watched(before) {
            Some(from) if call.trigger.fires(before, after) => Occasion::Change { source, from },
            _ if call.trigger.tips_side(before, after, &side) => Occasion::Count,
            _ => continue,
        };
        let mut takers = call.concerned(board, source);
        if let Some(test) = test.filter(|test| test.action.index == call.action.index) {
            takers.retain(|who| *who != source && !test.takers.contains(who));
        }
        call.flag(board, rules, takers, &call.cause(after, occasion));
    }
}

/// Flags the tests that the start of the present phase calls for from these units.
pub fn flag_start_of_phase(pending: &mut PendingMove, units: &[UnitId]) {
    let rules = pending.rules;
    let board = &mut pending.board;
    let Some(phase) = board.phase(rules) else { return };
    let sources = board.concerned_by_phase(rules, units);
    for call in Call::all(rules).filter(|call| call.trigger.def.phase == phase.def.id) {
        for &source in &sources {
            let fields = board.fields(rules, source);
            if call.trigger.fires_in(&phase.def.id, &fields) {
                call.flag(board, rules, call.concerned(board, source), &call.cause(&fields, Occasion::Phase));
            }
        }
    }
}
