//! What raises the flag of a test.

use super::pending::PendingMove;
use crate::game::board::{Board, Cause, Change, Occasion, Origin, Posting, UnitId, UnitOrSide};
use crate::rules::expr::{Expr, Slot, holds};
use crate::rules::{Action, Rules, TakenBy, Trigger, Values, Var};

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
    pub fn concerned(self, board: &Board, rules: &Rules, source: UnitOrSide) -> Vec<UnitOrSide> {
        if self.action.is_for_sides() {
            vec![board.side_of(source).into()]
        } else if self.is_shared() {
            self.in_reach(board, rules, source).into_iter().map(UnitOrSide::Unit).collect()
        } else {
            vec![source]
        }
    }

    /// The units that are counted together with `source`: those of its formation, or else of its side.
    pub fn in_reach(self, board: &Board, rules: &Rules, source: UnitOrSide) -> Vec<UnitId> {
        match self.trigger.reach {
            TakenBy::Formation => board.comrades(rules, source),
            TakenBy::Unit | TakenBy::Side => board.troops_of(board.side_of(source)),
        }
    }

    /// Whether one unit's change calls for the test from others too.
    pub fn is_shared(self) -> bool {
        self.action.is_for_sides() || self.trigger.reach != TakenBy::Unit
    }

    /// Whether the start of its phase sets it off for `source`. For a test that others take, a unit that the players
    /// have put out of play counts as lost.
    pub fn is_set_off_by_phase(self, board: &Board, rules: &Rules, source: UnitOrSide) -> bool {
        let fields = match self.trigger.when.as_ref().filter(|_| self.is_shared()) {
            Some(when) => board.fields_as_counted(rules, source, when),
            None => board.fields(rules, source),
        };
        self.trigger.fires_in(&self.trigger.def.phase, &fields)
    }

    /// Whether `source` brings the count to the mark, having had the fields `before` and that `posting`.
    fn tips_count(
        self,
        board: &Board,
        rules: &Rules,
        source: UnitOrSide,
        before: &Values,
        posting: Posting,
    ) -> bool {
        let is_counted = match source.unit() {
            Some(unit) if self.trigger.reach == TakenBy::Formation => board.counts_in_strength(rules, unit),
            _ => !board.is_command_figure(source),
        };
        let Some((counted, _)) = self.trigger.tally.as_ref().filter(|_| is_counted) else { return false };
        let all = || {
            let units = self.in_reach(board, rules, source).into_iter();
            units.map(|unit| board.fields_as_counted(rules, unit, counted)).collect()
        };
        let before = posting.as_counted(rules, before.clone(), counted);
        self.trigger.tips_count(&before, &board.fields_as_counted(rules, source, counted), &all)
    }

    /// A unit that it counts, if the count that `source` is part of is at its mark or past it.
    fn one_at_mark(self, board: &Board, rules: &Rules, source: UnitId) -> Option<UnitId> {
        let (counts, reaches) = self.trigger.tally.as_ref()?;
        let mut units = self.in_reach(board, rules, source.into());
        let mark = reaches.value(&[units.len() as i32]).max(1);
        units.retain(|unit| counts.holds(&board.fields_as_counted(rules, *unit, counts)));
        let sets_it_off =
            |unit: &UnitId| holds(&self.trigger.when, &board.fields_as_counted(rules, *unit, counts));
        units.iter().copied().find(sets_it_off).filter(|_| units.len() as i32 >= mark)
    }

    /// The cause that it gives when a unit with these fields sets it off.
    fn cause(self, fields: &Values, occasion: Occasion) -> Cause {
        let Call { action, trigger } = self;
        let mut values = action.for_unit(fields);
        action.assign(&trigger.with, fields, &mut values);
        let origin = Origin { trigger: trigger.def.id.clone(), occasion };
        Cause::new(&trigger.def.text, assigned(action, &trigger.with, &values), Some(origin))
    }

    /// Flags the test for each of these, unless it is not in action or has taken its one test of the turn.
    fn flag(self, board: &mut Board, rules: &Rules, takers: Vec<UnitOrSide>, cause: &Cause) {
        for who in takers {
            if !board.has_taken(who, self.action) && board.can_be_called_on(rules, who) {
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
        let occasion = match call.trigger.watched(before) {
            Some(from) if call.trigger.fires(before, after) => Occasion::Change { source, from },
            _ if call.tips_count(board, rules, source, before, board.posting(source)) => Occasion::Count,
            _ => continue,
        };
        let mut takers = call.concerned(board, rules, source);
        if let Some(test) = test.filter(|test| test.action.index == call.action.index) {
            takers.retain(|who| *who != source && !test.takers.contains(who));
        }
        call.flag(board, rules, takers, &call.cause(after, occasion));
    }
}

/// Flags what a count of lost units calls for, if the players have put this one out of play since `earlier`.
pub fn flag_loss(pending: &mut PendingMove, earlier: &Board, unit: UnitId) {
    let rules = pending.rules;
    let board = &mut pending.board;
    let fields = board.fields(rules, unit);
    for call in Call::all(rules) {
        if call.tips_count(board, rules, unit.into(), &fields, earlier.posting(unit)) {
            call.flag(
                board,
                rules,
                call.concerned(board, rules, unit.into()),
                &call.cause(&fields, Occasion::Count),
            );
        }
    }
}

/// Flags what each side's or formation's count calls for, if it has reached its mark since `earlier` and none of the
/// changes that have `arrived` from other phones did so.
pub fn flag_counts_reached(pending: &mut PendingMove, earlier: &Board, arrived: &[&Change]) {
    let rules = pending.rules;
    let board = &mut pending.board;
    for call in Call::all(rules).filter(|call| call.trigger.tally.is_some()) {
        let mut unchecked = board.troops();
        while let Some(source) = unchecked.pop() {
            let counted = call.in_reach(board, rules, source.into());
            unchecked.retain(|unit| !counted.contains(unit));
            let takers = call.concerned(board, rules, source.into());
            let was_flagged = arrived.iter().any(|change| {
                change.flags_count(call.action, &call.trigger.def.id)
                    && board.unit_or_side(change.row).is_some_and(|who| takers.contains(&who))
            });
            let known_earlier = counted.iter().find(|unit| earlier.exists(**unit));
            if !was_flagged
                && known_earlier.is_none_or(|unit| call.one_at_mark(earlier, rules, *unit).is_none())
                && let Some(unit) = call.one_at_mark(board, rules, source)
            {
                call.flag(board, rules, takers, &call.cause(&board.fields(rules, unit), Occasion::Count));
            }
        }
    }
}

/// Flags the tests that the start of the present phase calls for from these units.
pub fn flag_start_of_phase(pending: &mut PendingMove, units: &[UnitId]) {
    let rules = pending.rules;
    let board = &mut pending.board;
    let Some(phase) = board.phase(rules) else { return };
    let mut sources = board.concerned_by_phase(rules, units);
    sources.retain(|source| !board.is_command_figure(*source));
    for call in Call::all(rules).filter(|call| call.trigger.def.phase == phase.def.id) {
        for &source in &sources {
            if call.is_set_off_by_phase(board, rules, source) {
                let cause = call.cause(&board.fields(rules, source), Occasion::Phase);
                call.flag(board, rules, call.concerned(board, rules, source), &cause);
            }
        }
    }
}
