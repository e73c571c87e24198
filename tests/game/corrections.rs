//! What is put right on a test's form is put right on the board.

use std::rc::Rc;

use steady::data::Data;
use steady::game::{Game, GameTap, GameTest, Move, NewUnit, RowId, corrections};
use steady::play::{Tap, Who};
use steady::rules::{Form, Owner, Var};

use crate::table::{RED, Table, every_pack};

/// Sets a value on a form, and plays what that corrects, as the tracker does.
fn set(table: &mut Table, test: &mut GameTest, who: Who, id: &str, value: impl Into<Data>) {
    let var = Var::find(&test.test().action().vars, id).unwrap().clone();
    let (board, before) = (table.game.board().clone(), test.clone());
    let _ = table
        .tap(test, GameTap::Test(Tap::Set { who, slot: var.slot, value: var.read(&value.into()).unwrap() }));
    for correction in corrections(&board, &before, test, who) {
        table.play(correction);
    }
    test.follow(&board, table.game.board());
}

fn shown(test: &GameTest, who: Who, id: &str) -> Data {
    let var = Var::find(&test.test().action().vars, id).unwrap();
    var.data(test.test().values(who).get(var))
}

#[test]
fn another_test_for_the_same_unit_keeps_what_was_corrected_on_the_form() {
    let mut table = Table::new("pike-and-shot");
    let [foot] = table.add(RED, "foot");
    let mut test = table.open(foot, "morale");
    set(&mut table, &mut test, Who::Everyone, "grade", "raw");
    let other = test.switched_to(table.game.board(), table.index("rout_distance"));
    assert_eq!(shown(&other, Who::Everyone, "grade"), "raw".into());
    assert!(table.last().starts_with("Correct Foot 1, Grade: Raw"));
}

#[test]
fn a_correction_keeps_the_ticks_and_raises_no_flag_and_a_tick_is_no_correction() {
    let mut table = Table::new("pike-and-shot");
    let [foot] = table.add(RED, "foot");
    let mut test = table.open(foot, "morale");
    let events = table.game.events().len();
    set(&mut table, &mut test, Who::Everyone, "unsupported", true);
    assert_eq!(table.game.events().len(), events);
    set(&mut table, &mut test, Who::Everyone, "casualty_markers", 2);
    assert_eq!(shown(&test, Who::Everyone, "unsupported"), true.into());
    assert_eq!((table.get(foot, "casualty_markers"), table.due_tests(foot)), (2.into(), vec![]));
}

#[test]
fn an_open_form_follows_the_board() {
    let mut table = Table::new("strength-points");
    let [stand] = table.add(RED, "six");
    let mut test = table.open(stand, "morale");
    let earlier = table.game.board().clone();
    table.correct(stand, "starting_sp", 8);
    test.follow(&earlier, table.game.board());
    assert_eq!((table.get(stand, "sp"), shown(&test, Who::Everyone, "sp")), (8.into(), 8.into()));
}

#[test]
fn among_several_a_correction_is_one_units_and_the_night_is_the_games() {
    let mut table = Table::new("nhwc");
    let units = table.add::<2>(RED, "infantry");
    let morale = table.index("morale");
    let mut test = GameTest::together(table.game.board(), &table.rules, RED, &units, Some(morale)).unwrap();
    set(&mut table, &mut test, Who::One(1), "quality", 6);
    set(&mut table, &mut test, Who::Everyone, "night", true);
    assert_eq!(units.map(|unit| table.get(unit, "quality")), [4.into(), 6.into()]);
    let night = Var::find(&table.action("morale").vars, "night").unwrap();
    assert_eq!(table.game.board().value(RowId::Game, night), 1);
}

#[test]
fn every_field_on_every_form_is_still_as_corrected_when_the_form_is_opened_again() {
    let mut corrected = 0;
    for rules in every_pack() {
        let mut table = Table { game: Game::new(&rules, "2026-01-31"), rules: Rc::clone(&rules) };
        table.play(Move::Add { side: RED, units: vec![NewUnit::default()] });
        let (unit, fresh) = (table.game.board().units()[0], table.game.clone());
        for action in rules.actions.iter().filter(|action| !action.is_for_sides()) {
            table.game = fresh.clone();
            let opened = table.open(unit, action.id());
            let (form, values) = (Form::of(action), opened.test().values(Who::Everyone));
            for field in form.offered(values).filter(|var| !action.is_input(var) && var.owner != Owner::House)
            {
                let mut others = field.min..=form.highest(field, values);
                let Some(value) = others.find(|value| *value != values.get(field)) else { continue };
                table.game = fresh.clone();
                set(&mut table, &mut opened.clone(), Who::Everyone, field.id(), field.data(value));
                let again = shown(&table.open(unit, action.id()), Who::Everyone, field.id());
                assert_eq!(again, field.data(value), "{}, {}, {}", rules.id(), action.id(), field.id());
                corrected += 1;
            }
        }
    }
    assert!(corrected > 100);
}
