//! The words and controls that follow a house rule.

use steady::rules::{Form, Patch};

use crate::player::Player;

/// The labels of the controls on an action's opening form.
fn controls(player: &Player, action: &str) -> Vec<String> {
    let action = player.house.rules.action(action).unwrap();
    Form::of(action).offered(&action.preset()).map(|var| var.label().to_string()).collect()
}

#[test]
fn a_states_brief_gives_the_houses_amount() {
    let mut player = Player::of("pike-and-shot");
    player.fill("Shaken", &[("Amount", "-2")]).unwrap();
    assert!(
        player.words("states.shaken.brief").contains("−2 to morale"),
        "{}",
        player.words("states.shaken.brief")
    );
    assert!(!player.words("states.shaken.brief").contains("−1"));
    player.fill("Shaken", &[("Switched off", "true")]).unwrap();
    assert!(
        player.words("states.shaken.brief").contains("house rule: Shaken is switched off in Morale test")
    );
    assert_eq!(player.patch.0.len(), 2);
}

#[test]
fn a_figure_that_a_brief_shares_with_other_rules_stays_and_the_houses_is_added() {
    let published = Player::of("morale-point").words("states.unformed.brief").to_string();
    let mut player = Player::of("morale-point");
    player.fill("Unformed", &[("Amount", "-3")]).unwrap();
    let brief = player.words("states.unformed.brief");
    assert!(brief.starts_with(&format!("{published}; house rule: Unformed −3 in ")), "{brief}");
}

#[test]
fn a_renamed_modifier_renames_its_control() {
    let mut player = Player::of("pike-and-shot");
    player.fill("Casualty marker", &[("Name", "Loss counter")]).unwrap();
    player.fill("Horse", &[("Name", "Hotheads")]).unwrap();
    assert!(controls(&player, "morale").contains(&"Loss counter".into()));
    assert_eq!(player.words("fields.arm.options.horse"), "Horse (Hotheads)");
    assert_eq!(player.patch.0.len(), 2);
}

#[test]
fn a_switched_off_modifier_loses_its_control_unless_something_else_reads_that() {
    let mut player = Player::of("pike-and-shot");
    let before = controls(&player, "morale");
    for modifier in ["Casualty marker", "Grade", "Shaken"] {
        player.fill(modifier, &[("Switched off", "true")]).unwrap();
    }
    let after = controls(&player, "morale");
    let gone: Vec<&String> = before.iter().filter(|label| !after.contains(label)).collect();
    assert_eq!(gone, ["Grade", "Casualty markers"]);

    let player =
        Player::of("skirmish-courage").storing(r#"{"actions.courage.lines.leader.off":{"now":true}}"#);
    assert_eq!(
        controls(&player, "courage").len() + 1,
        controls(&Player::of("skirmish-courage"), "courage").len()
    );
}

#[test]
fn a_renamed_result_renames_its_state_and_the_cases_that_speak_of_it() {
    let mut player = Player::of("pike-and-shot");
    player.fill("What the results say", &[("Shaken, Name", "Wavering")]).unwrap();
    assert!(player.words("actions.morale.after.rout.text").ends_with("already Wavering"));
    for path in ["states.shaken.label", "fields.status.options.shaken", "lines.factors.shaken.label"] {
        assert_eq!(player.words(path), "Wavering");
    }
    player.fill("Wavering", &[("Amount", "-2")]).unwrap();
    assert_eq!(player.patch.0.len(), 2);
    player.reset(&player.topic("What the results say"));
    player.reset(&player.topic("Shaken"));
    assert_eq!(player.patch, Patch::default());
}

#[test]
fn ready_made_units_follow_renamed_troop_types_that_are_already_stored() {
    let stored = r#"{"fields.troop_type.options.a":{"was":"Type 1","now":"Guard"}}"#;
    let player = Player::of("two-lowest-dice").storing(stored);
    let labels: Vec<&str> = player.house.rules.types.iter().map(|kind| &*kind.def.label).collect();
    assert_eq!(labels[..2], ["Guard unit", "Type 2 unit"]);
}
