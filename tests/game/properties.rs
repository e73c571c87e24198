//! Random play in every system.

use std::error::Error;

use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use steady::dice::fair_index;
use steady::game::{
    Answer, Clock, Direction, Formation, FormationMove, Game, GameTap, GameTest, Move, NewUnit, UnitOrSide,
    phase_questions,
};
use steady::play::{Tap, Who};
use steady::rules::{ActionIndex, Rules, Var};
use steady::store::{ChangeError, GameImport, Kept};

use crate::browser::Browser;
use crate::table::{LIBRARY, entropy};

const AWKWARD_NAMES: [&str; 4] = ["1er \"Léger\"", "<b>=A1</b>", "two\nlines\u{2028}", "🐘\\"];

/// Makes the move that `seed` stands for, or undoes or redoes one. It may well be refused.
pub fn step(game: &mut Game, rules: &Rc<Rules>, seed: u64) -> Result<(), Box<dyn Error>> {
    let (mut bytes, mut dice) = (entropy(seed), entropy(!seed));
    let mut pick = |count: usize| fair_index(count, &mut bytes);
    let board = game.board().clone();
    let side = board.sides()[pick(board.sides().len())];
    let kind = rules.types.get(pick(rules.types.len() + 1)).map(|kind| kind.def.id.clone());
    let add = Move::Add { side, units: vec![NewUnit { kind, ..NewUnit::default() }; 1 + pick(3)] };
    let Some(&row) = board.units().get(pick(board.units().len().max(1))) else {
        return Ok(game.play(rules, &add)?);
    };
    let value = |var: &Var, picked: usize| var.min + picked as i32 % (var.max - var.min + 1);
    let (var, name) = (&rules.fields[pick(rules.fields.len())], AWKWARD_NAMES[pick(4)].into());
    let step = match pick(28) {
        0..=2 => return Ok(game.undo()?),
        3 => return Ok(game.redo()?),
        4 => add,
        5 => Move::Rename { row: row.into(), name },
        6 => Move::Formation(FormationMove::Assign {
            units: vec![row],
            to: Formation::whole(side).inner(name),
        }),
        7 => Move::Shift { unit: row, direction: [Direction::Up, Direction::Down][pick(2)] },
        8 => [
            Move::AddSide,
            Move::Remove(row.into()),
            Move::Remove(side.into()),
            Move::Transfer { unit: row, side },
        ][pick(4)]
        .clone(),
        9 => [Move::NextBattle, Move::Reshuffle, Move::SetClock(Clock { turn: 3, phase: 0, active: side })]
            [pick(3)]
        .clone(),
        10 => Move::Dismiss { from: vec![row.into()], action: ActionIndex(pick(rules.actions.len())) },
        11 => Move::Correct { row: row.into(), path: var.def.path.clone(), value: value(var, pick(5)) },
        12..=15 => Move::Change { unit: row, path: var.def.path.clone(), value: value(var, pick(5)) },
        16..=18 => {
            let questions = phase_questions(&board, rules, &[]).into_iter();
            Move::Advance(
                questions
                    .map(|asked| Answer {
                        row: asked.row,
                        path: asked.var.def.path.clone(),
                        value: value(&asked.var, pick(2)),
                    })
                    .collect(),
            )
        }
        _ => {
            let rows: Vec<UnitOrSide> = match pick(4) {
                0 | 1 => vec![row.into()],
                2 => board.units_of(board.side_of(row)).into_iter().map(Into::into).collect(),
                _ => vec![side.into()],
            };
            let menu = board.menu(rules, rows[0]);
            let index = *menu.get(pick(menu.len().max(1))).ok_or("nothing to take")?;
            let action = &rules.actions[index];
            let units: Vec<_> = rows.iter().filter_map(|row| row.unit()).collect();
            let mut test = match rows[..] {
                [only] => GameTest::alone(&board, rules, index, only),
                _ => GameTest::together(&board, rules, board.side_of(row), &units, Some(index))?,
            };
            let mut taps = vec![GameTap::Test(Tap::TestAnyway)];
            for (entrant, party) in test.parties().iter().enumerate() {
                let var = &action.vars[pick(action.vars.len())];
                taps.push(GameTap::Test(Tap::Set {
                    who: Who::One(entrant),
                    slot: var.slot,
                    value: value(var, pick(3)),
                }));
                if action.is_opposed() {
                    taps.push(GameTap::Enemy {
                        entrant,
                        enemy: board.enemies(rules, party.who).first().copied(),
                    });
                }
            }
            for tap in taps.into_iter().chain([GameTap::Test(Tap::Roll)]) {
                let _ = test.apply(&board, tap, &mut dice)?;
            }
            Move::TakeTest(test.finished())
        }
    };
    Ok(game.play(rules, &step)?)
}

pub fn in_every_system(property: impl Fn(&Rc<Rules>, Vec<u64>) -> Result<(), TestCaseError>) {
    let library = LIBRARY.with(Clone::clone);
    for (seed, id) in library.ids().enumerate() {
        let rules = Rc::new(library.rules(id).unwrap());
        let config = Config {
            cases: 4,
            rng_seed: RngSeed::Fixed(seed as u64),
            failure_persistence: None,
            ..Config::default()
        };
        let seeds = prop::collection::vec(any::<u64>(), 20..60);
        TestRunner::new(config)
            .run(&seeds, |seeds| property(&rules, seeds))
            .unwrap_or_else(|error| panic!("{id}: {error}"));
    }
}

#[test]
fn undo_restores_the_board_and_redo_is_its_inverse() {
    in_every_system(|rules, seeds| {
        let mut game = Game::new(rules, "2026-01-31");
        let start = game.board().clone();
        for seed in seeds {
            let before = game.clone();
            if step(&mut game, rules, seed).is_err() {
                prop_assert_eq!(&game, &before);
            } else if game.events().len() > before.events().len()
                && game.events().last().unwrap().undo.is_none()
            {
                let after = game.board().clone();
                game.undo().unwrap();
                prop_assert_eq!(
                    (game.board(), game.board().units()),
                    (before.board(), before.board().units())
                );
                game.redo().unwrap();
                prop_assert_eq!((game.board(), game.board().units()), (&after, after.units()));
            }
        }
        let (end, mut depth) = (game.board().clone(), 0);
        while game.undo().is_ok() {
            depth += 1;
        }
        prop_assert_eq!(game.board(), &start);
        (0..depth).for_each(|_| game.redo().unwrap());
        prop_assert_eq!(game.board(), &end);
        Ok(())
    });
}

#[test]
fn a_game_comes_back_the_same_from_storage_and_from_a_file() {
    in_every_system(|rules, seeds| {
        let browser = Browser::default();
        let store = browser.tab();
        let mut save = store.games().create(rules).save;
        for seed in seeds {
            let changed = store.games().change(&mut save, |game| step(game, rules, seed));
            prop_assert!(matches!(changed, Ok(Kept::Saved) | Err(ChangeError::Refused(_))));
        }
        let reloaded = browser.tab().games().open(save.id()).unwrap();
        prop_assert_eq!(reloaded.game(), save.game());
        let imported = Browser::default().tab().games().import(&store.games().export(&save).text).unwrap();
        prop_assert!(
            matches!(&imported.games[..], [GameImport::Added(added)] if added.save.game() == save.game())
        );
        Ok(())
    });
}
