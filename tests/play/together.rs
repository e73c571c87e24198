//! One test for several units.

use steady::play::{Effect, Entrant, Entry, Prompt, Refusal, Tap, Test, Who};
use steady::rules::{Reading, RunError};

use crate::player::{entropy, outcomes, rules, set};

fn three(system: &str, action: &str) -> Test {
    let rules = rules(system);
    let action = rules.action(action).unwrap();
    let entrants = ["Ash", "Birch", "Cedar"].map(|name| Entrant::new(name.into(), action.preset()));
    Test::together(rules.clone(), action.index, entrants.into(), action.preset())
}

fn tap(test: &mut Test, tap: Tap) -> Result<Effect, Refusal> {
    test.apply(tap, &mut entropy(1))
}

fn needs(test: &Test) -> Vec<&str> {
    (0..3).map(|place| test.odds(Who::One(place)).unwrap().need.as_deref().unwrap()).collect()
}

#[test]
fn a_shared_modifier_goes_to_everyone_and_a_units_own_to_it_alone() {
    let mut test = three("pike-and-shot", "morale");
    for setting in
        [set(&test, Who::One(1), "grade", "veteran"), set(&test, Who::Everyone, "unsupported", true)]
    {
        assert_eq!(tap(&mut test, setting), Ok(Effect::None));
    }
    assert_eq!(needs(&test), ["8+", "7+", "8+"]);
}

#[test]
fn like_units_share_their_odds_and_a_tap_that_changes_no_value_keeps_them() {
    let mut test = three("pike-and-shot", "morale");
    let address = |test: &Test, place| std::ptr::from_ref(test.odds(Who::One(place)).unwrap());
    let before = address(&test, 0);
    assert_eq!(tap(&mut test, Tap::Pick { entrants: vec![1], picked: false }), Ok(Effect::None));
    assert_eq!([address(&test, 0), address(&test, 2)], [before; 2]);
}

#[test]
fn only_the_failures_need_marking() {
    let mut test = three("pike-and-shot", "morale");
    let shaken = test.action().outcomes.iter().find(|outcome| &*outcome.def.id == "shaken").unwrap().index;
    assert_eq!(tap(&mut test, Tap::Enter(Who::One(2), Entry::Outcome(shaken))), Ok(Effect::None));
    assert_eq!(tap(&mut test, Tap::Pick { entrants: vec![0], picked: false }), Ok(Effect::None));
    assert_eq!(tap(&mut test, Tap::Record), Ok(Effect::Taken));
    assert_eq!(outcomes(&test), ["pass", "shaken"]);
    assert_eq!(test.results()[0].entrant, 1);
}

#[test]
fn a_test_says_whose_dice_are_missing_and_when_nobody_is_picked() {
    let mut test = three("pike-and-shot", "rout_distance");
    assert_eq!(tap(&mut test, Tap::Enter(Who::One(0), Entry::Reading(Reading::Total(9)))), Ok(Effect::None));
    assert_eq!(tap(&mut test, Tap::Record).unwrap_err().to_string(), "Mark what Birch threw.");
    assert_eq!(tap(&mut test, Tap::Pick { entrants: vec![0, 1, 2], picked: false }), Ok(Effect::None));
    assert_eq!(tap(&mut test, Tap::Roll), Err(Refusal::NobodyPicked));
}

#[test]
fn a_shared_throw_is_entered_once_and_a_wrong_one_is_not_taken_for_too_few() {
    let mut test = three("micro-armour", "move");
    assert!(matches!(test.prompt(Who::Everyone), Ok(Prompt::Reading(_))));
    assert!(matches!(test.prompt(Who::One(0)), Ok(Prompt::Nothing)));
    let enter = |face| Tap::Enter(Who::Everyone, Entry::Reading(Reading::Face(face)));
    assert!(matches!(tap(&mut test, enter(21)), Err(Refusal::Run(RunError::NoSuchFace { .. }))));
    assert_eq!(tap(&mut test, enter(20)), Ok(Effect::Taken));
    assert!(test.results().iter().all(|result| result.resolution.dice[0].face == 20));
}

#[test]
fn each_unit_draws_a_card_of_its_own() {
    let mut test = three("courage-cards", "courage_check");
    assert_eq!(tap(&mut test, Tap::Roll), Ok(Effect::Taken));
    assert_eq!((test.drawn().len(), test.results().len()), (3, 3));
    assert_eq!(test.odds(Who::One(0)).unwrap().headline, "1 card of 33");
}
