//! A blank cell of a chart is asked for, and never guessed.

use std::rc::Rc;

use steady::data::Data;
use steady::play::{Effect, Entrant, Entry, QuickTap, Refusal, Tap, Test, Who};
use steady::rules::explore::Question;
use steady::rules::{Patch, Reading, Rules, RunError, Var, api, read_query};

use crate::player::{LIBRARY, Player, entropy, own_rules, rules, set};

/// A chart with its first two cells filled in, for a test whose failure moves the unit along it.
const PACK: &str = r#"
format = 1
id = "nerve"
name = "Nerve"
[fields]
grade = { label = "Grade", options = { raw = "Raw", old = "Old" } }
hits = { label = "Hits", min = 0, max = 3 }
[charts.nerve]
label = "Nerve"
supplies = "nerve"
rows = "grade"
columns = "hits"
column_from = { a = 0, b = 1, c = 2, d = 3 }
cells.raw = { a = 2, b = 3 }
[actions.test]
label = "Test"
target = "nerve"
target_label = "Nerve"
inputs.nerve = { label = "Nerve", min = 1, max = 6, default = 4 }
lines.dice = { throw = "1d6" }
lines.cover = { ask = true, add = 1, label = "Cover" }
bands = { fail = -1, pass = "up" }
outcomes.pass = { label = "Passes", text = "Stands.", tone = "good" }
outcomes.fail = { label = "Fails", text = "Takes a hit.", tone = "bad", set = { hits = "hits + 1" } }
[actions.rest]
label = "Rest"
outcomes.done = { label = "Rested", text = "Loses a hit.", set = { hits = "hits - 1" } }
"#;

fn blank() -> RunError {
    RunError::BlankCell { input: "Nerve".into() }
}

#[track_caller]
fn assert_asks(player: &mut Player) {
    assert_eq!(player.test().odds(Who::Everyone), Err(&blank()));
    for tap in [Tap::Roll, Tap::Record, Tap::Enter(Who::Everyone, Entry::Reading(Reading::Face(6)))] {
        assert!(player.try_tap(tap).is_err());
    }
    assert!(!player.roll.query().contains("nerve="));
}

#[test]
fn a_blank_cell_takes_neither_the_last_cells_value_nor_the_default() {
    let mut player = Player::open(own_rules(PACK), "test", "hits=1");
    assert_eq!(player.headline(), "1D6, need 3+");
    player.set("hits", 2);
    assert_asks(&mut player);
    player.reload();
    assert_asks(&mut player);
}

#[test]
fn an_answer_serves_its_own_cell_alone() {
    let mut player = Player::open(own_rules(PACK), "test", "hits=2");
    player.set("nerve", 5);
    player.set("cover", true);
    player.reload();
    assert_eq!(player.headline(), "1D6, need 4+");
    player.set("hits", 3);
    assert_asks(&mut player);
    player.set("hits", 0);
    player.set("hits", 2);
    assert_eq!(player.get("nerve"), 5.into());

    player.go_to("rest");
    player.set("hits", 3);
    player.go_to("test");
    assert_asks(&mut player);
}

#[test]
fn a_result_or_the_next_unit_moves_on_to_another_cell() {
    let mut player = Player::open(own_rules(PACK), "test", "hits=2&nerve=5");
    player.enter(Reading::Face(1));
    player.press(QuickTap::SameUnit);
    assert_asks(&mut player);
    player.set("nerve", 6);
    player.tap(Tap::Roll);
    player.press(QuickTap::NextUnit);
    assert_eq!(player.headline(), "1D6, need 2+");
}

#[test]
fn an_address_has_an_answer_even_at_the_default_and_asks_without_one() {
    let mut player = Player::open(own_rules(PACK), "test", "hits=2");
    assert_asks(&mut player);
    player.set("nerve", 4);
    assert_eq!(player.roll.query(), "hits=2&nerve=4");
    assert_eq!(Player::open(own_rules(PACK), "test", "nerve=4&hits=2").headline(), "1D6, need 4+");
}

#[test]
fn of_several_units_only_those_in_one_cell_share_an_answer() {
    let rules = own_rules(PACK);
    let with = |query| read_query(&rules.actions[0], query).0;
    let units = [("Ash", "hits=2"), ("Birch", "hits=3"), ("Cedar", "hits=0")];
    let entrants = units.map(|(name, query)| Entrant::new(name.into(), with(query)));
    let mut test = Test::together(rules.clone(), Default::default(), entrants.into(), with("hits=2"));
    assert_eq!(test.apply(set(&test, Who::Everyone, "nerve", 4), &mut entropy(1)), Ok(Effect::None));
    assert_eq!(test.apply(Tap::Roll, &mut entropy(1)), Err(Refusal::NotReady("Birch".into(), blank())));

    assert_eq!(test.apply(set(&test, Who::One(1), "nerve", 6), &mut entropy(1)), Ok(Effect::None));
    let test = test.under(&own_rules(PACK)).unwrap();
    let needs = [0, 1, 2].map(|place| test.odds(Who::One(place)).unwrap().need.clone().unwrap());
    assert_eq!(needs, ["4+", "6", "2+"]);
}

#[test]
fn the_explorer_has_no_bar_for_a_blank_cell_and_no_forecast_through_one() {
    let rules = own_rules(PACK);
    let action = &rules.actions[0];
    let values = &read_query(action, "hits=2&nerve=5").0;
    let question = Question { rules: &rules, original: &rules, action, values };
    let figure = question.as_it_varies(Var::find(&action.vars, "hits").unwrap()).unwrap();
    assert_eq!(figure.bars.iter().map(|bar| &*bar.label).collect::<Vec<_>>(), ["0", "1", "2"]);
    assert_eq!(figure.left_blank, ["3"]);
    assert_eq!(question.test_after_test(None), Err(blank()));

    let unanswered = Question { values: &read_query(action, "hits=2").0, ..question };
    assert_eq!(unanswered.as_it_varies(Var::find(&action.vars, "cover").unwrap()), Err(blank()));
    assert_eq!(unanswered.as_it_varies(Var::find(&action.vars, "nerve").unwrap()).unwrap().bars.len(), 6);
}

#[test]
fn the_api_takes_the_default_for_a_blank_cell() {
    let call = Data::from_json(r#"{"action":"test","inputs":{"hits":2}}"#).unwrap();
    assert_eq!(api::odds(&own_rules(PACK), &call).unwrap().to_json(), r#"{"pass":"1/2","fail":"1/2"}"#);
}

/// A system with one cell of a chart filled in by a house rule.
fn with_cell(system: &str, path: &str, value: impl Into<Data>) -> Rc<Rules> {
    let mut patch = Patch::default();
    patch.set(&rules(system).data, path, value.into());
    Rc::new(LIBRARY.with(|library| library.load_strictly(library.pack(system).unwrap(), &patch).unwrap()))
}

#[test]
fn the_shipped_charts_ask_once_a_cell_is_filled_in() {
    let mut player = Player::open(with_cell("two-lowest-dice", "charts.morale.cells.a.a", 4), "morale", "");
    assert_eq!(player.get("morale_number"), 4.into());
    player.set("hits", 1);
    assert!(matches!(player.try_tap(Tap::Roll), Err(Refusal::NotReady(..))));

    let mut player =
        Player::open(with_cell("hoplite-andreia", "charts.matrix.cells.a.c", "rout"), "failure", "");
    assert_eq!(player.get("result"), "rout".into());
    player.set("failed_by", 2);
    assert!(matches!(player.try_tap(Tap::Roll), Err(Refusal::NotReady(..))));
}

#[test]
fn a_pick_from_a_wholly_blank_chart_does_not_serve_for_another_cell() {
    let mut player = Player::open(rules("hoplite-andreia"), "failure", "failed_by=1&result=rout");
    player.set("failed_by", 2);
    assert!(matches!(player.try_tap(Tap::Roll), Err(Refusal::NotReady(..))));
}
