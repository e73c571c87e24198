//! A test's situation: what the player ticks for that one test, and can have ticked again at one tap.

use std::rc::Rc;

use super::game_test::GameTest;
use super::unit_form::{UnitForm, offered_inputs};
use crate::game::board::{Board, UnitOrSide};
use crate::play::Who;
use crate::rules::{Action, Form, Lasts, Owner, Timing, Values, Var};

/// A unit's last situation, as far as its open test can take it.
pub struct LastSituation<'a> {
    /// Each input that it would set, with its value. There is at least one.
    pub ticks: Vec<(&'a Var, i32)>,
    /// Whether the form has these and no others already.
    pub is_set: bool,
}

impl UnitForm {
    /// The situation on this form: the inputs that are the player's to give, and are not at their defaults.
    pub(in crate::game) fn situation<'a>(&self, board: &Board, action: &'a Action) -> Vec<(&'a Var, i32)> {
        let offered = offered_inputs(action, &self.values);
        let mut inputs = players_inputs(board, action, self.who);
        inputs.retain(|input| offered.contains(input));
        ticks(&inputs, &self.values)
    }
}

impl GameTest {
    /// What [`GameTap::AsLastTime`](super::GameTap::AsLastTime) would tick, if anything.
    pub fn last_situation(&self, board: &Board) -> Option<LastSituation<'_>> {
        let (who, action) = (self.lone_party()?.who, self.test.action());
        let (inputs, now) = (players_inputs(board, action, who), self.test.values(Who::Everyone));
        let recalled = recalled(action, &inputs, now, &board.last_situation(who, action));
        let is_set = inputs.iter().all(|input| recalled.get(input) == now.get(input));
        let ticks = ticks(&inputs, &recalled);
        (!ticks.is_empty()).then_some(LastSituation { ticks, is_set })
    }

    /// Sets the inputs that are the player's to give as they were when its unit last took this test.
    pub(super) fn repeat_last_situation(&mut self, board: &Board) {
        let Some(party) = self.lone_party() else { return };
        let action = self.test.action();
        let inputs = players_inputs(board, action, party.who);
        let last = board.last_situation(party.who, action);
        let recalled = recalled(action, &inputs, self.test.values(Who::Everyone), &last);
        let values: Vec<_> = inputs.iter().map(|input| (input.slot, recalled.get(input))).collect();
        Rc::make_mut(&mut self.test).fill_in(Who::Everyone, &values);
    }
}

/// The inputs that are given for one test before its roll, and that neither the game nor a flag fills in.
fn players_inputs<'a>(board: &Board, action: &'a Action, who: UnitOrSide) -> Vec<&'a Var> {
    let causes = board.causes(who, action);
    let is_filled_in = |input: &Var| {
        input.is_derived()
            || input.from_enemy.is_some()
            || input.from_friend.is_some()
            || is_looked_up(action, input)
            || causes.first().is_some_and(|cause| cause.settled(input).is_some())
    };
    let is_for_one_test = |input: &Var| {
        input.lasts == Lasts::Test && input.owner != Owner::House && input.timing == Timing::Before
    };
    action.inputs().iter().filter(|input| is_for_one_test(input) && !is_filled_in(input)).collect()
}

/// Whether a chart or a deck supplies the input.
fn is_looked_up(action: &Action, input: &Var) -> bool {
    action.charts_of(input).next().is_some()
        || action.deck.as_ref().is_some_and(|deck| deck.supplies.slot == input.slot)
}

fn ticks<'a>(inputs: &[&'a Var], values: &Values) -> Vec<(&'a Var, i32)> {
    let set = inputs.iter().map(|input| (*input, values.get(input)));
    set.filter(|(input, value)| *value != input.default).collect()
}

/// The form's values with the player's `inputs` as they were `last` time, less any tick that would change the rest.
fn recalled(action: &Action, inputs: &[&Var], now: &Values, last: &[(&Var, i32)]) -> Values {
    let form = Form::of(action);
    let keeps_the_rest = |values: &Values| {
        let mut rest = action.vars.iter().filter(|var| !inputs.contains(var) && !is_looked_up(action, var));
        rest.all(|var| values.get(var) == now.get(var))
    };
    let mut values = now.clone();
    for input in inputs {
        values.set(input, input.default);
    }
    // Twice over, since an input may be offered only once a later one is set.
    for &(input, value) in last.iter().chain(last).filter(|(input, _)| inputs.contains(input)) {
        if values.get(input) != value {
            let ticked = form.choose(&values, input, value);
            if keeps_the_rest(&ticked) {
                values = ticked;
            }
        }
    }
    values
}
