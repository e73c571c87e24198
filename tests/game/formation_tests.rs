//! Tests and triggers that belong to a formation, and results that mark a commander.

use steady::data::Data;
use steady::game::{GameTap, Move, UnitId};
use steady::play::{Effect, Entry, Tap, Who};
use steady::rules::Reading;
use steady::rules::builder::STARTERS;

use crate::phones::phone::Phone;
use crate::table::{RED, Table};

const BRIGADES: &str = r#"
types.foot = { label = "Foot" }
fields.hits = { label = "Hits", min = 0, max = 9 }
fields.routed = { label = "Routed" }
states.routed = { label = "Routed", when = "routed", out = true, text = "." }
[actions.brigade]
label = "Brigade morale"
owner = "formation"
triggers.half = { text = "Half is lost", counts = "routed", reaches = "(units + 1) / 2", tests = "formation" }
inputs.lost = { label = "Units lost", min = 0, max = 9, from_formation = "routed" }
lines.dice.throw = "1d6"
lines.lost = { label = "Units lost", add = -1, per = "lost" }
bands = { falters = 2, holds = "up" }
outcomes.falters = { label = "Falters", text = ".", set = { hits = "hits + 1" } }
outcomes.holds = { label = "Holds", text = "." }
"#;

fn two_brigades(table: &mut Table) -> ([UnitId; 4], [UnitId; 2]) {
    (table.add_to(&["Left"], "foot"), table.add_to(&["Right"], "foot"))
}

fn due(table: &Table, units: &[UnitId]) -> Vec<bool> {
    units.iter().map(|unit| table.due_tests(*unit) == ["brigade"]).collect()
}

#[test]
fn losing_half_a_brigade_calls_for_one_test_from_the_rest_of_it() {
    let mut table = Table::under(BRIGADES);
    let (left, right) = two_brigades(&mut table);
    table.change(left[3], "hits", 3);
    table.change(left[0], "routed", true);
    assert_eq!(due(&table, &left), [false; 4]);
    table.change(left[1], "routed", true);
    assert_eq!((due(&table, &left), due(&table, &right)), (vec![false, false, true, true], vec![false; 2]));
    assert_eq!([left[2], right[0]].map(|unit| table.input(unit, "brigade", "lost")), [2, 0]);

    table.take(left[2], "brigade", &[], &[4]);
    assert!(table.last().starts_with("Left, Brigade morale: Falters"), "{}", table.last());
    assert_eq!(left.map(|unit| table.get(unit, "hits")), [0, 0, 1, 4].map(Data::from));
    assert_eq!((due(&table, &left), table.get(right[0], "hits")), (vec![false; 4], 0.into()));
    table.game.undo().unwrap();
    assert_eq!((due(&table, &left[2..]), table.get(left[3], "hits")), (vec![true; 2], 3.into()));
}

#[test]
fn a_brigade_whose_losses_are_on_two_phones_tests_once_they_are_merged() {
    let mut ann = Phone::starting_with_own("Ann", Table::under(BRIGADES).rules);
    let (left, right) = ann.play(two_brigades);
    let mut bob = ann.joined_by("Bob", 5);
    ann.play(|table| table.change(left[0], "routed", true));
    bob.play(|table| table.change(left[1], "routed", true));
    ann.swap(&mut bob);
    assert_eq!(due(&ann.table(), &[left[2], left[3], right[0]]), [true, true, false]);
}

#[test]
fn a_failed_order_marks_the_commander_who_gave_it_until_the_turn_ends() {
    let starter = STARTERS.iter().find(|starter| starter.name == "Orders by margin").unwrap().text("ours");
    let mut table = Table::under(&starter[starter.find("\n[").unwrap()..]);
    let [left, right] = ["Left", "Right"].map(|brigade| table.add_to::<1>(&[brigade], "troops")[0]);
    let [astley, byron] =
        [("Left", "Astley"), ("Right", "Byron")].map(|(brigade, name)| table.add_commander(&[brigade], name));
    table.change(byron, "leadership", 10);
    for unit in [right, left] {
        let mut test = table.open(unit, "order");
        let nine = Tap::Enter(Who::Everyone, Entry::Reading(Reading::Total(9)));
        assert_eq!(table.tap(&mut test, GameTap::Test(nine)), Effect::Taken);
        table.play(Move::TakeTest(test.finished()));
    }
    assert_eq!(
        [astley, byron, left].map(|unit| table.get(unit, "halted")),
        [true, false, false].map(Data::from)
    );
    assert!(table.last().contains("Astley"), "{}", table.last());
    table.advance();
    assert_eq!(table.get(astley, "halted"), false.into());

    let [alone] = table.add(crate::table::BLUE, "troops");
    table.take(alone, "order", &[], &[6, 6]);
    assert!(table.last().contains("No commander was picked"), "{}", table.last());
    assert!(table.game.board().units_of(RED).iter().all(|unit| table.get(*unit, "halted") == false.into()));
}
