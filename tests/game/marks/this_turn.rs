//! A unit's result, and whether it has acted.

use steady::game::{FinishedTest, MarkMove, Move, TurnResult, UnitId};

use super::mark;
use crate::table::{BLUE, RED, Table};

fn in_words(table: &Table, result: Option<TurnResult>) -> Option<&str> {
    result.map(|result| &*table.rules.actions[result.action].outcomes[result.outcome].def.label)
}

fn result(table: &Table, unit: UnitId) -> Option<&str> {
    in_words(table, table.game.board().result_this_turn(&table.rules, unit))
}

#[test]
fn a_result_stands_until_the_turn_ends_and_comes_back_on_undo() {
    let mut table = Table::new("pike-and-shot");
    let [unit, idle] = table.add(RED, "foot");
    table.take(unit, "morale", &[], &[6, 6]);
    table.take(unit, "morale", &[], &[1, 1]);
    assert_eq!((result(&table, unit), result(&table, idle)), (Some("Shaken"), None));
    assert!(!table.game.board().has_acted(unit));

    let before = table.game.board().clone();
    table.advance();
    assert_eq!(result(&table, unit), None);
    assert!(table.game.board().is_unchanged(unit, &before));
    for earlier in [Some("Shaken"), Some("Passes"), None] {
        table.game.undo().unwrap();
        assert_eq!(result(&table, unit), earlier);
    }
}

#[test]
fn a_result_outlasts_a_phase_and_a_correction_of_the_clock_but_not_the_battle() {
    let mut table = Table::new("ravenfeast");
    let [unit] = table.add(RED, "warrior");
    table.take(unit, "morale_test", &[], &[1]);
    table.advance();
    let mut clock = table.game.board().clock(&table.rules);
    clock.turn = 4;
    table.play(Move::SetClock(clock));
    assert!(result(&table, unit).is_some());
    table.play(Move::NextBattle);
    assert_eq!(result(&table, unit), None);
}

#[test]
fn a_result_that_is_changed_after_the_roll_takes_the_place_of_the_first() {
    let mut table = Table::new("pike-and-shot");
    let [unit] = table.add(RED, "foot");
    let second_thoughts = table.taken(table.form(unit, "morale", &[]), "morale", &[6, 6]);
    table.take(unit, "morale", &[], &[1, 1]);
    table.play(Move::TakeTest(FinishedTest { revised: true, ..second_thoughts }));
    assert_eq!(result(&table, unit), Some("Passes"));
    assert_eq!(table.game.board().result_this_turn(&table.rules, unit).unwrap().number, 1);
}

#[test]
fn an_enemy_knows_of_the_result_without_owning_it_and_book_keeping_hides_none() {
    let mut table = Table::new("kriegsspiel");
    let ([ours], [theirs]) = (table.add(RED, "battalion"), table.add(BLUE, "battalion"));
    table.fight(ours, "close_combat", theirs, &[2]);
    let fought = result(&table, ours).unwrap().to_string();
    assert_eq!(in_words(&table, table.game.board().opposed_this_turn(&table.rules, theirs)), Some(&*fought));
    assert_eq!(result(&table, theirs), None);
    table.take(ours, "beaten", &[], &[]);
    assert_eq!(result(&table, ours), Some(&*fought));
}

#[test]
fn an_order_or_a_tap_marks_a_unit_as_having_acted_for_that_sides_turn() {
    let mut table = Table::new("hits-and-break-v44");
    let [ordered, tapped, tested] = table.add(RED, "fresh");
    let acted = |table: &Table| [ordered, tapped, tested].map(|unit| table.game.board().has_acted(unit));
    table.take(ordered, "order", &[], &[6; 4]);
    table.take(tested, "morale", &[], &[6; 4]);
    mark(&mut table, MarkMove::Acted { who: tapped.into(), has_acted: true });
    assert_eq!(acted(&table), [true, true, false]);
    mark(&mut table, MarkMove::Acted { who: ordered.into(), has_acted: false });
    assert_eq!(acted(&table), [false, true, false]);

    table.advance();
    assert_eq!(table.game.board().turn(), 1);
    assert_eq!((acted(&table), result(&table, tested)), ([false; 3], None));
}
