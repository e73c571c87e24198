//! Saving a game's set-up as a scenario, and starting games from it.

use steady::data::Data;
use steady::game::scenario::{Contents, SetUp, Start};
use steady::game::{
    Board, Clock, Game, MarkMove, Move, MoveError, NewUnit, Posting, RowId, ScenarioMove, UnitId, Verdict,
    VerdictMove,
};
use steady::rules::Preset;
use steady::store::{Kept, Save, Store};

use crate::browser::Browser;
use crate::table::{BLUE, RED, Table, every_pack};

const MARKERS: &str = "casualty_markers";

fn choices(table: &Table) -> Vec<(Start, SetUp)> {
    SetUp::choices(&table.game, &table.rules).unwrap()
}

fn likeliest(table: &Table) -> SetUp {
    choices(table).remove(0).1
}

/// Each unit that does not start fresh, in words.
fn worn(table: &Table, board: &Board) -> Vec<String> {
    let units = Contents::of(board, &table.rules).worn_units.into_iter();
    units.map(|worn| format!("{}: {}", board.name(worn.unit), worn.differences.join(", "))).collect()
}

fn mark(table: &mut Table, unit: UnitId, marker: &str) {
    table.play(Move::Mark(MarkMove::PutMarker { row: unit.into(), name: marker.into() }));
}

fn post(table: &mut Table, unit: UnitId, posting: Posting) {
    table.play(Move::Mark(MarkMove::Post { unit, posting }));
}

/// Saves the likeliest set-up of a table's game as a scenario.
fn saved(store: &Store, table: &Table, title: &str) -> Save {
    let game = store.games().create_from(table.rules.id(), table.game.board(), "Played");
    store.scenarios().save(&game.save, &likeliest(table), title).save
}

#[test]
fn a_game_in_mid_play_gives_its_set_up_and_not_its_losses() {
    let mut table = Table::new("pike-and-shot");
    let [battered, fresh, reserve] = table.add(RED, "foot");
    let [horse] = table.add(BLUE, "horse");
    table.correct(battered, MARKERS, 2);
    mark(&mut table, battered, "Behind the hedge");
    post(&mut table, reserve, Posting::InReserve);
    table.play(Move::Mark(MarkMove::Note { row: reserve.into(), text: "Comes on turn 2".into() }));

    table.change(fresh, MARKERS, 1);
    table.take(fresh, "morale", &[], &[1, 1]);
    table.advance();
    table.change(battered, MARKERS, 4);
    mark(&mut table, fresh, "Out of powder");
    post(&mut table, reserve, Posting::OnTable);
    table.play(Move::Remove(horse.into()));
    table.play(Move::Rename { row: fresh.into(), name: "Whitecoats".into() });
    let [late] = table.add(BLUE, "artillery");
    table.change(late, MARKERS, 3);

    let all = choices(&table);
    let starts: Vec<Start> = all.iter().map(|(start, _)| *start).collect();
    assert_eq!(starts, [Start::AsPlayBegan, Start::Fresh, Start::AsTheyStand]);
    let SetUp { board, returned, reinforcements } = &all[0].1;
    assert_eq!(worn(&table, board), ["Foot 1: Casualty markers: 2, Behind the hedge"]);
    assert_eq!(
        Contents::of(board, &table.rules).forces,
        ["Red: 3 units, 1 in reserve", "Blue: 2 units, 1 in reserve"]
    );
    assert_eq!((board.name(fresh), board.note(reserve)), ("Whitecoats", Some("Comes on turn 2")));
    assert_eq!((&returned[..], &reinforcements[..]), (&[horse][..], &[late][..]));

    assert_eq!(worn(&table, &all[1].1.board), [""; 0]);
    assert_eq!(all[1].1.board.posting(reserve), Posting::InReserve);
    assert!(worn(&table, &all[2].1.board)[1].starts_with("Whitecoats: Status: Shaken"));
    for (_, SetUp { board, .. }) in &all {
        assert_eq!(board.turn(), 1);
        assert!(board.units().iter().all(|unit| board.due_tests(&table.rules, *unit).is_empty()));
    }
}

#[test]
fn a_game_that_is_only_set_up_is_copied_as_it_stands() {
    let mut table = Table::new("pike-and-shot");
    let [foot] = table.add(RED, "foot");
    assert_eq!(choices(&table).len(), 1);
    table.change(foot, MARKERS, 1);
    assert_eq!(worn(&table, &likeliest(&table).board), ["Foot 1: Casualty markers: 1"]);

    table.advance();
    table.change(foot, MARKERS, 2);
    assert_eq!(worn(&table, &likeliest(&table).board), ["Foot 1: Casualty markers: 1"]);
}

#[test]
fn a_rating_that_is_corrected_in_play_counts_from_the_start() {
    let mut table = Table::new("strength-points");
    table.play(Move::Add { side: RED, units: vec![NewUnit::default()] });
    let unit = table.game.board().units()[0];
    table.play(Move::SetClock(Clock { turn: 2, ..table.game.board().clock(&table.rules) }));
    table.change(unit, "sp", 3);
    table.correct(unit, "starting_sp", 9);

    let board = likeliest(&table).board;
    assert_eq!(["starting_sp", "sp"].map(|id| board.value(unit, table.field(id))), [9, 9]);
}

#[test]
fn a_campaign_gives_the_set_up_of_its_latest_battle() {
    let mut table = Table::new("pike-and-shot");
    let [foot, disbanded] = table.add(RED, "foot");
    table.advance();
    table.play(Move::Remove(disbanded.into()));
    table.play(Move::NextBattle);
    table.correct(foot, MARKERS, 1);
    table.advance();
    table.change(foot, MARKERS, 3);

    let board = likeliest(&table).board;
    assert_eq!((board.battle(), board.units()), (1, &[foot][..]));
    assert_eq!(worn(&table, &board), ["Foot 1: Casualty markers: 1"]);
}

#[test]
fn each_game_of_a_scenario_starts_afresh_and_changes_no_other() {
    let browser = Browser::default();
    let store = browser.tab();
    let mut table = Table::new("pike-and-shot");
    table.add::<2>(RED, "foot");
    table.play(Move::Scenario(ScenarioMove::Brief(" Hold the ridge.\n\nUntil dark. ".into())));
    table.advance();
    table.play(Move::Verdict(VerdictMove::Decide { battle: 1, verdict: Some(Verdict::WonBy(RED)) }));
    let scenario = saved(&store, &table, " Edgehill ");
    let stored = store.games().export(&scenario).text;

    let mut first = store.scenarios().start(&scenario).unwrap().save;
    let advanced =
        store.games().change(&mut first, |game| game.play(&table.rules, &Move::Advance(Vec::new())));
    assert_eq!(advanced, Ok(Kept::Saved));
    assert_eq!(store.games().delete(first.id()), Kept::Saved);
    let second = store.scenarios().start(&scenario).unwrap().save;

    let second = browser.tab().games().open(second.id()).unwrap();
    let (game, board) = (second.game(), second.game().board());
    assert_eq!([first.game().title(), game.title()], ["Edgehill, game 1", "Edgehill, game 2"]);
    assert_eq!((board.turn(), board.units().len(), board.verdict(1)), (1, 2, None));
    assert_eq!(board.briefing(), Some("Hold the ridge.\n\nUntil dark."));
    assert_eq!(game.log().count(), 1);
    assert!(!board.is_scenario() && scenario.game().board().is_scenario());
    assert_eq!(store.games().export(&browser.tab().games().open(scenario.id()).unwrap()).text, stored);
}

#[test]
fn a_scenario_is_set_up_but_not_played() {
    let mut table = Table::new("pike-and-shot");
    table.add::<1>(RED, "foot");
    table.game = Game::clone(saved(&Browser::default().tab(), &table, "").game());
    assert_eq!(table.game.board().name(RowId::Game), "Pike and shot morale");
    let foot = table.game.board().units()[0];

    table.change(foot, MARKERS, 1);
    assert_eq!((table.get(foot, MARKERS), table.due_tests(foot)), (Data::from(1), vec![]));
    let test = Move::TakeTest(table.taken(table.form(foot, "morale", &[]), "morale", &[1, 1]));
    for step in [test, Move::Advance(Vec::new()), Move::NextBattle] {
        assert_eq!(table.game.play(&table.rules, &step), Err(MoveError::ScenarioNotPlayed));
    }
}

#[test]
fn in_every_system_a_started_game_is_as_the_original_was_set_up() {
    let store = Browser::default().tab();
    for rules in every_pack() {
        let mut table = Table { game: Game::clone(store.games().create(&rules).save.game()), rules };
        let of_type = |kind: &Preset| NewUnit { kind: Some(kind.def.id.clone()), ..NewUnit::default() };
        let units = table.rules.types.iter().map(of_type).chain([NewUnit::default()]).collect();
        table.play(Move::Add { side: table.game.board().first_side(), units });
        let original = table.game.board().clone();
        table.advance();

        let started = store.scenarios().start(&saved(&store, &table, "")).unwrap().save;
        let standing = |board: &Board| -> Vec<_> {
            let values =
                |unit| table.rules.fields.iter().map(|field| board.value(unit, field)).collect::<Vec<_>>();
            board.units().iter().map(|unit| (values(*unit), board.due_tests(&table.rules, *unit))).collect()
        };
        assert_eq!(standing(started.game().board()), standing(&original), "{}", table.rules.id());
        assert_eq!(worn(&table, started.game().board()), [""; 0], "{}", table.rules.id());
    }
}
