//! Exporting and importing games.

use steady::data::Data;
use steady::store::{FileError, GameImport, Kept};

use crate::browser::{Browser, UNSUPPORTED, club_pack, save_pack};
use crate::saves::{Tab, games};

/// A tab with a game of this many further events.
fn played(browser: &Browser, taps: usize) -> Tab {
    let mut tab = Tab::with_new_game(browser.tab());
    tab.play_on(taps);
    tab
}

/// Imports a file, and gives what the player is told.
fn import(browser: &Browser, text: &str) -> Vec<String> {
    let imported = browser.tab().games().import(text).unwrap();
    imported
        .games
        .iter()
        .map(ToString::to_string)
        .chain(imported.rules.iter().map(ToString::to_string))
        .collect()
}

#[test]
fn files_are_read_or_refused_by_name() {
    let Tab { store, save, .. } = played(&Browser::default(), 0);
    let stored = store.games().export_stored(save.id()).text;
    let pieces = Data::from_json(&stored).unwrap().get("games").items()[0].clone();
    let mut file = Data::from_json(&store.games().export(&save).text).unwrap();
    let entry = file.get("games").items()[0].clone();
    file.set("games", Data::List(vec![entry, "junk".into(), pieces]));
    let text = file.to_json();
    let read = |text: &str| -> Result<Vec<_>, FileError> {
        let game = |import| match import {
            GameImport::Added(added) | GameImport::AlreadyHere(added) | GameImport::Merged(added, _) => {
                Ok(added.save.game().clone())
            }
            GameImport::Damaged { damaged, .. } => Err(damaged.to_string()),
            GameImport::NotMerged { cause, .. } => Err(cause.to_string()),
        };
        Ok(Browser::default().tab().games().import(text)?.games.into_iter().map(game).collect())
    };
    let sound = Ok(save.game().clone());
    assert_eq!(read(&text).unwrap(), [sound.clone(), Err("its text is damaged".into()), sound.clone()]);
    assert_eq!(read(&stored).unwrap(), [sound]);
    for (text, why) in
        [(&text[..99], "cut short"), ("name,side", "not a file"), (&text.replacen(":2", ":3", 1), "newer")]
    {
        assert!(read(text).unwrap_err().to_string().contains(why));
    }
}

#[test]
fn everything_moves_to_another_browser_and_overwrites_nothing() {
    let old = Browser::default();
    let tab = played(&old, 1);
    save_pack(&tab.store, &club_pack(7));
    old.put_house_rules("pike-and-shot", UNSUPPORTED);
    let file = tab.store.games().export_all();
    assert_eq!(file.name, "steady-games-2027-01-15.json");

    let new = Browser::default();
    new.put_house_rules("pike-and-shot", &UNSUPPORTED.replace("-2", "-3"));
    let left_out = "The file’s house rules for pike-and-shot: left out, as you have your own.";
    let first = ["Pike and shot morale was added.", "The file’s pack for club: added.", left_out];
    assert_eq!(import(&new, &file.text), first);
    assert_eq!(import(&new, &file.text), ["Pike and shot morale is here already.", left_out]);
}

#[test]
fn a_game_that_does_not_fit_says_so_and_leaves_nothing_in_storage() {
    let tab = played(&Browser::default(), 600);
    let text = tab.store.games().export(&tab.save).text;
    let browser = Browser::default();
    browser.leave_room(2000);
    let store = browser.tab();
    let imported = store.games().import(&text).unwrap();
    assert!(imported.games[0].to_string().starts_with("Pike and shot morale is not saved."));
    assert!(browser.contents().is_empty());
    browser.lift_quota();
    assert_eq!(store.retry(), Kept::Saved);
    assert_eq!(&games(&browser.tab())[0], tab.save.game());
}

#[test]
fn the_good_part_of_a_damaged_file_can_be_recovered() {
    let browser = Browser::default();
    played(&browser, 5);
    let text = played(&browser, 9).store.games().export_all().text;
    let events_recovered = |text: &str| {
        let store = Browser::default().tab();
        let Err(FileError::Damaged { good_parts }) = store.games().import(text) else { panic!("{text}") };
        assert_eq!(store.games().list(), []);
        good_parts
            .iter()
            .map(|part| store.games().recover(part).save.game().events().len())
            .collect::<Vec<_>>()
    };
    assert_eq!(events_recovered(&text[..text.len() - 10]), [11, 6]);
    assert_eq!(events_recovered(&text[..text.len() - 1]), [11, 7]);
    assert_eq!(events_recovered(&text.replacen("\"Name 4\"", "Name 4", 1)), [4]);
}

#[test]
fn a_long_file_holds_its_later_games_packed_and_they_come_back_the_same() {
    let browser = Browser::default();
    played(&browser, 3);
    played(&browser, 40);
    let Tab { store, save, .. } = played(&browser, 0);
    let mut file = Data::from_json(&store.games().export(&save).text).unwrap();
    let mut long = file.get("games").items()[0].items().to_vec();
    long.push(Data::table(vec![("label", "x".repeat(2_000_000).as_str().into()), ("wait", 60.into())]));
    file.set("games", Data::List(vec![Data::List(long)]));
    assert_eq!(
        import(&browser, &file.to_json()),
        ["Pike and shot morale was here already, and has gained 1 action from the file."]
    );

    let text = browser.tab().games().export_all().text;
    assert_eq!(text.matches("\"summary\":").count(), 2);
    let other = Browser::default();
    assert_eq!(import(&other, &text).len(), 3);
    assert_eq!(games(&other.tab()), games(&browser.tab()));
    let Err(FileError::Damaged { good_parts }) =
        other.tab().games().import(&text[..text.floor_char_boundary(text.len() - 20)])
    else {
        panic!()
    };
    assert_eq!(good_parts.len(), 2);
}
