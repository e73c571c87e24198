//! What released versions stored, which every later one must open. These files are never written again.

use std::rc::Rc;

use steady::data::Data;
use steady::game::{Game, Move, RowId};
use steady::store::{DraftStatus, GameImport, Kept};

use crate::browser::{Browser, UNSUPPORTED, id, patch};
use crate::saves::games;

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()
}

pub fn browser_holding(name: &str) -> Browser {
    let browser = Browser::default();
    for (key, value) in Data::from_json(&fixture(name)).unwrap().entries() {
        browser.put(key.trim_start_matches("steady:"), value.text());
    }
    browser
}

#[test]
fn everything_that_the_first_release_stored_opens_whole_and_is_left_as_it_is() {
    let browser = browser_holding("released/storage-1.json");
    let (store, before) = (browser.tab(), browser.contents());
    let games = store.games().list();
    assert_eq!(games.len(), 3);
    for listed in games {
        let game = store.games().open(&listed.id).unwrap().game().clone();
        assert_eq!(game.records().count(), before[&format!("game.{}.0", listed.id)].lines().count());
        let system = store.systems().open(&game.heading.system).unwrap();
        assert_eq!(system.warnings, []);
        let board = game.board();
        assert!(board.units().iter().all(|unit| board.unread_fields(Some(&system.rules), *unit).is_empty()));
    }
    assert_eq!(store.systems().open(&id("pike-and-shot")).unwrap().rules.changes, patch(UNSUPPORTED).0);
    assert_eq!(&*store.systems().open(&id("lantern-watch")).unwrap().rules.pack.name, "Lantern Watch");
    let draft = store.drafts().open(None);
    assert_eq!(
        (&*draft.id, store.drafts().status(&draft)),
        ("lantern-watch", DraftStatus::System(Kept::Saved))
    );
    assert_eq!((browser.contents(), store.has_unsaved()), (before, false));
}

#[test]
fn the_saves_of_format_1_open() {
    let stored = games(&browser_holding("saves/1-storage.json").tab());
    let other = Browser::default().tab();
    let imported = other.games().import(&fixture("saves/1-file.json")).unwrap();
    assert!(imported.games.iter().all(|game| matches!(game, GameImport::Added(_))));
    let without_id = |game: Rc<Game>| {
        let mut game = Rc::unwrap_or_clone(game);
        assert!(game.heading.id.take().is_some());
        Rc::new(game)
    };
    assert_eq!(stored, games(&other).into_iter().map(without_id).collect::<Vec<_>>());
    let again = other.games().import(&fixture("saves/1-file.json")).unwrap();
    assert!(again.games.iter().all(|game| matches!(game, GameImport::AlreadyHere(_))));
    assert_eq!(
        stored.iter().map(|game| game.report(None)).collect::<String>(),
        fixture("saves/1-reports.txt")
    );
    for mut game in stored.into_iter().map(Rc::unwrap_or_clone) {
        let rules = crate::table::rules(&game.heading.system);
        let board = game.board().clone();
        assert!(board.units().iter().all(|unit| board.unread_fields(Some(&rules), *unit).is_empty()));
        game.redo().unwrap();
        game.play(&rules, &Move::Advance(Vec::new())).unwrap();
        while game.undo().is_ok() {}
        assert!(game.board().units().is_empty() && game.board().exists(RowId::Game));
    }
}

#[test]
fn the_saves_of_format_2_open() {
    let browser = browser_holding("saves/2-storage.json");
    let (store, before) = (browser.tab(), browser.contents());
    let stored = games(&store);
    let size = |game: &Rc<Game>| (game.events().len(), game.board().units().len(), game.board().turn());
    assert_eq!(stored.iter().map(size).collect::<Vec<_>>(), [(603, 40, 21), (27, 1, 2), (23, 4, 2)]);
    assert_eq!(browser.contents(), before);

    // The file has all but the long game.
    let other = Browser::default().tab();
    assert_eq!(other.games().import(&fixture("saves/2-file.json")).unwrap().games.len(), 2);
    assert_eq!(games(&other), stored[1..]);
    for mut game in stored.into_iter().map(Rc::unwrap_or_clone) {
        while game.undo().is_ok() {}
        assert!(game.board().units().is_empty() && game.board().exists(RowId::Game));
    }
}
