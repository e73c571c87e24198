//! A unit's or a side's form for a test: filled in from the board, and then changed by the player.

use crate::data::Text;
use crate::dice::Entropy;
use crate::game::Board;
use crate::game::board::fields::{is_kept, read};
use crate::game::moves::triggers::owes_key;
use crate::rules::expr::{Expr, Slot};
use crate::rules::{
    Action, Deck, Form, Progress, Reading, Resolution, Rules, RunError, Thrown, Values, Var, resolve, roll,
};

/// Who takes a test, and with what.
#[derive(Clone, Debug, PartialEq)]
pub struct UnitForm {
    pub row: usize,
    pub values: Values,
    pub enemy: Option<usize>,
    /// The slot of each input that a friend fills, and that friend.
    pub friends: Vec<(Slot, usize)>,
}

impl UnitForm {
    /// The form with everything that the game knows filled in. No tick is carried over from an earlier test.
    pub fn new(board: &Board, rules: &Rules, action: &Action, row: usize) -> UnitForm {
        let fields = board.fields(rules, row);
        let settled = board.row(row).get(&owes_key(action)).get("with");
        let mut values = action.for_unit(&fields);
        for var in action.inputs() {
            if !settled.get(var.id()).is_null() {
                values.set(var, read(var, settled.get(var.id())));
            } else if let Some(own) = &var.from_unit {
                values.set(var, own.value(&fields));
            } else if let Some(counted) = &var.from_side {
                values.set(var, board.count(rules, &board.units_of(board.side_of(row)), counted));
            } else if let Some(counted) = &var.from_group {
                values.set(var, board.count(rules, &board.company(rules, row), counted));
            } else if let Some(timed) = &var.from_turn {
                let clock = board.clock(rules);
                let is_own = !rules.pack.alternate || clock.active == board.side_of(row);
                values.set(var, timed.value(&[clock.turn as i32, is_own.into()]));
            } else if is_kept(var) {
                values.set(var, board.value(row, var));
            }
        }
        Form::of(action).settle(&mut values);
        UnitForm { row, values, enemy: None, friends: Vec::new() }
    }

    /// Sets a field or an input, and whatever is filled in from it.
    pub fn choose(&mut self, action: &Action, chosen: &Var, value: i32) {
        self.adopt(action, Form::of(action).choose(&self.values, chosen, value));
    }

    /// Takes a form's new values, and fills in again whatever is read from those that changed.
    pub fn adopt(&mut self, action: &Action, values: Values) {
        let old = std::mem::replace(&mut self.values, values.clone());
        for changed in action.vars.iter().filter(|var| old.get(var) != values.get(var)) {
            self.friends.retain(|(slot, _)| *slot != changed.slot);
            for var in action.inputs() {
                if let Some(own) = var.from_unit.as_ref().filter(|own| changed.is_in(own.reads)) {
                    self.values.set(var, own.value(&values));
                }
            }
        }
        Form::of(action).settle(&mut self.values);
    }

    /// Picks the enemy, or none, and fills in what is read from it.
    pub fn oppose(&mut self, board: &Board, rules: &Rules, action: &Action, enemy: Option<usize>) {
        self.enemy = enemy;
        for var in action.inputs() {
            if let Some(theirs) = &var.from_enemy {
                self.values
                    .set(var, enemy.map_or(var.default, |row| theirs.value(&board.fields(rules, row))));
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
        var: &Var,
        friend: Option<usize>,
    ) {
        let value =
            friend.zip(var.from_friend.as_ref()).map(|(row, from)| from.value(&board.fields(rules, row)));
        self.choose(action, var, value.unwrap_or(var.default));
        self.friends.retain(|(slot, _)| *slot != var.slot);
        self.friends.extend(friend.map(|row| (var.slot, row)));
    }

    /// Takes the unit's fields afresh from the board, and keeps the player's ticks.
    pub fn refresh(&mut self, board: &Board, rules: &Rules, action: &Action) {
        for var in action.fields() {
            if board.value(self.row, var) != self.values.get(var) {
                self.choose(action, var, board.value(self.row, var));
            }
        }
        if self.enemy.is_some() {
            self.oppose(board, rules, action, self.enemy.filter(|enemy| board.exists(*enemy)));
        }
    }
}

impl Board {
    /// Of how many of these units a condition holds.
    pub fn count(&self, rules: &Rules, units: &[usize], condition: &Expr) -> i32 {
        units.iter().filter(|unit| condition.holds(&self.fields(rules, **unit))).count() as i32
    }

    /// A unit, and the rest of its group that are in play.
    fn company(&self, rules: &Rules, row: usize) -> Vec<usize> {
        let is_mate =
            |unit| !self.group(row).is_empty() && self.together(row, unit) && !self.is_out(rules, unit);
        self.units().iter().copied().filter(|unit| *unit == row || is_mate(*unit)).collect()
    }

    /// The units in play that can oppose this one: the other sides', or its own side's if there is no other.
    pub fn enemies(&self, rules: &Rules, row: usize) -> Vec<usize> {
        let alone = self.units_of(self.side_of(row)).len() == self.units().len();
        let opposes = |unit: usize| if alone { unit != row } else { self.side_of(unit) != self.side_of(row) };
        self.units().iter().copied().filter(|unit| opposes(*unit) && !self.is_out(rules, *unit)).collect()
    }

    /// The units in play that can fill this input.
    pub fn friends(&self, rules: &Rules, row: usize, var: &Var) -> Vec<usize> {
        let mut friends = self.units_of(self.side_of(row));
        friends.retain(|unit| {
            let fields = self.fields(rules, *unit);
            *unit != row
                && !rules.is_out(&fields)
                && var.among.as_ref().is_none_or(|among| among.holds(&fields))
        });
        friends
    }

    /// The ids of the cards that are out of a deck.
    pub fn drawn(&self, deck: &Deck) -> Vec<Text> {
        let mut drawn = Vec::new();
        for card in deck.def.cards.iter() {
            let out = self.row(crate::game::GAME).number(&format!("drawn.{}.{}", deck.def.id, card.id));
            drawn.extend((0..out.min(card.count as usize)).map(|_| card.id.clone()));
        }
        drawn
    }
}

/// Resolves with as many of `readings` as the test takes, which for a shared throw may be fewer than all.
pub fn resolve_with(action: &Action, values: &Values, readings: &[Reading]) -> Result<Progress, RunError> {
    let mut used = 0;
    loop {
        match resolve(action, values, &Thrown::Dice(readings[..used].to_vec()))? {
            Progress::Needs(_) if used < readings.len() => used += 1,
            progress => return Ok(progress),
        }
    }
}

/// Throws for each taker, or once for them all where the action has a shared throw.
pub fn roll_all(action: &Action, takers: &[UnitForm], entropy: Entropy) -> Result<Vec<Resolution>, RunError> {
    let (mut readings, mut results) = (Vec::new(), Vec::new());
    for taker in takers {
        if !action.def.shared_throw {
            readings.clear();
        }
        results.push(match resolve_with(action, &taker.values, &readings)? {
            Progress::Done(resolution) => *resolution,
            Progress::Needs(_) => roll(action, &taker.values, &mut readings, entropy)?,
        });
    }
    Ok(results)
}
