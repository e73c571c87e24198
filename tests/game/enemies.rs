//! A result that changes an enemy asks who that was.

use steady::game::{GameTap, GameTest, Move};
use steady::play::{Effect, Entry, Tap, Who};
use steady::rules::Reading;

use crate::table::{BLUE, RED, Table};

#[test]
fn each_result_that_lacks_its_enemy_is_asked_about_and_the_answer_changes_that_enemy() {
    let mut table = Table::new("kriegsspiel");
    let (ours, [near, far]) = (table.add::<3>(RED, "battalion"), table.add(BLUE, "squadron"));
    let action = table.action("close_combat");
    let outcome =
        |label: &str| action.outcomes.iter().find(|outcome| *outcome.def.label == *label).unwrap().index;
    let mut test =
        GameTest::together(table.game.board(), &table.rules, RED, &ours, Some(action.index)).unwrap();
    let _ = table.tap(&mut test, GameTap::Enemy { entrant: 1, enemy: Some(far) });
    for (entrant, label) in ["Enemy T", "Enemy R", "R"].into_iter().enumerate() {
        let _ = table
            .tap(&mut test, GameTap::Test(Tap::Enter(Who::One(entrant), Entry::Outcome(outcome(label)))));
    }
    assert_eq!(table.tap(&mut test, GameTap::Test(Tap::Record)), Effect::Taken);
    table.play(Move::TakeTest(test.finished()));
    assert_eq!(test.results_lacking_enemy(table.game.board()), [0]);

    assert_eq!(table.tap(&mut test, GameTap::EnemyOfResult { result: 0, enemy: near }), Effect::Revised);
    table.play(Move::TakeTest(test.finished()));
    assert_eq!([near, far].map(|unit| table.get(unit, "turns_to_attack")), [10.into(), 3.into()]);
    assert!(test.results_lacking_enemy(table.game.board()).is_empty());
    assert!(!table.last().contains("No enemy was picked"));
}

#[test]
fn so_is_one_that_makes_the_enemy_test() {
    let mut table = Table::new("star-frontiers");
    let ([ours], [theirs, _]) = (table.add(RED, "platoon"), table.add(BLUE, "platoon"));
    let mut test = table.open(ours, "close_combat");
    for face in [3, 3] {
        let _ = table
            .tap(&mut test, GameTap::Test(Tap::Enter(Who::Everyone, Entry::Reading(Reading::Face(face)))));
    }
    table.play(Move::TakeTest(test.finished()));
    assert_eq!(test.results_lacking_enemy(table.game.board()), [0]);
    let _ = table.tap(&mut test, GameTap::EnemyOfResult { result: 0, enemy: theirs });
    table.play(Move::TakeTest(test.finished()));
    assert_eq!([table.due_tests(ours), table.due_tests(theirs)], [["losses"], ["losses"]]);
}
