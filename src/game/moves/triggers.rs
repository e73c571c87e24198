//! Tests that are owed: what raises their flags, and which actions a row is offered first.

use crate::data::{Data, Text};
use crate::game::Board;
use crate::game::moves::pending::PendingMove;
use crate::rules::expr::{Expr, Slot};
use crate::rules::{Action, Rules, Trigger, Values};

/// A test that a unit or a side still has to take.
#[derive(Clone, Debug, PartialEq)]
pub struct DueTest {
    /// The index of the action.
    pub action: usize,
    pub why: Text,
}

pub(in crate::game) fn owes_key(action: &Action) -> String {
    format!("owes.{}", action.id())
}

pub(in crate::game) fn took_key(action: &Action) -> String {
    format!("took.{}", action.id())
}

pub(in crate::game) fn is_sides(action: &Action) -> bool {
    action.is_for_sides()
}

impl Board {
    pub fn due_tests(&self, rules: &Rules, row: usize) -> Vec<DueTest> {
        let flags = self.row(row).under("owes.").iter();
        flags
            .filter_map(|(key, flag)| {
                let action = rules.action_index(key.get(5..)?)?.0;
                Some(DueTest { action, why: flag.get("why").text().into() })
            })
            .collect()
    }

    pub fn is_due(&self, row: usize, action: &Action) -> bool {
        self.row(row).has(&owes_key(action))
    }

    /// Whether the row has taken this once-a-turn action already.
    pub fn took(&self, row: usize, action: &Action) -> bool {
        self.row(row).has(&took_key(action))
    }

    /// The indexes of the actions that a unit or a side can take: those it owes, then those offered to it,
    /// then the rest. Those that a phase runs come after the others of their kind.
    pub fn menu(&self, rules: &Rules, row: usize) -> Vec<usize> {
        let fields = self.fields(rules, row);
        let mut ranks: [Vec<usize>; 5] = Default::default();
        for (index, action) in rules.actions.iter().enumerate() {
            let rank = match &action.offer {
                _ if is_sides(action) == self.is_unit(row) => continue,
                _ if self.is_due(row, action) => 0,
                _ if rules.phases.iter().any(|phase| phase.run.contains(&action.index)) => 4,
                Some(offer) if !offer.holds(&fields) => 3,
                _ if self.took(row, action) || action.def.quiet => 2,
                _ => 1,
            };
            ranks[rank].push(index);
        }
        ranks.concat()
    }
}

impl PendingMove<'_> {
    /// Flags a test as owed, with the inputs in the slots of `settled` at these `values`.
    pub fn flag(
        &mut self,
        row: usize,
        action: &Action,
        why: &str,
        settled: &[(Slot, Expr)],
        values: &Values,
    ) {
        let mut with = Data::Null;
        for var in action.inputs().iter().filter(|var| settled.iter().any(|(slot, _)| *slot == var.slot)) {
            with.set(var.id(), var.data(values.get(var)));
        }
        let row = if is_sides(action) { self.board.side_of(row) } else { row };
        self.board.set(row, &owes_key(action), Data::table(vec![("why", why.into()), ("with", with)]));
    }

    /// Flags a trigger's test for whomever it concerns. Units out of play take none.
    fn raise(&mut self, unit: usize, action: &Action, trigger: &Trigger, fields: &Values, spared: bool) {
        let side = self.board.side_of(unit);
        let rows = match (is_sides(action), trigger.whole_side) {
            (true, _) => vec![side],
            (false, true) => self.board.units_of(side),
            (false, false) => vec![unit],
        };
        let mut values = action.for_unit(fields);
        action.assign(&trigger.with, fields, &mut values);
        for row in rows {
            if !(spared && row == unit || self.board.took(row, action) || self.board.is_out(self.rules, row))
            {
                self.flag(row, action, &trigger.def.text, &trigger.with, &values);
            }
        }
    }

    /// Stores a unit's fields, and flags what their change from `before` calls for. A test does not call
    /// for itself again.
    pub fn change(&mut self, row: usize, before: &Values, after: &Values, cause: Option<&Action>) {
        let rules = self.rules;
        for var in &rules.fields {
            self.board.put(row, var, after.get(var));
        }
        if rules.is_out(after) && !rules.is_out(before) {
            self.board.clear(row, "owes.");
        }
        for action in &rules.actions {
            for var in action.inputs() {
                if var.from_change.as_ref().is_some_and(|change| change.holds(after) && !change.holds(before))
                {
                    self.board.put(row, var, 1);
                }
            }
            for trigger in &action.triggers {
                let board = &self.board;
                let side = || {
                    board.units_of(board.side_of(row)).iter().map(|unit| board.fields(rules, *unit)).collect()
                };
                if trigger.fires(before, after) || trigger.tips_side(before, after, &side) {
                    let spared = cause.is_some_and(|cause| cause.id() == action.id());
                    let earlier = self.board.row(row).get(&owes_key(action)).clone();
                    self.raise(row, action, trigger, after, spared);
                    if cause.is_none() {
                        self.note_cause(row, action, trigger, before, &earlier);
                    }
                }
            }
        }
    }

    /// Has a unit's flag remember a change on its row, if that is its only cause. `earlier` is the flag before it.
    fn note_cause(
        &mut self,
        row: usize,
        action: &Action,
        trigger: &Trigger,
        before: &Values,
        earlier: &Data,
    ) {
        let (key, id) = (owes_key(action), &trigger.def.id);
        let from = match earlier {
            Data::Null => trigger.watched(before).map_or(Data::Null, Data::from),
            _ => earlier.get("cause").get(id).clone(),
        };
        let mut flag = self.board.row(row).get(&key).clone();
        if !(flag.is_null() || from.is_null() || trigger.whole_side) {
            flag.set("cause", Data::Table(vec![(id.clone(), from)]));
            self.board.set(row, &key, flag);
        }
    }

    /// Drops the flags whose cause the player has taken back, as after a tap too many on a tally.
    pub fn withdraw_flags(&mut self, row: usize, before: &Values) {
        let fields = self.board.fields(self.rules, row);
        for action in &self.rules.actions {
            let cause = self.board.row(row).get(&owes_key(action)).get("cause");
            let is_undone = |trigger: &Trigger| {
                let from = cause
                    .get(&trigger.def.id)
                    .number()
                    .filter(|_| trigger.watched(&fields) < trigger.watched(before));
                from.is_some_and(|from| trigger.is_undone(from as i32, &fields))
            };
            if action.triggers.iter().any(is_undone) {
                self.board.set(row, &owes_key(action), Data::Null);
            }
        }
    }

    /// Flags what the start of a phase calls for from these units.
    pub fn flag_phase(&mut self, phase: &str, units: &[usize]) {
        let rules = self.rules;
        for action in &rules.actions {
            for trigger in action.triggers.iter().filter(|trigger| *trigger.def.phase == *phase) {
                for &unit in units {
                    let fields = self.board.fields(rules, unit);
                    if trigger.fires_in(phase, &fields) {
                        self.raise(unit, action, trigger, &fields, false);
                    }
                }
            }
        }
    }
}
