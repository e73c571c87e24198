use steady::data::Data;
use steady::game::{Answer, DueTest, FinishedTest, GameReader, Move, UnitId};
use steady::rules::{Progress, Thrown, Var, resolve};

use crate::table::{BLUE, RED, Table};

/// The one test that is due for a unit.
fn due(table: &Table, unit: UnitId) -> DueTest {
    let [due] = table.game.board().due_tests(&table.rules, unit).try_into().unwrap();
    due
}

/// Records that a unit has passed its morale test with real dice.
fn pass(table: &mut Table, unit: UnitId) {
    let action = table.action("morale");
    let form = table.form(unit, "morale", &[]);
    let good = action.outcomes.iter().find(|outcome| outcome.is_good()).unwrap();
    let Ok(Progress::Done(result)) = resolve(action, &form.values, &Thrown::Outcome(good.index)) else {
        panic!("a pass needs no total");
    };
    table.play(Move::TakeTest(FinishedTest::new(action.index, vec![(form, *result)])));
}

#[test]
fn a_flag_goes_when_its_cause_is_taken_back() {
    let mut table = Table::new("morale-point");
    let [unit] = table.add(RED, "twelve");
    for (lost, is_due) in [(1, true), (2, true), (1, true), (0, false), (1, true)] {
        table.change(unit, "figures_lost", lost);
        assert_eq!(table.due_tests(unit) == ["morale"], is_due, "{lost} lost");
    }
    table.correct(unit, "figures_lost", 0);
    assert!(table.due_tests(unit).is_empty());

    let mut table = Table::new("strength-points");
    let [stand] = table.add(RED, "six");
    for (sp, is_due) in [(2, true), (3, true), (4, false)] {
        table.change(stand, "sp", sp);
        assert_eq!(!table.due_tests(stand).is_empty(), is_due, "{sp} SP");
    }
}

#[test]
fn a_flag_with_an_earlier_cause_stays() {
    let mut table = Table::new("macedonian-siege");
    let [unit] = table.add(RED, "persian");
    table.take(unit, "shot", &[("casualties", 5)], &[]);
    table.change(unit, "figures_lost", 6);
    table.change(unit, "figures_lost", 5);
    assert_eq!(table.due_tests(unit), ["morale"]);
}

#[test]
fn a_warband_tests_once_as_it_passes_half_wounded() {
    let mut table = Table::new("ravenfeast");
    let ([first, second, third, fourth], [foe]) = (table.add(RED, "warrior"), table.add(BLUE, "warrior"));
    table.change(first, "killed", true);
    table.change(second, "wounded", true);
    table.change(second, "killed", true);
    assert!(table.due_tests(fourth).is_empty(), "exactly half has not passed it");
    table.change(third, "wounded", true);
    let owing = [first, third, fourth, foe].map(|row| table.due_tests(row).len());
    assert_eq!(owing, [0, 1, 1, 0]);
    table.take(fourth, "morale_test", &[], &[1]);
    table.change(fourth, "wounded", true);
    assert!(table.due_tests(fourth).is_empty());
}

#[test]
fn a_gunfighter_tests_when_half_of_the_others_are_down() {
    for (size, fallen) in [(2, 1), (3, 1), (4, 2), (5, 2), (6, 3)] {
        let mut table = Table::new("rules-with-no-name");
        let gang: Vec<_> = (0..size).map(|_| table.add::<1>(RED, "gunman")[0]).collect();
        for &friend in &gang[..fallen] {
            assert!(table.due_tests(gang[size - 1]).is_empty(), "a gang of {size}");
            table.change(friend, "down", true);
        }
        assert_eq!(table.due_tests(gang[size - 1]), ["nerve"], "a gang of {size}");
    }
}

#[test]
fn a_death_taken_back_takes_the_friends_flags_with_it() {
    let mut table = Table::new("ruthless");
    let [first, second, friend] = table.add(RED, "character");
    table.change(first, "health", "dead");
    table.change(second, "health", "dead");
    assert_eq!(&*due(&table, friend).why, "A friendly character is killed ×2");
    table.change(first, "health", "up");
    assert_eq!(due(&table, friend).times, 1);
    table.correct(second, "health", "unconscious");
    assert!(table.due_tests(friend).is_empty());
    table.game.undo().unwrap();
    assert_eq!(due(&table, friend).times, 1);
}

#[test]
fn a_count_taken_back_takes_the_warbands_flags_with_it() {
    let mut table = Table::new("ravenfeast");
    let warband: [_; 5] = table.add(RED, "warrior");
    for &warrior in &warband[..4] {
        table.change(warrior, "wounded", true);
    }
    table.change(warband[0], "wounded", false);
    assert_eq!(table.due_tests(warband[4]), ["morale_test"], "three of five are still wounded");
    table.change(warband[1], "wounded", false);
    assert!(warband.iter().all(|warrior| table.due_tests(*warrior).is_empty()));
}

#[test]
fn a_side_that_has_fled_has_no_test_due() {
    for flees_by_hand in [false, true] {
        let mut table = Table::new("ruthless");
        let [dead, friend, other] = table.add(RED, "character");
        table.change(dead, "health", "dead");
        table.advance();
        assert_eq!([table.due_tests(RED), table.due_tests(friend)], [["side_check"], ["toughness_test"]]);
        if flees_by_hand {
            table.change(other, "fled", true);
        } else {
            table.take(RED, "side_check", &[], &[1]);
        }
        assert!(table.due_tests(RED).is_empty());
        assert!(table.due_tests(friend).is_empty() && table.due_tests(other).is_empty());
    }
}

#[test]
fn a_sides_flag_stays_while_any_unit_gives_it_cause() {
    let mut table = Table::new("ruthless");
    let [first, second] = table.add(RED, "character");
    table.change(first, "lily_livered", true);
    table.change(second, "lily_livered", true);
    table.advance();
    table.change(first, "lily_livered", false);
    assert_eq!(table.due_tests(RED), ["side_check"]);
    table.change(second, "lily_livered", false);
    assert!(table.due_tests(RED).is_empty());
}

#[test]
fn a_phases_flag_goes_when_a_result_ends_its_condition() {
    let mut table = Table::new("kriegsspiel");
    let [unit] = table.add(RED, "battalion");
    table.change(unit, "under_canister", true);
    let path = "actions.end_turn.inputs.still_under_fire".into();
    let end_turn = Move::Advance(vec![Answer { row: unit.into(), path, value: 1 }]);
    table.play(end_turn.clone());
    table.play(end_turn);
    assert_eq!(due(&table, unit).times, 1, "a test that was left over is not due twice");
    table.take(unit, "close_combat", &[], &[5]);
    assert_eq!(table.get(unit, "under_canister"), false.into());
    assert!(table.due_tests(unit).is_empty());
}

#[test]
fn two_causes_at_once_call_for_two_tests_each_with_its_own_inputs() {
    let mut table = Table::new("macedonian-siege");
    let [unit] = table.add(RED, "persian");
    let testing_for = |table: &Table| {
        let input = Var::find(&table.action("morale").vars, "trigger").unwrap();
        input.data(table.input(unit, "morale", "trigger"))
    };
    table.take(unit, "shot", &[("casualties", 6)], &[]);
    assert_eq!(&*due(&table, unit).why, "Down to 50% strength; after “2 casualties or more”");
    for (times, occasion) in [(2, "half_strength"), (1, "shooting")] {
        assert_eq!((due(&table, unit).times, testing_for(&table)), (times, occasion.into()));
        pass(&mut table, unit);
    }
    assert!(table.due_tests(unit).is_empty());
}

#[test]
fn a_second_cause_is_logged_and_one_dismissal_drops_both() {
    let mut table = Table::new("ship-surrender");
    let [ship] = table.add(RED, "");
    table.change(ship, "dismasted", true);
    table.change(ship, "guns_or_engines_lost", true);
    assert!(table.last().contains("Due: Check to fight on"));
    table.play(Move::Dismiss { from: vec![ship.into()], action: table.index("fight_on") });
    assert!(table.due_tests(ship).is_empty());
}

#[test]
fn a_test_that_is_taken_once_a_turn_answers_every_cause() {
    let mut table = Table::new("star-frontiers");
    let [unit] = table.add(RED, "platoon");
    table.change(unit, "figures_lost", 5);
    table.advance();
    assert!(due(&table, unit).why.contains("; ") && due(&table, unit).times == 1);
    pass(&mut table, unit);
    assert!(table.due_tests(unit).is_empty());
}

#[test]
fn a_saved_flag_that_names_only_its_trigger_goes_with_its_cause() {
    let mut table = Table::new("morale-point");
    let [unit] = table.add(RED, "twelve");
    let event = r#"{"label":"A loss","changes":[{"row":3,"was":{"fields.figures_lost":0},
        "now":{"fields.figures_lost":1,"owes.morale":{"why":"A loss","cause":{"loss":0}}}}]}"#;
    let mut reader = GameReader::default();
    for record in table.game.records().chain([Data::from_json(event).unwrap()]) {
        reader.read_record(&record).unwrap();
    }
    table.game = reader.finish().unwrap();
    assert_eq!(&*due(&table, unit).why, "A loss");
    table.change(unit, "figures_lost", 0);
    assert!(table.due_tests(unit).is_empty());
}

#[test]
fn a_heros_death_does_not_call_the_whole_warband_to_test() {
    let mut table = Table::new("ravenfeast");
    let [hero] = table.add(RED, "hero");
    let [warrior, _, _] = table.add(RED, "warrior");
    table.change(hero, "killed", true);
    assert!(table.due_tests(warrior).is_empty());
}
