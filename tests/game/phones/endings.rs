//! Ending the turn on several phones.

use steady::game::{Move, UnitId};

use super::phone::{Phone, ann_and_bob};
use crate::table::BLUE;

const DELAY: &str = "turns_to_attack";

/// Each of Red's two units has five turns to wait.
fn waiting() -> (Phone, Phone, [UnitId; 2]) {
    let (mut ann, mut bob, red, _) = ann_and_bob("kriegsspiel", "battalion");
    for unit in red {
        ann.play(|table| table.change(unit, DELAY, 5));
    }
    ann.swap(&mut bob);
    (ann, bob, red)
}

fn standing(phone: &Phone, units: [UnitId; 2]) -> (usize, [i64; 2], usize) {
    assert_eq!(phone.conflicts(), [""; 0]);
    let delays = units.map(|unit| phone.get(unit, DELAY).number().unwrap());
    (phone.game().board().turn(), delays, phone.game().missed_endings().len())
}

fn end_turns(phone: &mut Phone, turns: usize) {
    phone.play(|table| (0..turns).for_each(|_| table.advance()));
}

#[test]
fn an_ending_counts_once_whoever_taps_it_and_the_game_stands_at_the_furthest() {
    for (anns, bobs) in [(1, 1), (3, 1), (1, 3), (0, 2)] {
        let (mut ann, mut bob, red) = waiting();
        end_turns(&mut ann, anns);
        end_turns(&mut bob, bobs);
        ann.swap(&mut bob);
        let ended = anns.max(bobs);
        assert_eq!(standing(&ann, red), (1 + ended, [5 - ended as i64; 2], 0));
    }
}

#[test]
fn each_unit_takes_the_ending_of_the_phone_that_knew_how_it_stood() {
    let (mut ann, mut bob, red) = waiting();
    ann.play(|table| table.change(red[0], DELAY, 8));
    bob.play(|table| table.change(red[1], DELAY, 3));
    end_turns(&mut ann, 1);
    end_turns(&mut bob, 1);
    ann.swap(&mut bob);
    assert_eq!(standing(&ann, red), (2, [7, 2], 0));
}

#[test]
fn a_unit_changed_without_an_endings_knowledge_catches_up_once_in_order() {
    let (mut ann, mut bob, red) = waiting();
    end_turns(&mut ann, 2);
    bob.play(|table| table.change(red[1], DELAY, 9));
    ann.swap(&mut bob);
    assert_eq!(standing(&bob, red), (3, [3, 9], 2));
    let missed = &bob.game().missed_endings()[0];
    assert_eq!(missed.name(bob.game().board(), &bob.rules), "the end of Zug 1");
    assert_eq!(missed.who(bob.game().board(), &bob.rules), "Battalion 2 (Red)");

    ann.catch_up();
    bob.catch_up();
    assert_eq!(standing(&bob, red), (3, [3, 7], 0));
    ann.swap(&mut bob);
    assert_eq!(standing(&bob, red), (3, [3, 7], 0));
}

#[test]
fn catching_up_can_be_undone() {
    let (mut ann, mut bob, red) = waiting();
    end_turns(&mut ann, 1);
    bob.play(|table| table.change(red[1], DELAY, 9));
    ann.swap(&mut bob);
    bob.catch_up();
    bob.undo();
    assert_eq!(standing(&bob, red), (2, [4, 9], 1));
}

#[test]
fn nobody_is_asked_to_catch_up_with_an_ending_that_would_do_nothing_to_them() {
    let (mut ann, mut bob, red) = waiting();
    end_turns(&mut ann, 1);
    bob.play(|table| table.change(red[1], DELAY, 0));
    ann.swap(&mut bob);
    bob.play(|table| table.change(red[1], DELAY, 6));
    assert_eq!(standing(&bob, red), (2, [4, 6], 0));
}

#[test]
fn an_ending_that_another_phone_also_made_outlasts_an_undo() {
    let (mut ann, mut bob, red) = waiting();
    end_turns(&mut ann, 1);
    end_turns(&mut bob, 1);
    ann.swap(&mut bob);
    ann.undo();
    assert_eq!(standing(&ann, red), (2, [4, 4], 0));
    bob.undo();
    ann.swap(&mut bob);
    assert_eq!(standing(&ann, red), (1, [5, 5], 0));
}

#[test]
fn the_next_battle_begins_once_and_beats_any_turn_of_the_last() {
    let (mut ann, mut bob, red) = waiting();
    end_turns(&mut bob, 2);
    for phone in [&mut ann, &mut bob] {
        phone.play(|table| table.play(Move::NextBattle));
    }
    ann.swap(&mut bob);
    ann.catch_up();
    assert_eq!((ann.game().board().battle(), standing(&ann, red)), (2, (1, [0, 0], 0)));
}

#[test]
fn the_next_battle_catches_up_with_a_turn_that_another_phone_ended_in_the_last() {
    let (mut bob, mut ann, red) = waiting();
    end_turns(&mut bob, 1);
    ann.play(|table| table.play(Move::NextBattle));
    ann.swap(&mut bob);
    bob.catch_up();
    assert_eq!((bob.game().board().battle(), standing(&bob, red)), (2, (1, [0, 0], 0)));
}

#[test]
fn an_ending_that_another_phone_has_played_on_from_stands_and_counts_once() {
    let (mut ann, mut bob, red) = waiting();
    end_turns(&mut ann, 1);
    ann.swap(&mut bob);
    end_turns(&mut bob, 2);
    ann.undo();
    ann.play(|table| table.change(red[0], DELAY, 9));
    end_turns(&mut ann, 1);
    ann.swap(&mut bob);
    ann.catch_up();
    assert_eq!(standing(&ann, red), (4, [6, 2], 0));

    let (mut ann, mut bob, _) = waiting();
    end_turns(&mut ann, 1);
    ann.swap(&mut bob);
    end_turns(&mut bob, 1);
    ann.swap(&mut bob);
    assert_eq!(ann.game().undoable(), None);
}

#[test]
fn an_ending_that_comes_late_leaves_alone_what_was_set_in_a_later_turn() {
    let (mut ann, mut bob, red) = waiting();
    bob.play(|table| table.change(red[0], "under_canister", true));
    end_turns(&mut bob, 1);
    end_turns(&mut ann, 1);
    ann.play(|table| table.change(red[0], "under_canister", true));
    ann.swap(&mut bob);
    assert_eq!(bob.get(red[0], "under_canister"), true.into());

    let (mut ann, mut bob, red) = waiting();
    bob.play(|table| table.change(red[0], DELAY, 9));
    end_turns(&mut ann, 2);
    ann.play(|table| table.change(red[0], "turns_to_defend", 2));
    ann.swap(&mut bob);
    bob.catch_up();
    assert_eq!((standing(&bob, red), bob.get(red[0], "turns_to_defend")), ((3, [7, 3], 0), 2.into()));
}

#[test]
fn a_sides_test_that_only_the_second_phones_ending_knew_of_falls_due() {
    let mut ann = Phone::starting("Ann", "ruthless");
    ann.play(|table| table.play(Move::Add { side: BLUE, units: vec![Default::default(); 2] }));
    let mut bob = ann.joined_by("Bob", 5);
    bob.play(|table| table.change(table.game.board().units()[0], "lily_livered", true));
    end_turns(&mut ann, 1);
    end_turns(&mut bob, 1);
    let due: Vec<String> = bob.table().due_tests(BLUE).into_iter().map(String::from).collect();
    ann.swap(&mut bob);
    assert!(!due.is_empty() && ann.table().due_tests(BLUE) == due);
}
