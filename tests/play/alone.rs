//! One unit's test: real dice, later choices, and refusals.

use steady::play::{DiceBy, Effect, Entry, LeadsTo, Prompt, QuickTap, Refusal, Tap, Who};
use steady::rules::author::TEMPLATE;
use steady::rules::{Reading, RunError, Var};

use crate::player::{LIBRARY, Player, outcomes, own_rules, rules};

#[test]
fn every_action_can_be_rolled_and_entered_as_it_opens() {
    for id in LIBRARY.with(|library| library.ids().map(String::from).collect::<Vec<_>>()) {
        let rules = rules(&id);
        for action in &rules.actions {
            let name = format!("{id}/{}", action.id());
            let mut player = Player::open(rules.clone(), action.id(), "");
            assert_eq!(player.try_tap(Tap::Roll), Ok(Effect::Taken), "{name}");
            player.tap(Tap::CloseResult);
            for _ in 0..10 {
                let entry = match player.test().prompt(Who::Everyone).unwrap() {
                    Prompt::Nothing | Prompt::Finished(_) => break,
                    Prompt::Card(card) => Entry::Card(card.max),
                    Prompt::Outcome(odds) => Entry::Outcome(odds.possible[0].outcome),
                    Prompt::Reading(throw) => Entry::Reading(*Reading::all_of(&throw).last().unwrap()),
                };
                if player.try_tap(Tap::Enter(Who::Everyone, entry)) == Ok(Effect::Taken) {
                    break;
                }
            }
            let dice_by = player.roll.result().map(|result| result.dice_by);
            assert_eq!(dice_by, action.has_chance().then_some(DiceBy::Player), "{name}");
        }
    }
}

#[test]
fn an_opposed_throw_is_entered_die_by_die_and_a_change_of_mind_starts_it_again() {
    let mut player = Player::open(rules("star-frontiers"), "close_combat", "");
    player.tap(Tap::StartOwnDice);
    player.enter(Reading::Face(6));
    assert_eq!(player.test().entrant(Who::Everyone).readings(), Some(&[Reading::Face(6)][..]));
    player.tap(Tap::ForgetOwnDice(Who::Everyone));
    assert!(matches!(player.test().prompt(Who::Everyone), Ok(Prompt::Outcome(_))));

    // The first two tie, and are thrown again.
    for face in [6, 6, 6] {
        player.enter(Reading::Face(face));
        assert_eq!(player.roll.result(), None);
    }
    player.enter(Reading::Face(3));
    assert_eq!(&*player.roll.result().unwrap().outcome(player.test().action()).def.label, "Big win");
}

#[test]
fn a_throw_that_cannot_be_is_refused_and_changes_nothing() {
    let mut player = Player::open(rules("pike-and-shot"), "morale", "");
    let before = player.test().entrants().to_vec();
    let refusal = player.try_tap(Tap::Enter(Who::Everyone, Entry::Reading(Reading::Total(13)))).unwrap_err();
    assert_eq!(refusal.to_string(), "2D6 can't total 13");
    assert_eq!((player.test().entrants(), player.roll.log()), (&before[..], &[][..]));
}

#[test]
fn a_granted_second_throw_is_the_apps_or_the_players_and_a_failed_one_is_reported() {
    let mut player = Player::open(rules("divisional-reroll"), "command", "");
    player.enter(Reading::Face(1));
    let (action, result) = (player.test().action(), player.roll.result().unwrap());
    let var = result.later_choices(action).next().unwrap();
    let revision = result.revisions(action, var).unwrap().remove(0);
    assert!(matches!(&revision.leads_to, LeadsTo::Throw(_, readings) if readings.len() == 6));

    let slot = var.slot;
    let revise =
        |face| Tap::Revise { result: 0, slot, value: revision.value, reading: Some(Reading::Face(face)) };
    assert!(matches!(player.try_tap(revise(7)), Err(Refusal::Run(RunError::NoSuchFace { .. }))));
    assert_eq!(player.try_tap(revise(6)), Ok(Effect::Revised));
    assert_eq!(player.roll.log().len(), 1);
    assert!(player.roll.log()[0].ends_with("(1, 6)"), "{:?}", player.roll.log());
}

#[test]
fn every_value_of_a_later_choice_is_offered() {
    let with_points = |most: i32| {
        let points = format!(
            "[actions.morale.inputs]\npoints = {{ label = \"Points\", max = {most}, timing = \"after\" }}"
        );
        own_rules(&TEMPLATE.replace(
            "[actions.morale.lines]",
            &format!("{points}\n[actions.morale.lines]\nspent = {{ add = \"points\" }}\nawe = {{ add = -15, label = \"Awe\" }}"),
        ))
    };
    let mut player = Player::open(with_points(20), "morale", "");
    player.enter(Reading::Total(4));
    let (action, result) = (player.test().action(), player.roll.result().unwrap());
    let revisions = result.revisions(action, Var::find(&action.vars, "points").unwrap()).unwrap();
    assert_eq!(revisions.iter().map(|revision| revision.value).collect::<Vec<_>>(), [18, 19, 20]);

    // A range too long to list is picked from like any other number.
    let mut player = Player::open(with_points(500), "morale", "");
    player.enter(Reading::Total(4));
    let (action, result) = (player.test().action(), player.roll.result().unwrap());
    let points = Var::find(&action.vars, "points").unwrap();
    assert_eq!(result.revisions(action, points), None);
    player.tap(Tap::Revise { result: 0, slot: points.slot, value: 400, reading: None });
    assert_eq!(outcomes(player.test()), ["pass"]);
}

#[test]
fn a_test_whose_odds_are_too_much_work_can_still_be_rolled() {
    let pack =
        TEMPLATE.replace("dice = { throw = \"2d6\" }", "dice = { throw = \"d100\", count = \"hits + 1\" }");
    let mut player = Player::open(own_rules(&pack), "morale", "hits=99");
    assert_eq!(player.test().odds(Who::Everyone), Err(&RunError::TooMuchWork));
    player.tap(Tap::Roll);
    assert_eq!(player.roll.result().unwrap().resolution.dice.len(), 100);
}

#[test]
fn a_unit_out_of_play_is_tested_only_at_the_players_word() {
    for (system, query, state) in [
        ("pike-and-shot", "status=routed", "Routed"),
        ("star-frontiers", "figures=9&figures_lost=9", "Destroyed"),
    ] {
        let mut player = Player::open(rules(system), "morale", query);
        assert_eq!(player.try_tap(Tap::Roll), Err(Refusal::OutOfPlay(state.into())), "{system}");
        player.tap(Tap::TestAnyway);
        assert_eq!(player.try_tap(Tap::Roll), Ok(Effect::Taken), "{system}");
    }
}

#[test]
fn a_routed_unit_still_takes_the_test_that_its_rout_calls_for() {
    let mut player = Player::open(rules("pike-and-shot"), "morale", "status=shaken");
    player.enter(Reading::Total(2));
    player.press(QuickTap::FollowUp);
    assert_eq!(player.try_tap(Tap::Roll), Ok(Effect::Taken));
    player.go_to("morale");
    assert_eq!(player.get("status"), "routed".into());
}
