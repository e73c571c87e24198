use steady::data::Data;
use steady::game::{Game, Move, RowId, UnitId};
use steady::rules::Library;
use steady::store::games::{Save, Store, Update, file};

use crate::table::{Memory, RED, Table};

const FOOT: UnitId = UnitId::from_number(3).unwrap();

/// A stored game with one unit, open in two tabs.
fn two_tabs() -> (Table, Memory, Save, Save) {
    let (mut table, store) = (Table::new("pike-and-shot"), Memory::default());
    table.add::<1>(RED, "foot");
    let mut first = Save::new("a", table.game.clone());
    assert!(first.write(&store));
    let second = Save::load(&store, "a").unwrap();
    (table, store, first, second)
}

fn rename(table: &Table, save: &mut Save, name: &str) {
    save.game.play(&table.rules, &Move::Rename { row: FOOT.into(), name: name.into() }).unwrap();
}

#[test]
fn two_tabs_take_in_each_others_events() {
    let (table, store, mut first, mut second) = two_tabs();
    for round in 0..150 {
        let (writer, reader) =
            if round % 50 == 49 { (&mut second, &mut first) } else { (&mut first, &mut second) };
        writer.catch_up(&store);
        rename(&table, writer, &format!("Name {round}"));
        assert!(writer.write(&store));
        if round % 50 == 49 {
            assert_eq!(reader.catch_up(&store), Update::CaughtUp);
        }
    }
    assert!(store.keys().len() > 3, "the game fills several chunks");
    assert_eq!((first.game.events().len(), &first.game), (152, &second.game));
}

#[test]
fn a_tab_that_fell_behind_overwrites_nothing() {
    let (table, store, mut first, mut second) = two_tabs();
    rename(&table, &mut first, "First");
    rename(&table, &mut second, "Second");
    assert!(first.write(&store) && !second.write(&store));
    assert_eq!(second.catch_up(&store), Update::Diverged);
    second.set_apart("b");
    assert!(second.write(&store));
    let games = Save::ids(&store).into_iter().map(|id| Save::load(&store, &id).unwrap().game);
    let found: Vec<_> = games.map(|game| format!("{}: {}", game.title(), game.board().name(FOOT))).collect();
    assert_eq!(found, ["Pike and shot morale (copy): Second", "Pike and shot morale: First"]);
}

#[test]
fn play_goes_on_in_full_storage_and_is_stored_once_there_is_room() {
    let (table, store, mut save, before) = two_tabs();
    store.full.set(true);
    rename(&table, &mut save, "Kept");
    assert!(!save.write(&store));
    assert_eq!(Save::load(&store, "a").unwrap().game, before.game);
    store.full.set(false);
    assert!(save.write(&store));
    assert_eq!(Save::load(&store, "a").unwrap().game, save.game);
}

#[test]
fn a_game_erased_elsewhere_is_stored_again_if_play_goes_on() {
    let (table, store, mut save, _) = two_tabs();
    Save::erase(&store, "a");
    assert_eq!((save.catch_up(&store), Save::ids(&store)), (Update::None, vec![]));
    rename(&table, &mut save, "Still here");
    assert!(save.write(&store));
    assert_eq!(Save::load(&store, "a").unwrap().game, save.game);
}

#[test]
fn a_tap_moves_no_more_bytes_in_a_long_game() {
    let (table, store, mut save, _) = two_tabs();
    for round in 0..2000 {
        store.traffic.set(0);
        rename(&table, &mut save, &format!("Name {round}"));
        save.write(&store);
        assert!(store.traffic.get() < 10_000);
    }
}

#[test]
fn a_save_that_cannot_be_read_says_why_and_is_left_alone() {
    let (_, store, ..) = two_tabs();
    let sound = Save::raw(&store, "a");
    for (text, why) in [
        (sound.replace("\"format\":1", "\"format\":2"), "newer version"),
        (sound[..sound.len() - 9].into(), "its text is damaged"),
        (sound.replace("\"row\":3", "\"row\":300"), "event 2 is damaged"),
        (sound.replace("\"row\":3", "\"row\":-1"), "event 2 is damaged"),
        (sound.replace("\"label\"", "\"lable\""), "event 1 is damaged"),
        (sound.clone() + "{\"undo\":0}\n", "event 3 is damaged"),
        (sound.lines().next().unwrap().into(), "no sides"),
        ("[]".into(), "does not begin"),
    ] {
        store.set("game.a.0", &text);
        let error = Save::load(&store, "a").unwrap_err();
        assert!(error.contains(why), "{error}");
        assert_eq!(Save::raw(&store, "a"), text);
    }
    store.set("game.a.0", &sound);
    store.set("game.a.2", "{\"undo\":1}\n");
    assert_eq!(Save::load(&store, "a").unwrap_err(), "part of it is missing");
}

#[test]
fn files_are_read_or_refused_by_name() {
    let (table, store, ..) = two_tabs();
    let raw = Save::raw(&store, "a");
    let text = file::write(&store, vec![file::entry(&table.game), "junk".into(), (*raw).into()], Data::Null);
    let sound = Ok(table.game);
    assert_eq!(
        file::read(&store, &text).unwrap().games,
        [sound.clone(), Err("its text is damaged".into()), sound.clone()]
    );
    assert_eq!(file::read(&store, &raw).unwrap().games, [sound]);
    for (text, why) in
        [(&text[..99], "cut short"), ("name,side", "not a file"), (&text.replacen(":1", ":2", 1), "newer")]
    {
        assert!(file::read(&store, text).unwrap_err().contains(why));
    }
}

#[test]
fn units_keep_what_a_changed_pack_cannot_read() {
    let mut table = Table::new("pike-and-shot");
    let [foot] = table.add(RED, "foot");
    table.correct(foot, "grade", "veteran");
    table.correct(foot, "casualty_markers", 2);
    let text = std::fs::read_to_string("rules/pike-and-shot.toml").unwrap();
    let changed = text.replace("veteran", "elite").replace("casualty_markers", "losses");
    let original = std::mem::replace(&mut table.rules, Library::default().parse(&changed).unwrap().1);
    table.take(foot, "morale", &[], &[1, 1]);
    let kept = table.game.board().unread_fields(Some(&table.rules), foot);
    assert_eq!(kept, ["casualty_markers: 2", "grade: \"veteran\""]);
    assert!(table.game.report(None).contains("Foot 1: arm: \"foot\"; casualty_markers: 2"));
    table.rules = original;
    let fields = ["grade", "casualty_markers", "status"];
    assert_eq!(fields.map(|id| table.get(foot, id)), ["veteran".into(), 2.into(), "shaken".into()]);
}

/// These files were written by format 1, and must never be written again.
#[test]
fn the_saves_of_format_1_open() {
    let read = |name: &str| std::fs::read_to_string(format!("tests/fixtures/saves/{name}")).unwrap();
    let store = Memory::default();
    for (key, value) in Data::from_json(&read("1-storage.json")).unwrap().entries() {
        store.set(key, value.text());
    }
    let stored: Vec<Game> = Save::ids(&store).iter().map(|id| Save::load(&store, id).unwrap().game).collect();
    let filed: Vec<Game> =
        file::read(&store, &read("1-file.json")).unwrap().games.into_iter().map(Result::unwrap).collect();
    assert_eq!(stored, filed);
    assert_eq!(stored.iter().map(|game| game.report(None)).collect::<String>(), read("1-reports.txt"));
    for mut game in stored {
        let rules = crate::table::rules(&game.heading.system);
        let board = game.board().clone();
        assert!(board.units().iter().all(|unit| board.unread_fields(Some(&rules), *unit).is_empty()));
        game.redo().unwrap();
        game.play(&rules, &Move::Advance(Vec::new())).unwrap();
        while game.undo().is_ok() {}
        assert!(game.board().units().is_empty() && game.board().exists(RowId::Game));
    }
}
