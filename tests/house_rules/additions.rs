//! Special throws and states that a club adds.

use steady::data::Data;
use steady::rules::Patch;

use crate::player::Player;

#[test]
fn a_special_throw_gives_one_of_the_tests_results() {
    let mut player = Player::of("pike-and-shot");
    player.fill("Add a special throw", &[("Throw", "A double 6"), ("Result", "Shaken")]).unwrap();
    assert_eq!(player.odds("morale", "{}"), r#"{"pass":"5/9","shaken":"4/9"}"#);
    assert!(player.sheet().contains("A double 6: Shaken [House rule 0]"), "{}", player.sheet());
    player.reset(&player.topic("A double 6"));
    assert_eq!(player.patch, Patch::default());
}

#[test]
fn a_special_throw_can_have_a_result_of_its_own() {
    let mut player = Player::of("pike-and-shot");
    let entries =
        [("Throw", "A double 1"), ("Result", "A result of its own"), ("Name of the result", "Panics")];
    player.fill("Add a special throw", &entries).unwrap();
    let odds = Data::from_json(&player.odds("morale", "{}")).unwrap();
    assert_eq!(
        Vec::from_iter(odds.entries().iter().map(|(_, chance)| chance.text())),
        ["7/12", "7/18", "1/36"]
    );
    assert!(player.sheet().contains("A double 1: Panics. [House rule 0]\n"), "{}", player.sheet());
    player.reset(&player.topic("A double 1"));
    assert_eq!(player.patch, Patch::default());
}

#[test]
fn a_new_state_is_brought_on_by_a_result_and_can_have_a_modifier() {
    let mut player = Player::of("pike-and-shot");
    let entries = [
        ("Name of the state", "Blown"),
        ("Lasts at most", "The turn"),
        ("After Morale test, Shaken", "Begins"),
    ];
    player.fill("Add a state", &entries).unwrap();
    assert!(
        player.sheet().contains("Blown | Lasts until the turn ends. [House rule 0]"),
        "{}",
        player.sheet()
    );
    assert_eq!(*player.house.rules.data.at("actions.morale.outcomes.shaken.set.house_blown"), true.into());
    player.fill("Add a modifier", &[("Applies", "While: Blown"), ("Amount", "-1")]).unwrap();
    assert_eq!(player.odds("morale", r#"{"house_blown":true}"#), r#"{"pass":"5/12","shaken":"7/12"}"#);
}

#[test]
fn a_state_with_no_name_is_refused_at_its_box() {
    let refusal = Player::of("pike-and-shot").fill("Add a state", &[]).unwrap_err().to_string();
    assert!(refusal.starts_with("Name of the state: can't be empty"), "{refusal}");
}
