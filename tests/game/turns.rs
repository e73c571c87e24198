use steady::game::{Answer, Clock, Move, RowId, phase_questions};

use crate::table::{BLUE, RED, Table};

fn clock(table: &Table) -> String {
    table.game.board().clock_text(&table.rules, table.game.board().clock(&table.rules))
}

/// The row and the input of each question.
fn asked(table: &Table) -> Vec<(RowId, String)> {
    let questions = phase_questions(table.game.board(), &table.rules, &[]);
    questions.iter().map(|question| (question.row, question.var.id().into())).collect()
}

#[test]
fn timers_tick_and_only_the_unknown_is_asked() {
    let mut table = Table::new("kriegsspiel");
    let [beaten, shelled, _idle] = table.add(RED, "battalion");
    table.take(beaten, "beaten", &[], &[]);
    assert_eq!(asked(&table), []);
    table.take(shelled, "canister", &[], &[4]);
    assert_eq!(asked(&table), [(shelled.into(), "still_under_fire".into())]);
    let path = "actions.end_turn.inputs.still_under_fire".into();
    table.play(Move::Advance(vec![Answer { row: shelled.into(), path, value: 1 }]));
    assert_eq!(
        table.last(),
        "On to Zug 2\n  Battalion 1: Züge until it can defend 2 → 1. Züge until it can attack 3 → 2.\n  \
         Battalion 2: Due: Canister.\n"
    );
    table.advance();
    assert_eq!(table.get(shelled, "under_canister"), false.into());
    table.game.undo().unwrap();
    assert_eq!((clock(&table), table.get(beaten, "turns_to_defend")), ("Zug 2".into(), 1.into()));
}

#[test]
fn sides_take_turns_and_a_phase_concerns_the_side_it_names() {
    let mut table = Table::new("crt-disruption");
    let ([ours], [theirs]) = (table.add(RED, "unit"), table.add(BLUE, "unit"));
    table.change(ours, "disrupted", true);
    table.change(theirs, "disrupted", true);
    assert_eq!(asked(&table), [(ours.into(), "enemy_adjacent".into())]);
    let mut seen = Vec::new();
    for _ in 0..4 {
        table.advance();
        seen.push((clock(&table), table.get(theirs, "disrupted") == true.into()));
    }
    let expected = [
        ("Turn 1, Red: Rest of the turn", true),
        ("Turn 1, Blue: Movement", true),
        ("Turn 1, Blue: Rest of the turn", false),
        ("Turn 2, Red: Movement", false),
    ];
    assert_eq!(seen, expected.map(|(clock, disrupted)| (clock.to_string(), disrupted)));

    let mut table = Table::new("stand-quality");
    let stands = [table.add::<1>(RED, "armoured")[0], table.add::<1>(BLUE, "armoured")[0]];
    stands.into_iter().for_each(|stand| table.change(stand, "suppressed", true));
    table.advance();
    assert_eq!(stands.map(|stand| table.get(stand, "suppressed")), [true.into(), false.into()]);
}

#[test]
fn correcting_the_turn_runs_nothing() {
    let mut table = Table::new("kriegsspiel");
    let [unit] = table.add(RED, "battalion");
    table.take(unit, "beaten", &[], &[]);
    table.play(Move::SetClock(Clock { turn: 7, phase: 0, active: RED }));
    assert_eq!((clock(&table), table.get(unit, "turns_to_defend")), ("Zug 7".into(), 2.into()));
}

#[test]
fn the_next_battle_keeps_what_lasts() {
    let mut table = Table::new("nhwc");
    let ([unit], [leader]) = (table.add(RED, "infantry"), table.add(RED, "leader"));
    table.change(unit, "disordered", true);
    table.take(unit, "morale", &[("night", 1)], &[1]);
    table.take(unit, "promotion", &[], &[6]);
    assert!(table.last().contains("Quality (Q) 4 → 5"));
    assert_eq!(table.game.board().menu(&table.rules, leader)[0], table.index("leader_improvement"));
    table.take(leader, "leader_improvement", &[], &[6]);
    table.advance();
    assert_eq!(table.input(unit, "morale", "night"), 1);
    table.play(Move::NextBattle);
    let fields = ["quality", "promotions", "disordered"];
    assert_eq!(fields.map(|id| table.get(unit, id)), [5.into(), 1.into(), false.into()]);
    assert_eq!(["leadership", "improved"].map(|id| table.get(leader, id)), [4.into(), false.into()]);
    assert_eq!((clock(&table), table.input(unit, "morale", "night")), ("Turn 1".into(), 0));
}

#[test]
fn a_unit_does_not_recover_in_the_turn_that_shook_it() {
    let mut table = Table::new("two-lowest-dice");
    let [unit] = table.add(RED, "first");
    table.take(unit, "morale", &[], &[1, 10]);
    assert!(phase_questions(table.game.board(), &table.rules, &[]).is_empty());
    table.advance();
    assert_eq!(table.get(unit, "status"), "shaken".into());
    assert_eq!(phase_questions(table.game.board(), &table.rules, &[]).len(), 1);
    table.advance();
    assert_eq!(table.get(unit, "status"), "normal".into());
}

#[test]
fn disorder_lasts_out_the_turn_and_longer_from_the_enemys() {
    let mut table = Table::new("hits-and-break-v44");
    let ([ours], [theirs]) = (table.add(RED, "fresh"), table.add(BLUE, "fresh"));
    table.take(ours, "order", &[], &[1, 1, 1, 1]);
    table.take(theirs, "morale", &[], &[1, 1, 1, 1]);
    for markers in [[1, 2], [1, 1], [0, 1], [0, 0]] {
        assert_eq!([ours, theirs].map(|row| table.get(row, "disorder")), markers.map(Into::into));
        table.advance();
    }
}

#[test]
fn an_unformed_unit_reorders_after_a_whole_turn() {
    let mut table = Table::new("morale-point");
    let [unit] = table.add(RED, "twelve");
    table.change(unit, "unformed", true);
    for is_unformed in [true, false] {
        table.advance();
        assert_eq!(table.get(unit, "unformed"), is_unformed.into());
    }
}
