//! Changes of dice, and other changes that can spoil a test's odds.

use steady::rules::editing::Entry;
use steady::rules::house::cautions;
use steady::rules::{Odds, Patch};

use crate::player::{Player, every_system};

fn cautioned(player: &Player) -> Vec<String> {
    let published = Player::with(player.pack.clone(), Patch::default()).house.rules;
    cautions(&published, &player.house.rules).iter().map(ToString::to_string).collect()
}

#[test]
fn a_pool_of_other_dice_still_counts_its_successes() {
    let mut entered = Player::of("skirmish-courage");
    entered.fill("Dice", &[("Dice", "D10")]).unwrap();
    let stored = r#"{"actions.courage.lines.dice.throw":{"was":"courage","now":"d10"}}"#;
    for mut player in [entered, Player::of("skirmish-courage").storing(stored)] {
        assert_eq!(player.odds("courage", "{}"), r#"{"pass":"3439/10000","fail":"6561/10000"}"#);
        assert!(player.sheet().contains("D10s") && !player.sheet().contains("D6"), "{}", player.sheet());
        player.reset(&player.topic("Dice"));
        assert_eq!(player.patch, Patch::default());
    }
}

#[test]
fn a_pool_says_which_faces_count_once_they_are_others() {
    let mut player = Player::of("tercios");
    player.fill("Dice", &[("Dice", "d10")]).unwrap();
    let sheet = player.sheet();
    assert!(
        sheet.contains("Faces that count as successes: 5–10.") && !sheet.contains("Any 5 or 6"),
        "{sheet}"
    );
}

#[test]
fn dice_that_would_not_be_read_as_meant_are_refused() {
    let refusal = Player::of("skirmish-courage").fill("Dice", &[("Dice", "2d6")]).unwrap_err();
    assert!(refusal.to_string().contains("give just the die"), "{refusal}");
    let refusal = Player::of("star-frontiers").fill("Your die", &[("Your die, Dice", "d10")]).unwrap_err();
    assert!(refusal.to_string().contains("Dice: each face of this die has a meaning"), "{refusal}");
}

#[test]
fn no_change_of_dice_settles_a_test_in_silence() {
    let mut tried = 0;
    for player in every_system() {
        let house = &player.house;
        let outcomes = |player: &Player| {
            let actions = player.house.rules.actions.iter();
            let odds = actions.map(|action| Odds::of(action, &action.preset()).unwrap());
            odds.map(|odds| odds.possible.len()).collect::<Vec<_>>()
        };
        let Some(topic) = house.topics().into_iter().find(|topic| topic.label == "Dice") else { continue };
        for dice in ["d2", "d10", "9d6"] {
            let mut copy = house.working_copy(&topic);
            for control in house.controls(&topic, &copy).iter().filter(|control| control.label == "Dice") {
                control.enter(&mut copy, &Entry::Typed(dice.into()));
            }
            let Ok(patch) = house.save(&topic, &copy) else { continue };
            let after = Player::with(player.pack.clone(), patch);
            let has_fewer =
                outcomes(&player).iter().zip(outcomes(&after)).any(|(before, after)| after < *before);
            assert!(!has_fewer || !cautioned(&after).is_empty(), "{}: {dice}", house.rules.id());
            tried += usize::from(has_fewer);
        }
    }
    assert!(tried >= 20, "only {tried} changes lost a result");
}

#[test]
fn a_result_or_a_natural_roll_that_is_out_of_reach_is_named() {
    let mut player = Player::of("pike-and-shot");
    player.fill("Unsupported", &[("Amount", "-2")]).unwrap();
    assert_eq!(cautioned(&player), [""; 0]);
    player.fill("Dice", &[("Dice", "1d6")]).unwrap();
    assert_eq!(cautioned(&player), ["Morale test: no throw gives “Passes” with the form as it opens."]);

    let with_order_dice = |dice: &str| {
        let stored = format!(r#"{{"actions.order.lines.dice.throw":{{"was":"2d6","now":"{dice}"}}}}"#);
        Player::of("hits-and-break").storing(&stored)
    };
    let told = cautioned(&with_order_dice("3d6"));
    assert!(told.iter().any(|caution| caution.contains("no throw gives “Snake eyes")), "{told:?}");
    let player = with_order_dice("1d12");
    assert!(cautioned(&player)[0].ends_with("goes by the same total on 1D12."), "{:?}", cautioned(&player));
    assert!(player.words("actions.order.after.blunder.text").ends_with("that same total on 1D12)"));
}

#[test]
fn every_new_modifier_says_which_way_it_moves_the_odds() {
    for player in every_system() {
        let house = &player.house;
        for topic in house.topics().iter().filter(|topic| topic.label == "Add a modifier") {
            let action = house.rules.actions.iter().find(|action| *action.def.label == *topic.group).unwrap();
            let has_good_result = action.outcomes.iter().any(|outcome| outcome.is_good());
            let effect = house.effect(topic, &house.working_copy(topic));
            assert_eq!(effect.is_some(), has_good_result, "{}: {}", house.rules.id(), topic.group);
        }
    }
    let player = Player::of("pike-and-shot");
    let topic = player.topic("Add a modifier");
    let mut copy = player.house.working_copy(&topic);
    copy.set_at(&format!("{}.to", topic.paths[0]), "target".into());
    let effect =
        "+1 to the number needed makes the test harder: 58% to pass becomes 42%, with the form as it opens.";
    assert_eq!(player.house.effect(&topic, &copy).unwrap(), effect);
}
