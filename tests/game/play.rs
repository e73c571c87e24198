use steady::game::{FinishedTest, Formation, FormationMove, GameTap, GameTest, Move};
use steady::play::{Effect, Tap, Who};
use steady::rules::{Progress, Thrown, Var, resolve};

use crate::table::{BLUE, RED, Table, entropy};

#[test]
fn a_test_reads_the_unit_changes_it_and_is_logged() {
    let mut table = Table::new("pike-and-shot");
    let [foot] = table.add(RED, "foot");
    table.change(foot, "casualty_markers", 1);
    assert_eq!(
        table.last(),
        "Foot 1, Casualty markers: 1\n  Foot 1: Casualty markers 0 → 1. Due: Morale test.\n"
    );
    table.take(foot, "morale", &[("general_near", 1)], &[2, 4]);
    assert_eq!(
        table.last(),
        "Foot 1, Morale test: Shaken\n  Foot 1: Shaken. Dice 2, 4. 2D6 6, C-in-C within 12\" +1, \
         Casualty marker −1 = 6 against 7. Status Steady → Shaken.\n"
    );
    assert!(table.due_tests(foot).is_empty());
    assert_eq!(table.input(foot, "morale", "general_near"), 0, "a tick lasts one test");
}

#[test]
fn real_dice_are_logged_without_faces() {
    let mut table = Table::new("pike-and-shot");
    let [foot] = table.add(RED, "foot");
    let form = table.form(foot, "morale", &[]);
    let Ok(Progress::Done(result)) =
        resolve(table.action("morale"), &form.values, &Thrown::Outcome(Default::default()))
    else {
        panic!("a pass needs no total");
    };
    table.play(Move::TakeTest(FinishedTest::new(table.index("morale"), vec![(form, *result)])));
    assert_eq!(table.last(), "Foot 1, Morale test: Passes\n  Foot 1: Passes. Own dice (2D6, need 7+).\n");
}

#[test]
fn the_log_tells_namesakes_apart_by_their_sides() {
    let mut table = Table::new("pike-and-shot");
    let ([first, second], [_]) = (table.add(RED, "foot"), table.add(BLUE, "foot"));
    table.change(first, "status", "shaken");
    assert_eq!(table.last(), "Foot 1 (Red), Status: Shaken\n  Foot 1 (Red): Status Steady → Shaken.\n");
    assert_eq!(table.game.board().full_name(second), "Foot 2");
}

#[test]
fn a_follow_up_is_due_even_out_of_play() {
    let mut table = Table::new("pike-and-shot");
    let [foot] = table.add(RED, "foot");
    table.correct(foot, "status", "shaken");
    table.take(foot, "morale", &[], &[1, 1]);
    assert!(table.game.board().is_out(&table.rules, foot));
    assert_eq!(table.due_tests(foot), ["rout_distance"]);
    assert_eq!(table.game.board().menu(&table.rules, foot)[0], table.index("rout_distance"));
    table.take(foot, "rout_distance", &[], &[3, 4]);
    assert!(table.last().contains("Inches: 7"));
    table.change(foot, "casualty_markers", 1);
    assert!(table.due_tests(foot).is_empty());
}

#[test]
fn a_change_raises_a_flag_once_a_turn_and_a_correction_never() {
    let mut table = Table::new("strength-points");
    let [stand, other] = table.add(RED, "six");
    table.correct(other, "sp", 2);
    table.change(stand, "sp", 4);
    assert!(table.due_tests(stand).is_empty() && table.due_tests(other).is_empty());
    table.change(stand, "sp", 3);
    table.advance();
    assert_eq!(table.due_tests(stand), ["morale"], "a flag outlasts the turn, and does not block it");
    table.take(stand, "morale", &[], &[3]);
    table.take(stand, "losses", &[("lost", 1)], &[]);
    assert!(table.due_tests(stand).is_empty());
    assert_eq!(table.get(stand, "halted"), true.into());
    table.advance();
    assert_eq!(table.get(stand, "halted"), false.into());
    table.change(stand, "sp", 1);
    assert_eq!(table.due_tests(stand), ["morale"]);
    table.play(Move::Dismiss { from: vec![stand.into()], action: table.index("morale") });
    assert!(table.due_tests(stand).is_empty());
}

#[test]
fn a_death_calls_on_the_whole_side_and_the_side_counts_its_losses() {
    let mut table = Table::new("ruthless");
    let [dead, friend, coward] = table.add(RED, "character");
    let [foe] = table.add(BLUE, "character");
    table.change(dead, "health", "dead");
    assert_eq!([dead, friend, foe].map(|row| table.due_tests(row)), [vec![], vec!["toughness_test"], vec![]]);
    table.take(coward, "toughness_test", &[], &[1]);
    table.advance();
    assert_eq!(table.due_tests(RED), ["side_check"]);
    assert_eq!(table.input(RED, "side_check", "dead_out_or_lily_livered"), 2);
    table.take(RED, "side_check", &[], &[2]);
    assert!(table.last().starts_with("Red, Side check: Flees"));
    assert_eq!([friend, foe].map(|row| table.game.board().is_out(&table.rules, row)), [true, false]);
    table.advance();
    table.advance();
    assert!(table.due_tests(RED).is_empty());
}

#[test]
fn an_opposed_test_reads_and_changes_both_units() {
    let mut table = Table::new("kriegsspiel");
    let ([ours], [theirs]) = (table.add(RED, "battalion"), table.add(BLUE, "squadron"));
    table.take(theirs, "canister", &[], &[4]);
    assert_eq!(table.game.board().enemies(&table.rules, ours), [theirs]);
    // Canister on the enemy swaps die II, whose 2 is then an enemy G.
    table.fight(ours, "close_combat", theirs, &[2]);
    let fields = ["turns_to_defend", "turns_to_attack", "under_canister"];
    assert_eq!(fields.map(|id| table.get(theirs, id)), [3.into(), 6.into(), false.into()]);
    assert_eq!(table.get(ours, "turns_to_attack"), 0.into());
}

#[test]
fn a_sides_input_is_asked_once_and_a_friend_fills_another() {
    let mut table = Table::new("skirmish-courage");
    let ([man, officer], [foe]) = (table.add(RED, ""), table.add(BLUE, ""));
    table.correct(officer, "rank", "officer");
    table.take(officer, "courage", &[("side_ahead", 1)], &[1; 10]);
    assert_eq!([man, foe].map(|row| table.input(row, "courage", "side_ahead")), [1, 0]);
    let (action, board) = (table.action("courage"), table.game.board());
    let var = Var::find(&action.vars, "leader_failed").unwrap();
    assert_eq!(board.friends(&table.rules, man, var), [officer]);
    let mut test = table.open(man, "courage");
    let befriend = GameTap::Friend { entrant: 0, slot: var.slot, friend: Some(officer) };
    assert_eq!(table.tap(&mut test, befriend), Effect::None);
    assert_eq!(test.test().values(Who::Everyone).get(var), 1);
    assert_eq!(test.parties()[0].friend(var.slot), Some(officer));
}

#[test]
fn several_units_roll_apart_or_share_one_throw() {
    let mut table = Table::new("micro-armour");
    let stands: [_; 25] = table.add(RED, "tank");
    table.correct(stands[1], "suppressed", true);
    for (id, shared) in [("move", true), ("fire", false)] {
        let mut test =
            GameTest::together(table.game.board(), &table.rules, RED, &stands, Some(table.index(id)))
                .unwrap();
        assert_eq!(table.tap(&mut test, GameTap::Test(Tap::Roll)), Effect::Taken);
        let results: Vec<_> = test.test().results().iter().map(|result| &result.resolution).collect();
        assert_eq!(results.iter().all(|result| result.dice == results[0].dice), shared);
        assert_eq!(results[1].compared.unwrap().score, results[1].dice[0].face + 4);
        table.play(Move::TakeTest(test.finished()));
        assert_eq!(table.game.events().last().unwrap().lines.len(), 25);
    }
    let failed =
        |table: &Table| stands.iter().filter(|row| table.get(**row, "cannot_fire") == true.into()).count();
    assert!(failed(&table) > 0 && table.last().contains(&format!("Fails ×{}", failed(&table))));
    table.game.undo().unwrap();
    assert_eq!(failed(&table), 0);
}

#[test]
fn a_choice_after_the_roll_replaces_its_result() {
    let mut table = Table::new("legion-control");
    let [unit] = table.add(RED, "b_grade");
    let shifted = table.form(unit, "control", &[("leader_attached", 1), ("leader_shift", 1)]);
    table.take(unit, "control", &[("leader_attached", 1)], &[2]);
    assert_eq!(table.get(unit, "halted"), true.into());
    table.play(Move::TakeTest(FinishedTest { revised: true, ..table.taken(shifted, "control", &[2]) }));
    assert_eq!(table.get(unit, "halted"), false.into());
    assert!(table.last().starts_with("B grade 1, Control test, changed after the roll: Acts freely"));
    table.game.undo().unwrap();
    assert_eq!(table.get(unit, "halted"), true.into());
}

#[test]
fn undo_puts_a_card_back_and_leaves_the_draw_struck_out() {
    let mut table = Table::new("courage-cards");
    let [company] = table.add(RED, "committed");
    let drawn =
        |table: &Table| table.game.board().drawn(table.action("courage_check").deck.as_ref().unwrap());
    let mut entropy = entropy(7);
    for expected in (1..=36).chain([1, 2]) {
        let (mut cards, mut form) = (drawn(&table), table.form(company, "courage_check", &[]));
        table.action("courage_check").deck.as_ref().unwrap().draw(&mut cards, &mut form.values, &mut entropy);
        table.play(Move::TakeTest(FinishedTest {
            drawn: Some(cards),
            ..table.taken(form, "courage_check", &[])
        }));
        assert_eq!(drawn(&table).len(), expected);
    }
    table.game.undo().unwrap();
    assert_eq!(drawn(&table).len(), 1);
    assert_eq!(table.game.report(Some(&table.rules)).matches("[Undone] Committed company 1").count(), 1);
    table.play(Move::Reshuffle);
    assert!(drawn(&table).is_empty() && table.game.redoable().is_none());
}

#[test]
fn no_more_figures_are_suppressed_than_are_left() {
    let mut table = Table::new("fubar");
    let [squad] = table.add(RED, "");
    table.change(squad, "suppressed", 4);
    table.change(squad, "figures_lost", 7);
    assert_eq!(table.get(squad, "suppressed"), 1.into());
}

#[test]
fn a_result_leaves_the_sides_input_for_the_next_test() {
    let mut table = Table::new("lion-rampant-galatians");
    let ([first, second], [foe]) = (table.add(RED, "foot"), table.add(BLUE, "foot"));
    assert_eq!(table.input(first, "activation", "first_turn"), 1);
    table.take(first, "activation", &[], &[1, 1]);
    assert!(table.last().starts_with("Foot 1 (Red), Activation: Try another"));
    assert_eq!(table.input(foe, "activation", "attempt"), 0);
    table.take(second, "activation", &[], &[6, 6]);
    assert!(table.last().starts_with("Foot 2, Activation: Acts last"));

    table.advance();
    table.advance();
    assert_eq!(table.input(first, "activation", "first_turn"), 0);
    table.take(first, "activation", &[], &[6, 6]);
    table.take(second, "activation", &[], &[1, 1]);
    assert!(table.last().starts_with("Foot 2, Activation: Turn ends"));
}

#[test]
fn a_legion_that_has_routed_stays_shaken() {
    let mut table = Table::new("legion-control");
    let [unit] = table.add(RED, "");
    table.change(unit, "doing", "routing");
    assert_eq!(table.due_tests(unit), ["rout"]);
    table.take(unit, "rout", &[], &[]);
    assert_eq!(table.get(unit, "shaken"), true.into());
}

#[test]
fn both_sides_of_a_close_combat_must_take_their_losses() {
    let mut table = Table::new("star-frontiers");
    let ([ours], [theirs]) = (table.add(RED, "platoon"), table.add(BLUE, "platoon"));
    table.fight(ours, "close_combat", theirs, &[5, 2]);
    assert_eq!([table.due_tests(ours), table.due_tests(theirs)], [["losses"], ["losses"]]);
}

#[test]
fn a_result_that_no_enemy_took_says_so() {
    let mut table = Table::new("kriegsspiel");
    let [ours] = table.add(RED, "");
    table.take(ours, "close_combat", &[], &[5]);
    assert!(!table.last().contains("No enemy was picked"), "there is none to pick");
    table.add::<1>(BLUE, "");
    table.take(ours, "close_combat", &[], &[5]);
    assert!(table.last().contains("No enemy was picked"));
}

#[test]
fn a_stand_counts_the_headquarters_in_its_group() {
    let mut table = Table::new("micro-armour");
    let ([near, far], [hq]) = (table.add(RED, "tank"), table.add(RED, "headquarters"));
    table.play(Move::Formation(FormationMove::Assign {
        units: vec![near, hq],
        to: Formation::whole(RED).inner("A Company"),
    }));
    assert_eq!([near, far, hq].map(|row| table.input(row, "move", "headquarters")), [1, 0, 1]);
}
