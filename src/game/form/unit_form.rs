//! A unit's or a side's form for a test: filled in from the board, and then changed by the player.

use std::collections::BTreeMap;

use crate::game::board::{Board, UnitId, UnitOrSide, is_remembered};
use crate::rules::expr::Slot;
use crate::rules::{Action, Form, Rules, Values, Var};

/// Who takes a test, and with what.
#[derive(Clone, Debug, PartialEq)]
pub struct UnitForm {
    pub who: UnitOrSide,
    pub values: Values,
    pub enemy: Option<UnitId>,
    /// The friend who fills an input, by that input's slot.
    pub friends: BTreeMap<Slot, UnitId>,
}

impl UnitForm {
    /// The form with everything that the game knows filled in. No tick is carried over from an earlier test.
    pub fn new(board: &Board, rules: &Rules, action: &Action, who: impl Into<UnitOrSide>) -> UnitForm {
        let who = who.into();
        let fields = board.fields(rules, who);
        let causes = board.causes(who, action);
        let mut values = action.for_unit(&fields);
        for input in action.inputs() {
            let settled = causes.first().and_then(|cause| cause.settled(input));
            if let Some(value) = settled.or_else(|| known_value(board, rules, who, &fields, input)) {
                values.set(input, value);
            }
        }
        Form::of(action).settle(&mut values);
        UnitForm { who, values, enemy: None, friends: BTreeMap::new() }
    }

    /// Sets a field or an input, and whatever is filled in from it.
    pub fn choose(&mut self, action: &Action, chosen: &Var, value: i32) {
        self.adopt(action, Form::of(action).choose(&self.values, chosen, value));
    }

    /// Takes a form's new values, and fills in again whatever is read from those that changed.
    pub fn adopt(&mut self, action: &Action, values: Values) {
        let old = std::mem::replace(&mut self.values, values.clone());
        for changed in action.vars.iter().filter(|var| old.get(var) != values.get(var)) {
            self.friends.remove(&changed.slot);
            for input in action.inputs() {
                if let Some(from_unit) = input.from_unit.as_ref().filter(|from| changed.is_in(from.reads)) {
                    self.values.set(input, from_unit.value(&values));
                }
            }
        }
        Form::of(action).settle(&mut self.values);
    }

    /// Picks the enemy, or none, and fills in what is read from it.
    pub fn oppose(&mut self, board: &Board, rules: &Rules, action: &Action, enemy: Option<UnitId>) {
        self.enemy = enemy;
        let fields = enemy.map(|enemy| board.fields(rules, enemy));
        for input in action.inputs() {
            if let Some(from_enemy) = &input.from_enemy {
                self.values
                    .set(input, fields.as_ref().map_or(input.default, |fields| from_enemy.value(fields)));
            }
        }
        Form::of(action).settle(&mut self.values);
    }

    /// Fills an input from a friend, or puts it back to its default.
    pub fn befriend(
        &mut self,
        board: &Board,
        rules: &Rules,
        action: &Action,
        input: &Var,
        friend: Option<UnitId>,
    ) {
        let value = match (friend, &input.from_friend) {
            (Some(friend), Some(from_friend)) => from_friend.value(&board.fields(rules, friend)),
            _ => input.default,
        };
        self.choose(action, input, value);
        match friend {
            Some(friend) => self.friends.insert(input.slot, friend),
            None => self.friends.remove(&input.slot),
        };
    }

    /// Takes the unit's fields afresh from the board, and keeps the player's ticks.
    pub fn refresh(&mut self, board: &Board, rules: &Rules, action: &Action) {
        for field in action.fields() {
            let value = board.value(self.who, field);
            if value != self.values.get(field) {
                self.choose(action, field, value);
            }
        }
        if self.enemy.is_some() {
            self.oppose(board, rules, action, self.enemy.filter(|enemy| board.exists(*enemy)));
        }
    }
}

/// The value of an input, if the game can work it out or remembers it. `fields` are those of `who`.
fn known_value(board: &Board, rules: &Rules, who: UnitOrSide, fields: &Values, input: &Var) -> Option<i32> {
    if let Some(from_unit) = &input.from_unit {
        Some(from_unit.value(fields))
    } else if let Some(counted) = &input.from_side {
        Some(board.count(rules, &board.units_of(board.side_of(who)), counted))
    } else if let Some(counted) = &input.from_group {
        let group = who.unit().map_or_else(Vec::new, |unit| board.with_its_group(rules, unit));
        Some(board.count(rules, &group, counted))
    } else if let Some(from_turn) = &input.from_turn {
        let clock = board.clock(rules);
        let is_own_turn = !rules.pack.alternate || clock.active == board.side_of(who);
        Some(from_turn.value(&[clock.turn as i32, is_own_turn.into()]))
    } else {
        is_remembered(input).then(|| board.value(who, input))
    }
}

/// The inputs that bear on an action at these values.
pub fn offered_inputs<'a>(action: &'a Action, values: &'a Values) -> Vec<&'a Var> {
    Form::of(action).offered(values).filter(|var| action.is_input(var)).collect()
}
