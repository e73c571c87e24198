//! What lasts from one test to the next, where no game is set up.

use std::rc::Rc;

use steady::data::Data;
use steady::play::{Effect, Place, QuickRoll, QuickTap, Tap, Who};
use steady::rules::{Patch, Reading, Rules};

use crate::player::{LIBRARY, Player, outcomes, rules, set};

#[test]
fn the_deck_and_the_results_outlast_the_sheet_and_a_reload() {
    let mut player = Player::open(rules("courage-cards"), "courage_check", "");
    for _ in 0..5 {
        player.tap(Tap::Roll);
    }
    player.press(QuickTap::GoTo(Place::Sheet));
    player.go_to("courage_check");
    assert!(player.roll.result().is_some());
    player.reload();
    assert_eq!((player.headline(), player.roll.log().len()), ("1 card of 31", 5));
    player.tap(Tap::Reshuffle);
    player.reload();
    assert_eq!(player.headline(), "1 card of 36");
}

#[test]
fn every_form_keeps_every_value_through_every_other_tab_and_a_reload() {
    for id in LIBRARY.with(|library| library.ids().map(String::from).collect::<Vec<_>>()) {
        let rules = rules(&id);
        for action in &rules.actions {
            let mut player = Player::open(rules.clone(), action.id(), "");
            for var in &action.vars {
                player.tap(Tap::Set {
                    who: Who::Everyone,
                    slot: var.slot,
                    value: (var.default + 1).min(var.max),
                });
            }
            let before = player.roll.query();
            for other in &rules.actions {
                player.go_to(other.id());
                player.reload();
            }
            player.go_to(action.id());
            assert_eq!(player.roll.query(), before, "{id}/{}", action.id());
        }
    }
}

#[test]
fn another_tab_is_for_the_same_unit() {
    let rules = rules("tercios");
    let mut player = Player::open(rules.clone(), rules.actions[0].id(), "");
    player.set("discipline", 5);
    player.set("wear", 2);
    player.go_to("break_check");
    assert_eq!([player.get("discipline"), player.get("wear")], [5.into(), 2.into()]);
}

#[test]
fn the_next_unit_keeps_only_what_is_the_games_and_clearing_keeps_nothing() {
    let mut player = Player::open(rules("nhwc"), "morale", "");
    player.set("night", true);
    player.set("supported", true);
    player.tap(Tap::Roll);
    player.press(QuickTap::NextUnit);
    assert_eq!(player.roll.query(), "night=true");

    player.set("supported", true);
    assert_eq!(player.roll.open_link(Some("morale"), ""), []);
    assert_eq!(player.roll.query(), "night=true");
    player.press(QuickTap::Clear);
    assert_eq!(player.roll.query(), "");
}

#[test]
fn a_unit_that_has_halted_is_no_longer_charging() {
    let mut player =
        Player::open(rules("legion-control"), "control", "grade=d&charging_looting_routing_or_pursuing=1");
    player.enter(Reading::Face(6));
    assert_eq!(outcomes(player.test()), ["repeat"]);
    player.press(QuickTap::SameUnit);
    assert_eq!(player.get("charging_looting_routing_or_pursuing"), true.into());

    player.enter(Reading::Face(1));
    assert_eq!(outcomes(player.test()), ["halt"]);
    player.press(QuickTap::SameUnit);
    assert_eq!(player.get("charging_looting_routing_or_pursuing"), false.into());
}

fn galleys_needing(number: i32) -> Rc<Rules> {
    let original = rules("galley-squadrons");
    let var = original.action("morale").unwrap().vars.iter().find(|var| var.id() == "morale_needed").unwrap();
    let mut patch = Patch::default();
    patch.set(&original.data, &format!("{}.default", var.def.path), number.into());
    Rc::new(LIBRARY.with(|library| library.load(library.pack("galley-squadrons").unwrap(), &patch).unwrap()))
}

#[test]
fn a_house_value_comes_from_the_rules_alone_once_it_is_kept() {
    let mut player = Player::open(rules("galley-squadrons"), "morale", "");
    let tap = set(player.test(), Who::Everyone, "morale_needed", 5);
    assert!(matches!(player.try_tap(tap), Ok(Effect::HouseValue { value: 5, .. })));
    player.roll.follow(&galleys_needing(5));
    assert!(!player.roll.query().contains("morale_needed"));

    player.roll = QuickRoll::new(galleys_needing(3), &player.roll.to_keep());
    player.go_to("morale");
    assert_eq!((player.get("morale_needed"), player.roll.house_values_overridden().count()), (3.into(), 0));
}

#[test]
fn a_link_that_changes_a_house_value_is_followed_and_pointed_out() {
    let mut player = Player::open(rules("galley-squadrons"), "morale", "morale_needed=9");
    assert_eq!(
        player.roll.house_values_overridden().map(|var| var.id()).collect::<Vec<_>>(),
        ["morale_needed"]
    );
    assert!(player.roll.query().contains("morale_needed=9"));
    assert_eq!(player.roll.open_link(Some("morale"), ""), []);
    assert_eq!(player.roll.house_values_overridden().count(), 0);
}

#[test]
fn what_was_kept_under_other_rules_is_left_out() {
    let kept = r#"{"choices":{"fields.grade":"elite","fields.arm":"horse","fields.gone":1},"drawn":7,"log":3,"new":1}"#;
    let roll = QuickRoll::new(rules("pike-and-shot"), &Data::from_json(kept).unwrap());
    assert_eq!((roll.query().as_str(), roll.log().len()), ("arm=horse", 0));
}
