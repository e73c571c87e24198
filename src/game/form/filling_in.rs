//! Filling a test's forms in from the board, and keeping them in step with it.

use std::rc::Rc;

use super::game_test::GameTest;
use super::unit_form::{UnitForm, value_from};
use crate::game::board::{Board, UnitId};
use crate::play::{Test, Who};
use crate::rules::expr::Slot;
use crate::rules::{Owner, Values, Var};

impl GameTest {
    /// Takes in whatever has changed on the board since `earlier`, and keeps the rest of what the player has set.
    /// Units that are gone drop out.
    pub fn follow(&mut self, earlier: &Board, board: &Board) {
        let rules = self.test.rules().clone();
        let action = &rules.actions[self.test.action().index];
        for (entrant, party) in self.parties.clone().iter().enumerate() {
            if !board.exists(party.who) {
                Rc::make_mut(&mut self.test).leave_out(entrant);
                continue;
            }
            let [was, now] =
                [earlier, board].map(|board| UnitForm::new(board, &rules, action, party.who).values);
            for var in action.vars.iter().filter(|var| was.get(var) != now.get(var)) {
                let who = if var.owner == Owner::Unit { Who::One(entrant) } else { Who::Everyone };
                self.take_value(who, var, &now);
            }
            if let Some(enemy) = party.enemy.filter(|enemy| !board.is_unchanged(*enemy, earlier)) {
                self.oppose(board, entrant, board.exists(enemy).then_some(enemy));
            }
        }
        if !self.test.is_alone() {
            self.count_those_picked(board);
        }
        if let Some(deck) = &action.deck {
            self.test = Rc::new(Test::clone(&self.test).with_drawn(board.drawn(deck)));
        }
    }

    fn take_value(&mut self, who: Who, var: &Var, from: &Values) {
        if self.test.values(who).get(var) != from.get(var) {
            self.fill_in(who, vec![(var.slot, from.get(var))]);
        }
    }

    pub(super) fn oppose(&mut self, board: &Board, entrant: usize, enemy: Option<UnitId>) {
        Rc::make_mut(&mut self.parties)[entrant].enemy = enemy;
        let inputs = self.test.action().inputs().iter().filter(|input| input.from_enemy.is_some());
        let values = inputs
            .map(|input| (input.slot, value_from(board, self.test.rules(), input, &input.from_enemy, enemy)));
        self.fill_in(Who::One(entrant), values.collect());
    }

    /// Fills in what is counted among those who take the test together.
    pub(super) fn count_those_picked(&mut self, board: &Board) {
        let picked = self.picked_units();
        let count = |input: &Var| {
            Some((input.slot, board.count(self.test.rules(), &picked, input.from_group.as_ref()?)))
        };
        self.fill_in(Who::Everyone, self.test.action().inputs().iter().filter_map(count).collect());
    }

    fn fill_in(&mut self, who: Who, values: Vec<(Slot, i32)>) {
        if !values.is_empty() {
            Rc::make_mut(&mut self.test).fill_in(who, &values);
        }
    }
}
