//! Playing on in a game of format 1, beside a tab that knows no other.

use steady::game::Game;
use steady::store::{ChangeError, Kept, Storage, Update};

use crate::browser::Browser;
use crate::released::browser_holding;
use crate::saves::{Tab, game_keys, listed, seal_whole};
use crate::table::{BLUE, RED};

/// A game of one unit, as format 1 stores it.
pub const OLD_GAME: &str = r#"{"format":1,"system":"pike-and-shot","started":"2026-01-31"}
{"label":"The game begins","changes":[{"row":0,"now":{"name":"Old"}},{"row":1,"now":{"name":"Red"}},{"row":2,"now":{"name":"Blue"}}]}
{"label":"Add Foot 1","changes":[{"row":3,"now":{"name":"Foot 1","place":3,"side":1,"type":"foot"}}]}
"#;
const RENAME_RED: &str =
    r#"{"label":"Rename Red","changes":[{"row":1,"was":{"name":"Red"},"now":{"name":"Rebels"}}]}"#;
const RENAME_FOOT: &str = r#"{"label":"Rename Foot 1 as Pikes","changes":[{"row":3,"was":{"name":"Foot 1"},"now":{"name":"Pikes"}}]}"#;
const ADD_HORSE: &str =
    r#"{"label":"Add Horse 1","changes":[{"row":4,"now":{"name":"Horse 1","place":4,"side":2}}]}"#;

fn old_game() -> (Browser, Tab) {
    let browser = Browser::default();
    browser.put("game.old.0", OLD_GAME);
    let tab = Tab::open(&browser, "old");
    (browser, tab)
}

/// Adds a line to one of the game's keys, as a tab of format 1 does.
fn old_tab_adds(browser: &Browser, number: usize, line: &str) {
    let key = format!("game.old.{number}");
    browser.put(&key, &format!("{}{line}\n", browser.storage.get(&key).unwrap_or_default()));
}

#[test]
fn every_stored_game_of_format_1_is_converted_at_its_first_tap_and_keeps_its_keys() {
    for name in ["saves/1-storage.json", "released/storage-1.json"] {
        let browser = browser_holding(name);
        let before = browser.contents();
        for listed in browser.tab().games().list() {
            let mut tab = Tab::open(&browser, listed.id.as_str());
            let old = tab.save.game().clone();
            assert_eq!((listed.last_played(), &old.heading.id), (None, &None));
            tab.play_on(20);
            seal_whole(&tab.store);
            let mut reloaded = tab.opened_in(&browser);
            assert!(reloaded.save.game() == tab.save.game() && tab.save.game().heading.id.is_some());
            for _ in 0..20 {
                assert_eq!(reloaded.store.games().change(&mut reloaded.save, Game::undo), Ok(Kept::Saved));
            }
            assert_eq!(reloaded.save.game().board(), old.board());
            assert_eq!(reloaded.save.game().undoable(), old.undoable());
        }
        assert!(browser.tab().games().list().iter().all(|listed| listed.last_played().is_some()));
        assert!(before.iter().all(|(key, text)| browser.storage.get(key).as_ref() == Some(text)));
    }
}

#[test]
fn a_tap_that_changes_nothing_converts_nothing() {
    let (browser, mut tab) = old_game();
    assert_eq!(tab.rename("Foot 1"), Ok(Kept::Saved));
    assert_eq!(game_keys(&browser), ["game.old.0"]);
}

#[test]
fn whatever_an_old_tab_adds_is_taken_in() {
    let (browser, mut tab) = old_game();
    assert_eq!(tab.rename("Guards"), Ok(Kept::Saved));
    old_tab_adds(&browser, 0, RENAME_RED);
    assert_eq!(tab.rename("Lost"), Err(ChangeError::Outdated(Update::CaughtUp)));
    assert_eq!(tab.save.game().board().name(RED), "Rebels");
    tab.play_on(20);
    old_tab_adds(&browser, 1, "{\"undo\":2}");
    old_tab_adds(&browser, 1, ADD_HORSE);
    assert_eq!(browser.tab().games().list()[0].summary.as_ref().unwrap().units, 2);
    assert_eq!(tab.rename("Lost"), Err(ChangeError::Outdated(Update::CaughtUp)));
    assert_eq!(tab.rename("Last"), Ok(Kept::Saved));

    let game = tab.opened_in(&browser).save.game().clone();
    let board = game.board();
    assert_eq!([board.name(RED), board.name(board.units_of(BLUE)[0])], ["Red", "Horse 1"]);
    assert_eq!((&game, listed(&browser.tab())), (tab.save.game(), vec!["Old: Last".into()]));
}

#[test]
fn an_old_tabs_change_to_the_same_value_is_a_conflict_in_the_one_game() {
    let (browser, mut tab) = old_game();
    assert_eq!(tab.rename("Guards"), Ok(Kept::Saved));
    old_tab_adds(&browser, 0, RENAME_FOOT);
    assert_eq!(tab.catch_up(), Some(Update::CaughtUp));
    assert_eq!(
        &*Tab::open(&browser, "old").save.game().conflicts()[0].other[0].label,
        "Rename Foot 1 as Guards"
    );
    assert_eq!(listed(&browser.tab()), ["Old: Pikes"]);
}

#[test]
fn an_unsaved_conversion_neither_hides_an_old_tabs_events_nor_outlives_an_erasure() {
    let unsaved = || {
        let (browser, mut tab) = old_game();
        browser.leave_room(0);
        assert_eq!(tab.rename("Unsaved"), Ok(Kept::InMemory));
        browser.lift_quota();
        (browser, tab)
    };
    let (browser, tab) = unsaved();
    old_tab_adds(&browser, 0, RENAME_FOOT);
    assert_eq!(listed(&tab.store), ["Old: Pikes"]);
    assert_eq!(
        &*Tab::open(&browser, "old").save.game().conflicts()[0].other[0].label,
        "Rename Foot 1 as Unsaved"
    );

    let (browser, mut tab) = unsaved();
    browser.storage.remove("game.old.0");
    assert_eq!((tab.store.retry(), tab.catch_up()), (Kept::InMemory, Some(Update::Erased)));
    assert_eq!(game_keys(&browser), [""; 0]);
}

#[test]
fn erasing_a_converted_game_removes_its_keys_of_both_formats() {
    let (browser, mut tab) = old_game();
    tab.play_on(20);
    browser.put("game.old.view", "{}");
    assert_eq!(tab.store.games().erase(tab.save.id()), Kept::Saved);
    assert_eq!(game_keys(&browser), [""; 0]);
    browser.put("game.old.view", "{}");
    assert_eq!(tab.store.games().list(), []);
}
