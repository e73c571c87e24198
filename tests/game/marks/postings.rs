//! Units in reserve, and those that the players put out of play.

use steady::game::{MarkMove, Posting, UnitId, phase_questions};

use super::mark;
use crate::table::{RED, Table};

fn post(table: &mut Table, unit: UnitId, posting: Posting) -> String {
    mark(table, MarkMove::Post { unit, posting })
}

#[test]
fn a_unit_off_the_table_is_flagged_for_nothing() {
    for posting in [Posting::InReserve, Posting::OutOfPlay] {
        let mut table = Table::new("pike-and-shot");
        let [unit] = table.add(RED, "foot");
        table.change(unit, "casualty_markers", 1);
        assert_eq!(table.due_tests(unit), ["morale"]);
        post(&mut table, unit, posting);
        table.change(unit, "casualty_markers", 2);
        table.change(unit, "status", "shaken");
        table.take(unit, "morale", &[], &[1, 1]);
        assert_eq!(table.get(unit, "status"), "routed".into());
        assert!(table.due_tests(unit).is_empty(), "{posting:?}");
    }
}

#[test]
fn a_unit_off_the_table_is_asked_nothing_as_a_phase_ends() {
    let mut table = Table::new("kriegsspiel");
    let [unit] = table.add(RED, "battalion");
    table.take(unit, "canister", &[], &[4]);
    for (posting, questions) in [(Posting::InReserve, 0), (Posting::OutOfPlay, 0), (Posting::OnTable, 1)] {
        post(&mut table, unit, posting);
        assert_eq!(phase_questions(table.game.board(), &table.rules, &[]).len(), questions, "{posting:?}");
    }
}

#[test]
fn a_unit_put_out_of_play_counts_among_its_sides_losses() {
    let mut table = Table::new("rules-with-no-name");
    let [shot, lost, friend, waiting] = table.add(RED, "gunman");
    table.change(shot, "down", true);
    post(&mut table, waiting, Posting::InReserve);
    assert!(table.due_tests(friend).is_empty());

    let entry = post(&mut table, lost, Posting::OutOfPlay);
    assert!(entry.contains("Gunman 3: Due: Nerve test"), "{entry}");
    assert!(table.due_tests(lost).is_empty() && table.due_tests(waiting).is_empty());
    post(&mut table, lost, Posting::OnTable);
    assert!(table.due_tests(friend).is_empty());
}

#[test]
fn a_loss_by_hand_is_counted_once() {
    let mut table = Table::new("rules-with-no-name");
    let [lost, shot, friend, _] = table.add(RED, "gunman");
    post(&mut table, lost, Posting::OutOfPlay);
    table.change(shot, "down", true);
    assert_eq!(table.due_tests(friend), ["nerve"]);
    table.take(friend, "nerve", &[], &[6; 8]);
    table.change(lost, "down", true);
    assert!(table.due_tests(friend).is_empty());
}

#[test]
fn a_sides_own_check_counts_a_unit_put_out_of_play() {
    let mut table = Table::new("ruthless");
    let [lost, friend] = table.add(RED, "character");
    post(&mut table, lost, Posting::OutOfPlay);
    // Only a death calls for the friends' test, and nobody has said that he is dead.
    assert!(table.due_tests(friend).is_empty());
    table.advance();
    assert_eq!(table.due_tests(RED), ["side_check"]);
    assert_eq!(table.input(RED, "side_check", "dead_out_or_lily_livered"), 1);
    post(&mut table, lost, Posting::OnTable);
    assert!(table.due_tests(RED).is_empty());
}
