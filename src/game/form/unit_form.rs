//! A unit's or a side's form for a test, as the board fills it in.

use crate::game::board::{Board, UnitId, UnitOrSide, is_remembered};
use crate::rules::expr::Expr;
use crate::rules::{Action, Form, Resolution, Rules, Values, Var};

/// Who takes a test, and with what.
#[derive(Clone, Debug, PartialEq)]
pub struct UnitForm {
    pub who: UnitOrSide,
    pub values: Values,
    pub enemy: Option<UnitId>,
    /// The friend who was picked as giving the order.
    pub commander: Option<UnitId>,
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
        UnitForm { who, values, enemy: None, commander: None }
    }

    /// Sets a field or an input, and whatever is filled in from it.
    pub fn choose(&mut self, action: &Action, chosen: &Var, value: i32) {
        self.values = Form::of(action).choose_for_unit(&self.values, chosen, value);
    }

    /// Whether no enemy is picked, though the result would change one of those that there are, or make it test.
    pub fn lacks_enemy(&self, board: &Board, rules: &Rules, action: &Action, result: &Resolution) -> bool {
        let would_affect = |enemy: UnitId| {
            let fields = board.fields(rules, enemy);
            action.outcomes[result.outcome].def.then_both || result.enemy_after(action, &fields) != fields
        };
        self.enemy.is_none()
            && action.is_opposed()
            && board.enemies(rules, self.who).into_iter().any(would_affect)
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
    } else if let Some(counted) = &input.from_formation {
        Some(board.count(rules, &board.comrades(rules, who), counted))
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

/// What an input reads `from` another unit's fields. Without a unit it is at its default.
pub fn value_from(
    board: &Board,
    rules: &Rules,
    input: &Var,
    from: &Option<Expr>,
    unit: Option<UnitId>,
) -> i32 {
    from.as_ref().zip(unit).map_or(input.default, |(from, unit)| from.value(&board.fields(rules, unit)))
}
