//! What counts as a conflict, and settling one.

use steady::game::{GameTap, MarkMove, Move, RowId, Ruling, UnitId};
use steady::play::{Effect, Tap};

use super::phone::{Phone, ann_and_bob};
use crate::table::{BLUE, RED};

const MARKERS: &str = "casualty_markers";

fn hit(phone: &mut Phone, unit: UnitId) {
    let markers = phone.get(unit, MARKERS).number().unwrap() as i32;
    phone.play(|table| table.change(unit, MARKERS, markers + 1));
}

#[test]
fn changes_to_different_units_or_values_and_changes_that_agree_are_no_conflict() {
    let (mut ann, mut bob, [first, second], _) = ann_and_bob("pike-and-shot", "foot");
    hit(&mut ann, first);
    hit(&mut bob, second);
    bob.play(|table| table.correct(first, "grade", "raw"));
    for phone in [&mut ann, &mut bob] {
        phone.play(|table| table.change(second, "status", "shaken"));
        phone.play(|table| {
            table.play(Move::Mark(MarkMove::PutMarker { row: first.into(), name: "In square".into() }))
        });
    }
    ann.swap(&mut bob);
    assert_eq!(ann.conflicts(), [""; 0]);
    assert_eq!([ann.get(first, MARKERS), ann.get(second, MARKERS)], [1.into(), 1.into()]);
    assert_eq!([ann.get(first, "grade"), ann.get(second, "status")], ["raw".into(), "shaken".into()]);
}

#[test]
fn a_hit_on_each_phone_is_the_same_hit_or_two() {
    for (ruling, markers) in [(Ruling::Standing, 1), (Ruling::Both, 2)] {
        let (mut ann, mut bob, [foot, _], _) = ann_and_bob("pike-and-shot", "foot");
        hit(&mut ann, foot);
        hit(&mut bob, foot);
        ann.swap(&mut bob);
        let [conflict] = &bob.game().conflicts()[..] else { panic!("{:?}", bob.conflicts()) };
        assert!(conflict.may_be_both && conflict.reads_alike());
        assert_eq!(
            (bob.get(foot, MARKERS), bob.game().disputed_rows()),
            (1.into(), vec![RowId::from(foot).into()])
        );

        bob.settle(ruling);
        ann.swap(&mut bob);
        assert_eq!((ann.get(foot, MARKERS), ann.conflicts().len()), (markers.into(), 0));
    }
}

#[test]
fn all_that_builds_on_what_was_set_aside_is_one_conflict_with_it() {
    for (ruling, markers) in [(Ruling::Standing, 1), (Ruling::Other, 3), (Ruling::Both, 4)] {
        let (mut ann, mut bob, [foot, _], _) = ann_and_bob("pike-and-shot", "foot");
        hit(&mut ann, foot);
        (0..3).for_each(|_| hit(&mut bob, foot));
        ann.swap(&mut bob);
        assert_eq!(ann.conflicts().len(), 1);
        ann.settle(ruling);
        assert_eq!((ann.get(foot, MARKERS), ann.conflicts().len()), (markers.into(), 0));
        ann.undo();
        assert_eq!((ann.get(foot, MARKERS), ann.conflicts().len()), (1.into(), 1));
    }
}

#[test]
fn two_answers_that_agree_count_once_and_two_that_differ_are_a_conflict() {
    for (bobs, conflicts) in [(Ruling::Both, 0), (Ruling::Standing, 1)] {
        let (mut ann, mut bob, [foot, _], _) = ann_and_bob("pike-and-shot", "foot");
        hit(&mut ann, foot);
        hit(&mut bob, foot);
        ann.swap(&mut bob);
        ann.settle(Ruling::Both);
        bob.settle(bobs);
        ann.swap(&mut bob);
        assert_eq!((ann.get(foot, MARKERS), ann.conflicts().len()), (2.into(), conflicts));
    }
}

#[test]
fn one_units_same_test_in_one_phase_is_a_conflict_even_if_both_pass() {
    let (mut ann, mut bob, [foot, _], _) = ann_and_bob("pike-and-shot", "foot");
    for phone in [&mut ann, &mut bob] {
        phone.play(|table| table.take(foot, "morale", &[], &[6, 6]));
    }
    ann.swap(&mut bob);
    assert_eq!(ann.conflicts().len(), 1);

    let (mut ann, mut bob, [foot, _], _) = ann_and_bob("pike-and-shot", "foot");
    bob.play(|table| table.advance());
    for phone in [&mut ann, &mut bob] {
        phone.play(|table| table.take(foot, "morale", &[], &[6, 6]));
    }
    ann.swap(&mut bob);
    assert_eq!(ann.conflicts().len(), 0);
}

#[test]
fn an_opposed_test_stands_or_falls_whole_on_both_its_units() {
    let (mut ann, mut bob, [attacker, _], [defender, _]) = ann_and_bob("kriegsspiel", "battalion");
    let delays = |phone: &Phone| [attacker, defender].map(|unit| phone.get(unit, "turns_to_attack"));
    let face_that_beats = |loser: usize| {
        let beats = |face: &i32| {
            let mut table = ann.table();
            table.fight(attacker, "close_combat", defender, &[*face]);
            table.get([attacker, defender][loser], "turns_to_attack") != 0.into()
        };
        (1..=6).find(beats).unwrap()
    };
    let (attacker_loses, defender_loses) = (face_that_beats(0), face_that_beats(1));
    ann.play(|table| table.fight(attacker, "close_combat", defender, &[attacker_loses]));
    bob.play(|table| table.fight(attacker, "close_combat", defender, &[defender_loses]));
    let (as_ann_had_it, as_bob_had_it) = (delays(&ann), delays(&bob));

    ann.swap(&mut bob);
    assert_eq!((delays(&bob), bob.conflicts().len()), (as_ann_had_it, 1));
    bob.settle(Ruling::Other);
    assert_eq!(delays(&bob), as_bob_had_it);
}

#[test]
fn changing_and_removing_one_unit_is_a_conflict_whichever_comes_first() {
    for is_removed_first in [true, false] {
        let (mut ann, mut bob, [foot, _], _) = ann_and_bob("pike-and-shot", "foot");
        let (remover, hitter) = if is_removed_first { (&mut ann, &mut bob) } else { (&mut bob, &mut ann) };
        remover.play(|table| table.play(Move::Remove(foot.into())));
        hit(hitter, foot);
        ann.swap(&mut bob);
        assert_eq!((ann.conflicts().len(), ann.game().board().exists(foot)), (1, !is_removed_first));
        assert!(!ann.game().conflicts()[0].may_be_both);
        ann.settle(Ruling::Other);
        assert_eq!(ann.game().board().exists(foot), is_removed_first);
        assert_eq!(ann.get(foot, MARKERS), i32::from(is_removed_first).into());
    }
}

#[test]
fn units_added_to_a_side_that_another_phone_removed_can_be_had_back_with_it() {
    let (mut ann, mut bob, ..) = ann_and_bob("pike-and-shot", "foot");
    ann.play(|table| table.play(Move::Remove(BLUE.into())));
    bob.play(|table| table.add::<3>(BLUE, "horse"));
    ann.swap(&mut bob);
    assert_eq!((ann.conflicts().len(), ann.game().board().units().len()), (1, 2));
    ann.settle(Ruling::Other);
    assert_eq!(ann.game().board().units_of(BLUE).len(), 5);
}

#[test]
fn a_flag_raised_on_one_phone_outlasts_another_answered_on_the_other() {
    let (mut ann, mut bob, [gunman, _], _) = ann_and_bob("rules-with-no-name", "gunman");
    let [_, _, third, fourth] = ann.play(|table| table.add(RED, "gunman"));
    ann.play(|table| table.change(gunman, "flesh_wounds", 2));
    ann.swap(&mut bob);
    assert_eq!(ann.table().due_tests(gunman), ["nerve"]);
    ann.play(|table| table.take(gunman, "nerve", &[], &[6, 6, 6, 6]));
    let fifth = bob.game().board().units_of(RED)[1];
    for friend in [third, fourth, fifth] {
        bob.play(|table| table.change(friend, "down", true));
    }
    ann.swap(&mut bob);
    let due = ann.game().board().due_tests(&ann.rules, gunman);
    assert_eq!((&*due[0].why, ann.conflicts().len()), ("Half his friends have gone down", 0));
}

#[test]
fn losses_on_two_phones_that_together_reach_a_sides_mark_call_for_its_test_once() {
    let (mut ann, mut bob, [first, second], _) = ann_and_bob("rules-with-no-name", "gunman");
    let [third, _] = ann.play(|table| table.add(RED, "gunman"));
    ann.swap(&mut bob);
    ann.play(|table| table.change(first, "down", true));
    bob.play(|table| table.change(second, "down", true));
    assert_eq!([ann.table().due_tests(third).len(), bob.table().due_tests(third).len()], [0, 0]);

    let (from_ann, from_bob) = (ann.usual_link(), bob.usual_link());
    ann.merge(&from_bob).unwrap();
    bob.merge(&from_ann).unwrap();
    ann.swap(&mut bob);
    assert_eq!(ann.game().board().due_tests(&ann.rules, third)[0].times, 1);
    ann.play(|table| table.take(third, "nerve", &[], &[6, 6, 6, 6]));
    ann.swap(&mut bob);
    assert_eq!(bob.table().due_tests(third), [""; 0]);
}

fn with_companies() -> (Phone, Phone, Vec<UnitId>) {
    let mut ann = Phone::starting("Ann", "courage-cards");
    ann.play(|table| table.play(Move::Add { side: RED, units: vec![Default::default(); 40] }));
    let (bob, companies) = (ann.joined_by("Bob", 5), ann.game().board().units().to_vec());
    (ann, bob, companies)
}

fn draw_for(phone: &mut Phone, companies: &[UnitId]) {
    for company in companies {
        phone.play(|table| {
            let mut test = table.open(*company, "courage_check");
            assert_eq!(table.tap(&mut test, GameTap::Test(Tap::Roll)), Effect::Taken);
            table.play(Move::TakeTest(test.finished()));
        });
    }
}

#[test]
fn draws_add_up_and_an_overdrawn_deck_says_so() {
    let (mut ann, mut bob, companies) = with_companies();
    draw_for(&mut ann, &companies[..20]);
    draw_for(&mut bob, &companies[20..]);
    ann.swap(&mut bob);
    let (board, deck) = (ann.game().board(), ann.rules.actions[0].deck.as_ref().unwrap());
    assert_eq!((board.drawn(deck).len() + board.overdrawn(deck), ann.conflicts().len()), (40, 0));
    assert!(board.overdrawn(deck) >= 4);
}

#[test]
fn choosing_the_other_record_keeps_the_hits_recorded_since_and_the_log_says_which_is_set_aside() {
    let (mut ann, mut bob, [foot, _], _) = ann_and_bob("pike-and-shot", "foot");
    hit(&mut ann, foot);
    (0..2).for_each(|_| hit(&mut bob, foot));
    ann.swap(&mut bob);
    let set_aside = |phone: &Phone| phone.game().report(None).matches("[Set aside in a conflict]").count();
    assert_eq!(set_aside(&ann), 2);
    (0..2).for_each(|_| hit(&mut ann, foot));
    ann.settle(Ruling::Other);
    assert_eq!((ann.get(foot, MARKERS), set_aside(&ann)), (4.into(), 1));
}

#[test]
fn one_fight_that_is_recorded_from_each_side_is_a_conflict() {
    let (mut ann, mut bob, [red, _], [blue, _]) = ann_and_bob("kriegsspiel", "battalion");
    ann.play(|table| table.fight(red, "close_combat", blue, &[5]));
    bob.play(|table| table.fight(blue, "close_combat", red, &[5]));
    ann.swap(&mut bob);
    assert_eq!(ann.conflicts().len(), 1);
}

#[test]
fn a_loss_that_both_phones_record_calls_for_its_test_once() {
    let (mut bob, mut ann, [first, second], _) = ann_and_bob("rules-with-no-name", "gunman");
    for phone in [&mut bob, &mut ann] {
        phone.play(|table| table.change(first, "down", true));
    }
    bob.play(|table| table.take(second, "nerve", &[], &[6, 6, 6, 6]));
    ann.swap(&mut bob);
    assert_eq!((ann.table().due_tests(second).len(), ann.conflicts().len()), (0, 0));
}

#[test]
fn a_second_phones_reshuffle_does_not_put_back_what_was_drawn_after_the_first() {
    let (mut ann, mut bob, companies) = with_companies();
    draw_for(&mut ann, &companies[..20]);
    ann.swap(&mut bob);
    for phone in [&mut ann, &mut bob] {
        phone.play(|table| table.play(Move::Reshuffle));
    }
    draw_for(&mut ann, &companies[20..23]);
    ann.swap(&mut bob);
    assert_eq!(bob.game().board().drawn(ann.rules.actions[0].deck.as_ref().unwrap()).len(), 3);
}
