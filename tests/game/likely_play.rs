//! Random play in about the proportions of a real game.

use std::rc::Rc;

use steady::dice::fair_index;
use steady::game::{Board, GameTap, GameTest, Move, UnitId};
use steady::play::{Effect, Tap, Who};
use steady::rules::Rules;

use crate::table::entropy;

/// A casualty, a test in some situation, or now and then the end of a phase.
pub fn next_move(board: &Board, rules: &Rc<Rules>, chance: &mut impl FnMut() -> u8) -> Option<Move> {
    let mut dice = entropy(u64::from_le_bytes(std::array::from_fn(|_| chance())));
    let mut pick = |count: usize| fair_index(count.max(1), chance);
    let unit: UnitId = board.units()[pick(board.units().len())];
    match pick(30) {
        0 => Some(Move::Advance(Vec::new())),
        1..=9 => {
            let field = &rules.fields[pick(rules.fields.len())];
            let value = field.max.min(field.min + pick(4) as i32);
            Some(Move::Change { unit, path: field.def.path.clone(), value })
        }
        _ => {
            let menu = board.menu(rules, unit);
            let action = &rules.actions[*menu.get(pick(menu.len()))?];
            let mut test = GameTest::alone(board, rules, action.index, unit.into());
            let mut taps = vec![GameTap::Test(Tap::TestAnyway)];
            for _ in 0..2 {
                let input = action.inputs().get(pick(action.inputs().len()))?;
                let value = input.max.min(input.default + pick(2) as i32);
                taps.push(GameTap::Test(Tap::Set { who: Who::One(0), slot: input.slot, value }));
            }
            if action.is_opposed() {
                let enemies = board.enemies(rules, unit);
                taps.push(GameTap::Enemy { entrant: 0, enemy: enemies.get(pick(enemies.len())).copied() });
            }
            taps.push(GameTap::Test(Tap::Roll));
            let effects: Vec<_> = taps.into_iter().map(|tap| test.apply(board, tap, &mut dice)).collect();
            (effects.last() == Some(&Ok(Effect::Taken))).then(|| Move::TakeTest(test.finished()))
        }
    }
}
