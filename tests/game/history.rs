//! What an event records, and the game that a set of events makes.

use steady::data::Data;
use steady::dice::fair_index;
use steady::game::{
    Author, Deed, Event, Game, GameReader, Heading, LogId, Moment, Move, RowId, Signature, TakenTest,
    Unfinished,
};

use crate::table::{BLUE, RED, Table, entropy};

/// The same game on another phone, whose clock says this.
fn on_phone(table: &Table, device: &str, time: u32) -> Table {
    let mut game = joined(&[&table.game]);
    let signature = Signature { author: Author { device: device.into(), player: Some("Ney".into()) }, time };
    game.sign(signature, || LogId::random(entropy(time.into())));
    Table { rules: table.rules.clone(), game }
}

fn read<'a>(heading: &Heading, events: impl IntoIterator<Item = &'a Event>) -> Result<Game, Unfinished> {
    let mut reader = GameReader::default();
    reader.read_record(&heading.record()).unwrap();
    for event in events {
        reader.begin_run();
        reader.read_record(&event.record(None)).unwrap();
    }
    reader.finish()
}

fn joined(games: &[&Game]) -> Game {
    read(&games[0].heading, games.iter().flat_map(|game| game.events())).unwrap()
}

fn rename(table: &mut Table, row: impl Into<RowId>, name: &str) {
    table.play(Move::Rename { row: row.into(), name: name.into() });
}

#[test]
fn an_event_says_who_made_it_when_and_what_kind_of_move_it_was() {
    let mut table = on_phone(&Table::new("pike-and-shot"), "a", 100);
    let [foot] = table.add(RED, "foot");
    table.change(foot, "casualty_markers", 1);
    table.take(foot, "morale", &[], &[6, 6]);
    while table.game.board().turn() == 1 {
        table.advance();
    }
    table.correct(foot, "casualty_markers", 2);

    let events: Vec<&Event> = table.game.events().iter().collect();
    let test = TakenTest { action: "morale".into(), takers: vec![foot.into()], ..TakenTest::default() };
    assert_eq!(
        events[1..5].iter().map(|event| event.deed.clone()).collect::<Vec<_>>(),
        [None, Some(Deed::Change), Some(Deed::Test(test)), Some(Deed::EndOfPhase)]
    );
    assert_eq!(
        events[4].stamp.as_ref().unwrap().moment,
        Moment { battle: 1, turn: 1, phase: None, side: None, step: None }
    );
    let last = events.last().unwrap();
    let stamp = last.stamp.as_ref().unwrap();
    assert_eq!((&last.deed, stamp.time, stamp.moment.turn), (&Some(Deed::Correction), 100, 2));
    assert_eq!((&*stamp.author.device, stamp.author.player.as_deref()), ("a", Some("Ney")));
    assert_eq!(foot.to_string(), format!("{}-1", events[1].id));
    assert_eq!(foot.to_string().parse(), Ok(foot));
}

#[test]
fn the_same_events_make_the_same_game_in_any_order() {
    let start = Table::new("pike-and-shot");
    let mut phones =
        [("a", 300), ("b", 100), ("c", 200)].map(|(device, time)| on_phone(&start, device, time));
    for (phone, name) in phones.iter_mut().zip(["Bavaria", "Saxony", "Sweden"]) {
        phone.play(Move::AddSide);
        let side = phone.game.board().sides()[2];
        rename(phone, side, name);
        let [foot, _] = phone.add(side, "foot");
        phone.change(foot, "casualty_markers", 1);
        rename(phone, RED, name);
        phone.game.undo().unwrap();
        phone.game.redo().unwrap();
    }
    let all = Table { game: joined(&phones.each_ref().map(|phone| &phone.game)), ..start };
    assert_eq!((all.game.board().sides().len(), all.game.board().units().len()), (5, 6));
    assert_eq!(all.game.board().name(RED), "Saxony", "the first change stands for now");
    assert_eq!(all.game.conflicts().len(), 2);

    // A slow clock can't put an event before those that it had seen.
    let mut late = on_phone(&all, "d", 50);
    late.play(Move::AddSide);
    let game = late.game;
    assert_eq!(game.events().last().unwrap().after.len(), 3);
    assert_eq!(game.board().sides()[..5], *all.game.board().sides());
    for seed in 0..20 {
        let (mut events, mut chance) = (Vec::new(), entropy(seed));
        for event in game.events().iter().chain(game.events()) {
            events.insert(fair_index(events.len() + 1, &mut chance), event);
        }
        let again = read(&game.heading, events).unwrap();
        assert_eq!((&again, again.board()), (&game, game.board()));
        assert_eq!(
            (again.board().sides(), again.board().units()),
            (game.board().sides(), game.board().units())
        );
    }
    let mut reader = GameReader::default();
    game.records()
        .for_each(|record| reader.read_record(&Data::from_json(&record.to_json()).unwrap()).unwrap());
    assert_eq!(reader.finish().unwrap(), game);
}

#[test]
fn two_phones_cannot_remove_every_side_between_them() {
    let start = Table::new("pike-and-shot");
    let [first, second] = [(RED, 1), (BLUE, 2)].map(|(side, time)| {
        let mut phone = on_phone(&start, "a", time);
        phone.play(Move::Remove(side.into()));
        phone.game
    });
    let game = joined(&[&first, &second]);
    assert_eq!((game.board().sides(), game.conflicts().len()), (&[BLUE][..], 1));
    assert_eq!(&game.replay().last().unwrap().1, game.board());
}

#[test]
fn one_id_with_two_contents_is_refused() {
    let start = Table::new("pike-and-shot");
    let [first, second] = ["Rebels", "Royalists"].map(|name| {
        let mut phone = on_phone(&start, "a", 1);
        rename(&mut phone, RED, name);
        phone.game
    });
    let mut reader = GameReader::default();
    first.records().for_each(|record| reader.read_record(&record).unwrap());
    let refused = reader.read_record(&second.events()[1].record(None)).unwrap_err();
    assert_eq!(refused.to_string(), "event 3 is damaged (another event has the same id)");
}

#[test]
fn an_event_is_not_applied_without_those_that_it_had_seen() {
    let mut table = on_phone(&Table::new("pike-and-shot"), "a", 1);
    for side in [RED, BLUE] {
        table.add::<1>(side, "foot");
    }
    let events = table.game.events();
    let unfinished = read(&table.game.heading, [&events[0], &events[2]]).unwrap_err();
    assert_eq!(unfinished.to_string(), "part of it is missing");
    assert_eq!(unfinished.so_far.unwrap().events().len(), 1);
}

#[test]
fn a_replay_gives_each_move_in_force_with_the_board_that_it_leaves() {
    let mut table = Table::new("pike-and-shot");
    table.add::<2>(RED, "foot");
    table.add::<3>(RED, "foot");
    table.game.undo().unwrap();
    table.add::<1>(BLUE, "foot");
    assert_eq!(table.game.replay().map(|(_, board)| board.units().len()).collect::<Vec<_>>(), [0, 2, 3]);
}

#[test]
fn a_game_set_up_from_a_board_has_only_what_was_in_play_and_cannot_undo_it() {
    let mut table = on_phone(&Table::new("pike-and-shot"), "a", 1);
    let [gone, kept] = table.add(RED, "foot");
    table.play(Move::Remove(gone.into()));
    let game = Game::set_up(table.game.heading.clone(), table.game.board(), "Set up", None);
    let game = joined(&[&game]);
    assert_eq!((game.board().units(), game.board().name(gone), game.undoable()), (&[kept][..], "", None));
}
