//! A game's formations, commanders and marks, to a roster file and back.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use steady::game::roster::{Roster, Separator, export};
use steady::game::{
    Bearers, Formation, Game, MarkMove, Marks, Move, NewUnit, OwnTally, Posting, RowId, SideId,
};
use steady::rules::{Library, Rules};

pub fn rules_of(system: &str) -> Rules {
    Library::from_dir("rules").unwrap().rules(system).unwrap()
}

pub fn import(rules: &Rules, game: &mut Game, text: &str) {
    let mut roster = Roster::from_text(rules, text).unwrap();
    assert_eq!(roster.problems, [], "{text}");
    roster.spell_as_on(game.board());
    game.play(rules, &roster.import(rules, game.board().first_side())).unwrap();
}

pub fn game_of(rules: &Rules, text: &str) -> Game {
    let mut game = Game::new(rules, "2027-01-15");
    import(rules, &mut game, text);
    game
}

fn side(game: &Game, index: usize) -> SideId {
    game.board().sides()[index]
}

#[test]
fn a_named_commander_is_a_leader_where_the_rules_have_them_and_else_a_command_figure() {
    for (system, kind) in [("nhwc", Some("leader")), ("pike-and-shot", None)] {
        let rules = rules_of(system);
        let game = game_of(&rules, "corps,division,commander,name\nIII,1st,Friant,13th Light");
        let board = game.board();
        let friant = board.commander(&Formation::whole(side(&game, 0)).inner("III").inner("1st")).unwrap();
        assert_eq!((board.name(friant), board.units()[0]), ("Friant", friant));
        assert_eq!(board.unit_type(&rules, friant).map(|kind| &*kind.def.id), kind);
        assert_eq!(board.is_command_figure(friant), kind.is_none());
    }
}

#[test]
fn an_export_has_a_column_for_each_level_and_each_mark() {
    let rules = rules_of("crt-disruption");
    let text = "Side,Corps,Division,Commander,Unit,Markers,Tally: Lost,Notes,Posting,Side tally: Points\n\
        French,III,1st,Friant,13th Light,In square,2,Hold the ford,reserve,-3";
    let roster = Roster::of_game(game_of(&rules, text).board(), &rules);
    assert_eq!(
        Vec::from_iter(export(&rules, &roster, Separator::Comma).lines()),
        [
            "\u{feff}name,side,disrupted,type,formation,formation 2,quantity,commands,posting,tally: Lost,\
             marker: In square,notes,side tally: Points",
            "Friant,French,,command figure,III,1st,1,yes,,0,,,-3",
            "13th Light,French,no,,III,1st,1,,in reserve,2,yes,Hold the ford,",
            ",Blue,,,none,none,,,,,,,0",
        ]
    );
}

#[test]
fn an_import_adds_to_the_games_own_note_and_is_undone_whole() {
    let rules = rules_of("pike-and-shot");
    let mut game = game_of(&rules, "name,game notes,side tally: Points\na,Rain,4");
    let before = game.board().clone();
    import(&rules, &mut game, "name,game notes,side tally: points\nb,Mud,0");
    assert_eq!(game.board().note(RowId::Game), Some("Rain\nMud"));
    assert_eq!(game.board().own_tallies(side(&game, 0)), [OwnTally { name: "Points".into(), count: 4 }]);
    game.undo().unwrap();
    assert_eq!(*game.board(), before);
}

#[test]
fn formations_that_are_too_deep_for_a_game_share_the_last_name() {
    let rules = rules_of("pike-and-shot");
    let game = game_of(&rules, "side,army,corps,division,brigade,group,regiment,name\ns,a,b,c,d,e,f,g");
    assert_eq!(game.board().path_of(game.board().units()[0]), ["a", "b", "c", "d", "e, f"].map(Into::into));
}

/// No two are spellings of one name.
const NAMES: &[&str] = &[
    "1st Division (Friant)",
    "a, b/c",
    "=SUM(A1)",
    "\"Old\" Guard",
    "two\nlines",
    "None",
    "-",
    "x;+y: z",
    "'t Hof",
    "General Picton",
    "Total",
    "פלוגה 3",
];

fn words() -> impl Strategy<Value = String> {
    prop_oneof!["[a=+@'\",;:/|\t\n é🐎-]{0,8}[a,;=\"-]", select(NAMES).prop_map(String::from)]
}

fn marks() -> impl Strategy<Value = Marks> {
    let tally = (select(NAMES), 0..300).prop_map(|(name, count)| OwnTally { name: name.into(), count });
    let markers = prop::collection::vec(words().prop_map(Into::into), 0..3);
    let posting = select(&[Posting::OnTable, Posting::InReserve, Posting::OutOfPlay][..]);
    (prop::option::of(words()), markers, prop::collection::vec(tally, 0..2), posting).prop_map(
        |(note, markers, tallies, posting)| Marks { note: note.map(Into::into), markers, tallies, posting },
    )
}

fn unit() -> impl Strategy<Value = NewUnit> {
    let formation = prop::collection::vec(select(NAMES).prop_map(Into::into), 0..=5);
    let kind = prop::option::of(select(&["leader", "infantry"][..]));
    (words(), select(&["Red", "Blue", "=1, \"2\""][..]), formation, kind, any::<[bool; 2]>(), marks())
        .prop_map(|(name, side, formation, kind, [commands, is_command_figure], marks)| NewUnit {
            name: Some(name.into()),
            side: Some(side.into()),
            formation,
            commands,
            is_command_figure,
            kind: kind.map(Into::into),
            marks,
            ..NewUnit::default()
        })
}

/// The moves that put these marks on a side or the game. A score may be below zero, and outlasts the battle.
fn marking(row: RowId, Marks { note, markers, tallies, .. }: Marks) -> Vec<MarkMove> {
    let mut steps = Vec::from_iter(note.map(|text| MarkMove::Note { row, text }));
    steps.extend(markers.into_iter().map(|name| MarkMove::PutMarker { row, name }));
    for OwnTally { name, count } in tallies {
        steps.push(MarkMove::Tally { row, name: name.clone(), count: count - 100 });
        steps.push(MarkMove::KeepTally {
            bearers: Bearers::of(row),
            name: name.replace('\n', " ").into(),
            is_lasting: true,
        });
    }
    steps
}

#[test]
fn a_game_reads_back_the_same_whatever_its_names() {
    let rules = rules_of("nhwc");
    let config =
        ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() };
    let separator = select(&[Separator::Comma, Separator::Semicolon][..]);
    proptest!(config, |(units in prop::collection::vec(unit(), 1..6), of_side in marks(), of_game in marks(), separator in separator)| {
        let mut game = Game::new(&rules, "2027-01-15");
        game.play(&rules, &Move::Add { side: side(&game, 0), units }).unwrap();
        for step in [marking(side(&game, 1).into(), of_side), marking(RowId::Game, of_game)].concat() {
            game.play(&rules, &Move::Mark(step)).unwrap();
        }
        let roster = Roster::of_game(game.board(), &rules);
        let csv = export(&rules, &roster, separator);
        prop_assert_eq!(&Roster::from_text(&rules, &csv).unwrap().notes, &[], "{}", csv);

        let mut copy = Game::new(&rules, "2027-01-15");
        for (index, named) in game.board().sides().iter().enumerate().take(2) {
            let name = game.board().name(*named).into();
            copy.play(&rules, &Move::Rename { row: side(&copy, index).into(), name }).unwrap();
        }
        import(&rules, &mut copy, &csv);
        prop_assert_eq!(Roster::of_game(copy.board(), &rules), roster, "{}", csv);
    });
}
