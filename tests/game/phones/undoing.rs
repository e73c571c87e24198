//! Undo in a game of several phones.

use steady::game::Ruling;

use super::phone::ann_and_bob;
use crate::table::RED;

const MARKERS: &str = "casualty_markers";

#[test]
fn undo_takes_back_this_phones_own_last_action_from_under_anothers() {
    let (mut ann, mut bob, [first, second], _) = ann_and_bob("pike-and-shot", "foot");
    assert_eq!(bob.game().undoable(), None);
    ann.play(|table| table.change(first, MARKERS, 1));
    ann.swap(&mut bob);
    bob.play(|table| table.change(second, MARKERS, 2));
    ann.swap(&mut bob);
    ann.undo();
    assert_eq!([first, second].map(|unit| ann.get(unit, MARKERS)), [0.into(), 2.into()]);
    assert_eq!(ann.reloaded().game().board(), ann.game().board());
    ann.swap(&mut bob);
    assert_eq!((bob.game().redoable(), bob.conflicts().len()), (None, 0));

    ann.play(|table| table.game.redo().unwrap());
    ann.swap(&mut bob);
    assert_eq!([first, second].map(|unit| bob.get(unit, MARKERS)), [1.into(), 2.into()]);
}

#[test]
fn a_value_that_is_no_longer_as_it_was_left_is_kept_and_flagged() {
    for (ruling, markers) in [(Ruling::Standing, 2), (Ruling::Other, 0), (Ruling::Both, 1)] {
        let (mut ann, mut bob, [foot, _], _) = ann_and_bob("pike-and-shot", "foot");
        ann.play(|table| table.change(foot, MARKERS, 1));
        ann.swap(&mut bob);
        bob.play(|table| table.change(foot, MARKERS, 2));
        ann.swap(&mut bob);
        ann.undo();
        assert_eq!(ann.get(foot, MARKERS), 2.into());
        assert_eq!(
            ann.conflicts(),
            ["Foot 1 (Red): Foot 1 (Red), Casualty markers: 2 | Undo “Foot 1 (Red), Casualty markers: 1”"]
        );
        ann.settle(ruling);
        assert_eq!(ann.get(foot, MARKERS), markers.into());
    }
}

#[test]
fn what_was_undone_before_another_phone_saw_it_is_in_conflict_with_nothing() {
    let (mut ann, mut bob, [foot, _], _) = ann_and_bob("pike-and-shot", "foot");
    ann.play(|table| table.change(foot, MARKERS, 1));
    ann.undo();
    bob.play(|table| table.change(foot, MARKERS, 3));
    ann.swap(&mut bob);
    assert_eq!((ann.get(foot, MARKERS), ann.conflicts().len()), (3.into(), 0));
    assert_eq!(ann.game().redoable(), None);
}

#[test]
fn a_unit_that_another_phone_has_used_outlasts_the_undoing_of_its_adding() {
    let (mut ann, mut bob, ..) = ann_and_bob("pike-and-shot", "foot");
    let [used, unused] = ann.play(|table| table.add(RED, "horse"));
    ann.swap(&mut bob);
    bob.play(|table| table.change(used, MARKERS, 1));
    ann.undo();
    ann.swap(&mut bob);
    assert_eq!([used, unused].map(|unit| ann.game().board().exists(unit)), [true, false]);
    assert_eq!(ann.conflicts().len(), 1);
    ann.settle(Ruling::Other);
    assert!(!ann.game().board().exists(used));
}

#[test]
fn undoing_a_hit_that_a_settlement_has_counted_is_flagged() {
    let (mut ann, mut bob, [foot, _], _) = ann_and_bob("pike-and-shot", "foot");
    for phone in [&mut ann, &mut bob] {
        phone.play(|table| table.change(foot, MARKERS, 1));
    }
    ann.swap(&mut bob);
    ann.settle(Ruling::Both);
    ann.swap(&mut bob);
    bob.undo();
    assert_eq!((bob.get(foot, MARKERS), bob.conflicts().len()), (2.into(), 1));
    bob.settle(Ruling::Both);
    assert_eq!(bob.get(foot, MARKERS), 1.into());
}
