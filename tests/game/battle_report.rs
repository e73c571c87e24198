//! The battle report: what it tells of a game, and what it leaves out.

use proptest::prelude::*;
use steady::data::Data;
use steady::game::report::{BattleReport, Report};
use steady::game::{
    Clock, CommentId, Game, GameReader, MarkMove, Move, NewUnit, Posting, RowId, ScenarioMove, UnitId,
    Verdict, VerdictMove,
};

use crate::properties::{in_every_system, step};
use crate::table::{BLUE, RED, Table, entropy};

const DATE: &str = "31 January 2026";
const PASS: &[i32] = &[6, 6];
const FAIL: &[i32] = &[1, 1];

impl Table {
    fn report(&self) -> Report {
        Report::of(&self.game, Some(&self.rules), DATE)
    }

    fn battle(&self) -> BattleReport {
        self.report().battles.remove(0)
    }

    /// Each turn of the latest battle: "2. Red: Foot 1 rallied."
    fn story(&self) -> Vec<String> {
        story(&self.battle())
    }

    fn morale(&mut self, unit: UnitId, faces: &[i32]) {
        self.take(unit, "morale", &[], faces);
    }

    fn put(&mut self, unit: UnitId, posting: Posting) {
        self.play(Move::Mark(MarkMove::Post { unit, posting }));
    }

    fn say(&mut self, turn: usize, text: &str) -> CommentId {
        let board = self.game.board();
        let id = board.new_comment_id(board.battle(), turn, &mut entropy(7));
        self.play(Move::Verdict(VerdictMove::Comment { id, text: text.into() }));
        id
    }

    fn decide(&mut self, battle: usize, verdict: Option<Verdict>) {
        self.play(Move::Verdict(VerdictMove::Decide { battle, verdict }));
    }

    fn correct_turn(&mut self, turn: usize) {
        self.play(Move::SetClock(Clock { turn, phase: 0, active: RED }));
    }
}

fn story(battle: &BattleReport) -> Vec<String> {
    let turns = battle.turns.iter().map(|turn| {
        let passages = turn.passages.iter().map(|passage| format!(" {}: {}", passage.side, passage.text));
        format!("{}.{}", turn.number, passages.collect::<String>())
    });
    turns.collect()
}

fn in_good_order(battle: &BattleReport, side: usize) -> Vec<usize> {
    battle.sides[side].strengths.iter().map(|strength| strength.in_good_order).collect()
}

fn foot(name: &str, formation: &[&str]) -> NewUnit {
    let formation = formation.iter().map(|name| (*name).into()).collect();
    NewUnit { name: Some(name.into()), kind: Some("foot".into()), formation, ..NewUnit::default() }
}

#[test]
fn a_whole_battle_reads_as_a_post() {
    let mut table = Table::new("pike-and-shot");
    table.play(Move::Rename { row: RowId::Game, name: "Cheriton".into() });
    table.play(Move::Scenario(ScenarioMove::Brief("Hold the ridge.\nDusk falls early.".into())));
    let commander = |name: &str, formation: &[&str]| NewUnit {
        name: Some(name.into()),
        ..NewUnit::commander(&table.rules, foot(name, formation).formation)
    };
    let units = vec![
        commander("Hopton", &[]),
        commander("Lisle", &["Centre", "Van"]),
        foot("Bard’s", &["Centre", "Van"]),
        foot("Paulet’s", &["Centre"]),
    ];
    table.play(Move::Add { side: RED, units });
    let [_, lisle, bards, paulets] = table.game.board().units_of(RED)[..] else { panic!() };
    let [first, second] = table.add(BLUE, "horse");
    table.put(second, Posting::InReserve);

    table.morale(bards, FAIL);
    table.morale(first, PASS);
    table.change(paulets, "casualty_markers", 3);
    table.say(1, "A bad start.\nIt got worse.");
    table.advance();
    table.advance();
    table.put(second, Posting::OnTable);
    table.morale(bards, FAIL);
    table.put(lisle, Posting::OutOfPlay);
    table.morale(first, FAIL);
    table.advance();
    table.decide(1, Some(Verdict::WonBy(BLUE)));
    table.play(Move::Verdict(VerdictMove::Explain { battle: 1, text: " The ridge fell. ".into() }));

    assert_eq!(table.report().to_string(), include_str!("../fixtures/battle-report.txt"));
}

#[test]
fn units_with_one_story_share_a_sentence_and_the_worst_comes_first() {
    let mut table = Table::new("pike-and-shot");
    let foot: [UnitId; 14] = table.add(RED, "foot");
    for unit in &foot[..12] {
        table.morale(*unit, FAIL);
    }
    table.change(foot[0], "status", "steady");
    table.morale(foot[11], FAIL);
    table.take(foot[12], "pursuit", &[], FAIL);
    assert_eq!(
        table.story(),
        ["1. Red: Foot 12 was shaken, then routed (Morale test). \
          Foot 1 was shaken (Morale test), then rallied. \
          Foot 2, Foot 3, Foot 4, Foot 5, Foot 6, Foot 7 and 4 other units were shaken (Morale test). \
          Foot 13 failed (Test not to pursue: Pursues)."]
    );
}

#[test]
fn only_the_three_hardest_hit_are_named() {
    let mut table = Table::new("pike-and-shot");
    for (unit, casualties) in table.add::<5>(RED, "foot").into_iter().zip([1, 2, 4, 3, 2]) {
        table.change(unit, "casualty_markers", casualties);
    }
    assert_eq!(
        table.story(),
        ["1. Red: The hardest hit were Foot 3 (Casualty markers 0 → 4), Foot 4 (0 → 3) and Foot 2 (0 → 2)."]
    );
}

#[test]
fn passes_slips_corrections_and_undone_moves_leave_no_trace() {
    let mut table = Table::new("pike-and-shot");
    let [passes, slips, corrected, undone, starts_shaken] = table.add(RED, "foot");
    table.correct(starts_shaken, "status", "shaken");
    table.morale(passes, PASS);
    table.change(slips, "status", "routed");
    table.change(slips, "status", "steady");
    table.change(slips, "casualty_markers", 3);
    table.change(slips, "casualty_markers", 1);
    table.morale(corrected, FAIL);
    table.correct(corrected, "status", "steady");
    table.morale(undone, FAIL);
    table.game.undo().unwrap();
    table.advance();
    table.correct(starts_shaken, "status", "steady");
    assert_eq!(table.story(), ["1.", "2."]);
    assert_eq!(in_good_order(&table.battle(), 0), [4, 4, 5]);
    assert!(table.report().to_string().contains("\nTURN 1\nNothing of note.\n"));
}

#[test]
fn a_result_that_is_changed_after_the_roll_is_told_as_it_ended_up() {
    let mut table = Table::new("pike-and-shot");
    let [unit] = table.add(RED, "foot");
    let mut second_thoughts = table.taken(table.form(unit, "morale", &[]), "morale", PASS);
    second_thoughts.revised = true;
    table.morale(unit, FAIL);
    table.play(Move::TakeTest(second_thoughts));
    assert_eq!(table.story(), ["1."]);
}

#[test]
fn units_may_be_added_removed_and_renamed_in_mid_game() {
    let mut table = Table::new("pike-and-shot");
    let [renamed, routed, removed, never_fielded] = table.add(RED, "foot");
    table.play(Move::Remove(never_fielded.into()));
    table.morale(renamed, FAIL);
    table.change(routed, "status", "routed");
    table.advance();
    table.play(Move::Rename { row: renamed.into(), name: "Greencoats".into() });
    let [_, mistake] = table.add(RED, "horse");
    for unit in [routed, removed, mistake] {
        table.play(Move::Remove(unit.into()));
    }
    assert_eq!(
        table.story(),
        [
            "1. Red: Foot 2 routed. Greencoats was shaken (Morale test).",
            "2. Red: Foot 3 was taken off the table. Horse 1 joined the battle."
        ]
    );
    let red = table.battle().sides.remove(0);
    assert_eq!(
        red.forces[0].particulars(),
        " (4 units): Greencoats (Foot), Foot 2, Foot 3, Horse 1 (from Turn 2)"
    );
    assert_eq!(red.standing, ["1 in good order, 1 shaken, 2 gone"]);
    assert_eq!(red.losses[..2], ["Routed in Turn 1: Foot 2", "Taken off the table in Turn 2: Foot 3"]);
}

#[test]
fn a_corrected_turn_number_takes_its_events_and_comments_with_it() {
    let mut table = Table::new("pike-and-shot");
    let [first, second] = table.add(RED, "foot");
    table.correct_turn(2);
    table.morale(first, FAIL);
    table.advance();
    table.advance();
    table.morale(second, FAIL);
    table.say(4, "Tapped twice.");
    table.correct_turn(3);
    assert_eq!(
        table.story(),
        ["2. Red: Foot 1 was shaken (Morale test).", "3. Red: Foot 2 was shaken (Morale test)."]
    );
    assert_eq!(&*table.battle().turns[1].comments[0].text, "Tapped twice.");
    assert_eq!(in_good_order(&table.battle(), 0), [2, 1, 0]);
}

#[test]
fn a_campaign_has_a_report_for_each_battle_with_the_latest_first() {
    let mut table = Table::new("pike-and-shot");
    let [unit] = table.add(RED, "foot");
    table.add::<1>(BLUE, "horse");
    table.morale(unit, FAIL);
    table.say(1, "First blood.");
    table.advance();
    table.play(Move::NextBattle);
    table.play(Move::AddSide);
    table.play(Move::Remove(BLUE.into()));
    table.decide(1, Some(Verdict::WonBy(BLUE)));
    assert_eq!(table.last(), "Result of battle 1: won by Blue\n");

    let [second, first] = &table.report().battles[..] else { panic!() };
    assert_eq!((second.number, &*second.result, story(second)), (2, "Undecided.", vec!["1.".into()]));
    assert_eq!(second.sides.iter().map(|side| &side.name).collect::<Vec<_>>(), ["Red", "Green"]);
    assert_eq!(first.result, "Victory for Blue.");
    assert_eq!(story(first), ["1. Red: Foot 1 was shaken (Morale test)."]);
    assert_eq!((first.turns[0].comments.len(), second.turns[0].comments.len()), (1, 0));
}

#[test]
fn only_the_players_say_who_won() {
    let mut table = Table::new("pike-and-shot");
    let ([unit], [_]) = (table.add(RED, "foot"), table.add(BLUE, "foot"));
    table.change(unit, "status", "routed");
    assert_eq!(table.battle().result, "Undecided.");
    table.decide(1, Some(Verdict::WonBy(RED)));
    table.decide(1, Some(Verdict::Drawn));
    assert_eq!(table.battle().result, "A draw.");
    table.game.undo().unwrap();
    assert_eq!(table.battle().result, "Victory for Red.");
    table.decide(1, None);
    assert_eq!(table.battle().verdict, None);
}

#[test]
fn comments_keep_their_order_and_are_changed_and_removed_one_by_one() {
    let mut table = Table::new("pike-and-shot");
    let ids: Vec<CommentId> = (0..12).map(|number| table.say(1, &number.to_string())).collect();
    assert_eq!(table.last(), "Comment on Turn 1\n  Game: “11”.\n");
    table.play(Move::Verdict(VerdictMove::RemoveComment(ids[0])));
    table.play(Move::Verdict(VerdictMove::Comment { id: ids[1], text: " \n".into() }));
    table.play(Move::Verdict(VerdictMove::Comment { id: ids[2], text: "two".into() }));
    let events = table.game.events().len();
    table.play(Move::Verdict(VerdictMove::Comment { id: ids[2], text: "two ".into() }));
    table.say(1, "");
    assert_eq!(table.game.events().len(), events);

    let comments = table.battle().turns.remove(0).comments;
    let texts: Vec<&str> = comments.iter().map(|comment| &*comment.text).collect();
    assert_eq!(texts, ["two", "3", "4", "5", "6", "7", "8", "9", "10", "11"]);
}

#[test]
fn two_phones_that_comment_on_one_turn_use_different_keys() {
    let mut table = Table::new("pike-and-shot");
    let ids = [1, 2].map(|phone| table.game.board().new_comment_id(1, 1, &mut entropy(phone)));
    for id in ids {
        table.play(Move::Verdict(VerdictMove::Comment { id, text: "Ouch.".into() }));
    }
    assert_eq!(table.game.board().comments(1).len(), 2);
}

#[test]
fn a_sides_own_test_comes_before_what_it_did_to_its_units() {
    let mut table = Table::new("ruthless");
    let [first, ..] = table.add::<4>(RED, "character");
    table.change(first, "health", "dead");
    table.take(RED, "side_check", &[], &[1]);
    assert_eq!(
        table.story(),
        [
            "1. Red: The whole side failed (Side check: Flees). Character 1 was lost as “Dead or unconscious”. \
          Character 2, Character 3 and Character 4 fled (Side check)."
        ]
    );
}

#[test]
fn a_system_with_no_states_tells_its_failed_rolls() {
    let mut table = Table::new("divisional-reroll");
    for unit in table.add::<3>(RED, "infantry") {
        table.take(unit, "command", &[], &[1]);
    }
    assert_eq!(table.story(), ["1. Red: All 3 brigades of Red failed (Command roll)."]);
    assert_eq!(table.report().chart_heading(), "Brigades in good order");
}

#[test]
fn the_loser_of_an_opposed_test_is_told_under_the_packs_own_word_for_a_turn() {
    let mut table = Table::new("kriegsspiel");
    let ([attacker], [defender]) = (table.add(RED, "battalion"), table.add(BLUE, "squadron"));
    table.fight(attacker, "close_combat", defender, &[6]);
    let text = table.report().to_string();
    assert!(
        text.contains(
            "\nZUG 1\nBlue: Squadron 1 was marked “Can't defend” and “Can't attack” (Close combat).\n"
        ),
        "{text}"
    );
    assert!(!text.contains("in all"), "a delay is no loss to be totalled: {text}");
}

#[test]
fn without_its_rules_a_game_still_has_its_forces_turns_comments_and_winner() {
    let mut table = Table::new("pike-and-shot");
    let [first, second] = table.add(RED, "foot");
    table.morale(first, FAIL);
    table.advance();
    table.put(second, Posting::OutOfPlay);
    table.say(2, "Off the edge.");
    table.decide(1, Some(Verdict::Drawn));
    let text = Report::of(&table.game, None, DATE).to_string();
    for part in [
        "A draw.",
        "Red (2 units): Foot 1, Foot 2",
        "TURN 2\nRed: Foot 2 was put out of play.\n\n> Off the edge.",
    ] {
        assert!(text.contains(part), "{text}");
    }
    assert!(text.contains("rules are not here"), "{text}");
    assert!(!text.contains("good order"), "{text}");
}

#[test]
fn a_game_of_format_1_is_told_from_its_boards() {
    let records = r#"[{"format":1,"system":"pike-and-shot","started":"2026-01-31"},
        {"label":"?","changes":[{"row":0,"now":{"name":"Old"}},{"row":1,"now":{"name":"Red"}}]},
        {"label":"?","changes":[{"row":2,"now":{"name":"Foot 1","side":1,"place":2,"group":"Van"}}]},
        {"label":"?","changes":[{"row":2,"now":{"fields.casualty_markers":1,"owes.morale":{"why":"Shot at"}}}]},
        {"label":"?","changes":[{"row":2,"was":{"owes.morale":{"why":"Shot at"}},"now":{"fields.status":"shaken"}}]},
        {"label":"?","changes":[{"row":0,"now":{"turn":2}}]},
        {"label":"?","changes":[{"row":2,"was":{"fields.status":"shaken"},"now":{"fields.status":"routed"}}]}]"#;
    let mut reader = GameReader::default();
    for record in Data::from_json(records).unwrap().items() {
        reader.read_record(record).unwrap();
    }
    let table = Table { game: reader.finish().unwrap(), ..Table::new("pike-and-shot") };
    assert_eq!(table.story(), ["1. Red: Foot 1 was shaken (Morale test).", "2. Red: Foot 1 routed."]);
    assert_eq!(table.battle().sides[0].forces[1].name, "Van");
}

#[test]
fn a_name_that_runs_right_to_left_is_isolated() {
    let mut table = Table::new("pike-and-shot");
    let [unit] = table.add(RED, "foot");
    table.play(Move::Rename { row: unit.into(), name: "גדוד 1".into() });
    table.change(unit, "status", "shaken");
    assert_eq!(table.story(), ["1. Red: \u{2068}גדוד 1\u{2069} was shaken."]);
}

#[test]
fn after_random_play_in_every_system_the_report_agrees_with_the_board() {
    in_every_system(|rules, seeds| {
        let mut game = Game::new(rules, "2026-01-31");
        for seed in seeds {
            let _refused = step(&mut game, rules, seed);
        }
        let (board, report) = (game.board(), Report::of(&game, Some(rules), DATE));
        prop_assert_eq!(report.battles.len(), board.battle());
        let battle = &report.battles[0];
        prop_assert!(battle.turns.is_sorted_by(|one, next| one.number < next.number));
        prop_assert_eq!(battle.turns.last().unwrap().number, board.turn());
        for side in &battle.sides {
            let (told, actual) =
                (side.strengths.last().unwrap(), board.strength(rules, &board.units_of(side.id)));
            prop_assert_eq!((told.in_good_order, told.shaken), (actual.in_good_order, actual.shaken));
        }
        for text in [report.to_string(), Report::of(&game, None, DATE).to_string()] {
            prop_assert_eq!(text.matches("\nLOSSES\n").count(), board.battle());
        }
        Ok(())
    });
}

#[test]
fn a_state_that_a_unit_ends_in_comes_with_its_values() {
    for (system, field, said) in [
        ("loose-files", "dp", "Has DPs at the end: Unit 1 (DPs: 3)"),
        ("kriegsspiel", "turns_to_attack", "Can't attack at the end: Unit 1 (Züge until it can attack: 3)"),
    ] {
        let mut table = Table::new(system);
        table.play(Move::Add { side: RED, units: vec![NewUnit::default()] });
        table.change(table.game.board().units()[0], field, 3);
        let text = table.report().to_string();
        assert!(text.contains(said), "{text}");
    }
}
