//! Games in storage, and in two tabs at once.

use std::cell::Cell;
use std::rc::Rc;

use steady::game::{GameTap, GameTest};
use steady::game::{Move, MoveError, NewUnit, UnitId};
use steady::play::{Effect, Tap};
use steady::rules::author::TEMPLATE;
use steady::rules::{Library, Rules};
use steady::store::{
    ChangeError, Damaged, Kept, MemoryStorage, OpenGameError, Parts, Refusal, Save, Storage, Store, Update,
};

use crate::browser::Browser;
use crate::table::{RED, Table, rules};

const FOOT: UnitId = UnitId::from_number(3).unwrap();

/// A tab with a game of one unit open.
pub struct Tab {
    pub store: Store,
    pub save: Save,
    rules: Rc<Rules>,
}

impl Tab {
    pub fn with_new_game(store: Store) -> Tab {
        let rules = Rc::new(rules("pike-and-shot"));
        let mut save = store.games().create(&rules).save;
        let add =
            Move::Add { side: RED, units: vec![NewUnit { kind: Some("foot".into()), ..NewUnit::default() }] };
        assert!(store.games().change(&mut save, |game| game.play(&rules, &add)).is_ok());
        Tab { store, save, rules }
    }

    /// The same game in a newly loaded page.
    fn opened_in(&self, browser: &Browser) -> Tab {
        let store = browser.tab();
        Tab { save: store.games().open(self.save.id()).unwrap(), store, rules: self.rules.clone() }
    }

    fn rename(&mut self, name: &str) -> Result<Kept, ChangeError<MoveError>> {
        let step = Move::Rename { row: FOOT.into(), name: name.into() };
        self.store.games().change(&mut self.save, |game| game.play(&self.rules, &step))
    }

    pub fn play_on(&mut self, taps: usize) {
        for _ in 0..taps {
            assert!(self.rename(&format!("Name {}", self.save.game().events().len())).is_ok());
        }
    }

    fn catch_up(&mut self) -> Option<Update> {
        self.store.games().catch_up(&mut self.save)
    }
}

fn two_tabs() -> (Browser, Tab, Tab) {
    let browser = Browser::default();
    let first = Tab::with_new_game(browser.tab());
    let second = first.opened_in(&browser);
    (browser, first, second)
}

/// Each game's title, and its unit's name.
fn listed(store: &Store) -> Vec<String> {
    let games = store.games().list().into_iter().map(|listed| listed.save.unwrap().game().clone());
    games.map(|game| format!("{}: {}", game.title(), game.board().name(FOOT))).collect()
}

fn damage(browser: &Browser, save: &Save) -> Damaged {
    match browser.tab().games().open(save.id()) {
        Err(OpenGameError::Damaged(damaged)) => damaged,
        other => panic!("{other:?}"),
    }
}

#[test]
fn two_tabs_take_in_each_others_events() {
    let (browser, mut first, mut second) = two_tabs();
    for round in 0..150 {
        let (writer, reader) =
            if round % 50 == 49 { (&mut second, &mut first) } else { (&mut first, &mut second) };
        writer.catch_up();
        assert_eq!(writer.rename(&format!("Name {round}")), Ok(Kept::Saved));
        if round % 50 == 49 {
            assert_eq!(reader.catch_up(), Some(Update::CaughtUp));
        }
    }
    assert!(browser.contents().len() > 3, "the game fills several chunks");
    assert_eq!((first.save.game().events().len(), first.save.game()), (152, second.save.game()));
}

#[test]
fn a_tap_on_an_outdated_view_does_nothing() {
    let (browser, mut first, mut second) = two_tabs();
    assert_eq!(first.rename("First"), Ok(Kept::Saved));
    assert_eq!(second.rename("Second"), Err(ChangeError::Outdated(Update::CaughtUp)));
    assert_eq!(second.save.game(), first.save.game());
    assert_eq!(listed(&browser.tab()), ["Pike and shot morale: First"]);
}

/// Two tabs that each have an event which the other lacks. Only the first's is stored.
fn diverged_tabs() -> (Browser, Tab) {
    let (browser, mut first, mut second) = two_tabs();
    browser.leave_room(0);
    assert_eq!(second.rename("Second"), Ok(Kept::InMemory));
    browser.lift_quota();
    assert_eq!(first.rename("First"), Ok(Kept::Saved));
    assert_eq!(second.store.retry(), Kept::InMemory);
    (browser, second)
}

#[test]
fn a_tab_that_fell_behind_overwrites_nothing() {
    let both = ["Pike and shot morale (copy): Second", "Pike and shot morale: First"];
    let (browser, mut playing) = diverged_tabs();
    assert_eq!(playing.catch_up(), Some(Update::SetApart));
    assert_eq!(listed(&browser.tab()), both);

    let (browser, listing) = diverged_tabs();
    assert_eq!(listed(&listing.store), both);
    assert_eq!(listed(&browser.tab()), both);
}

#[test]
fn play_goes_on_in_full_storage_and_is_stored_once_there_is_room() {
    let (browser, mut tab, before) = two_tabs();
    browser.leave_room(0);
    assert_eq!(tab.rename("Kept"), Ok(Kept::InMemory));
    tab.play_on(100);
    assert_eq!(tab.opened_in(&browser).save.game(), before.save.game());
    browser.lift_quota();
    assert_eq!(tab.rename("Stored"), Ok(Kept::Saved));
    assert_eq!(tab.opened_in(&browser).save.game(), tab.save.game());
}

#[test]
fn a_game_in_blocked_storage_is_listed_and_opens_until_the_page_closes() {
    let mut tab = Tab::with_new_game(Browser::default().blocked_tab());
    tab.play_on(100);
    let [listed] = &tab.store.games().list()[..] else { panic!("there is one game") };
    assert_eq!((listed.save.as_ref().unwrap().game(), listed.kept), (tab.save.game(), Kept::InMemory));
}

#[test]
fn erasing_a_game_makes_room_for_another() {
    let (browser, old, _) = two_tabs();
    let games = old.store.games();
    assert_eq!(games.delete(old.save.id()), Kept::Saved);
    assert!(browser.tab().games().list()[0].is_deleted);
    browser.leave_room(0);
    let new = Tab::with_new_game(old.store.clone());
    assert_eq!(games.kept(new.save.id()), Kept::InMemory);
    assert_eq!([games.erase(old.save.id()), games.kept(new.save.id())], [Kept::Saved; 2]);
    assert_eq!(browser.contents().into_keys().collect::<Vec<_>>(), [format!("game.{}.0", new.save.id())]);
}

#[test]
fn a_game_erased_elsewhere_is_stored_again_only_if_the_player_keeps_it() {
    let (browser, mut tab, other) = two_tabs();
    assert_eq!(other.store.games().erase(tab.save.id()), Kept::Saved);
    assert_eq!(tab.rename("Gone"), Err(ChangeError::Outdated(Update::Erased)));
    assert_eq!((tab.store.games().list(), browser.contents().len()), (vec![], 0));
    assert_eq!(tab.store.games().keep_erased(&mut tab.save), Kept::Saved);
    assert_eq!(tab.rename("Still here"), Ok(Kept::Saved));
    assert_eq!(tab.opened_in(&browser).save.game(), tab.save.game());
}

#[test]
fn unsaved_events_do_not_bring_back_a_game_erased_elsewhere() {
    for taps in 0..40 {
        let (browser, mut tab, other) = two_tabs();
        tab.play_on(taps);
        browser.leave_room(0);
        assert_eq!(tab.rename("Unsaved"), Ok(Kept::InMemory));
        assert_eq!(other.store.games().erase(tab.save.id()), Kept::Saved);
        browser.lift_quota();
        assert_eq!(tab.store.retry(), Kept::InMemory);
        assert_eq!((tab.store.games().list(), browser.contents().len()), (vec![], 0));
        assert_eq!(tab.catch_up(), Some(Update::Erased));
    }
}

/// Storage that counts the bytes that are read and written.
#[derive(Default)]
struct Metered {
    storage: MemoryStorage,
    traffic: Cell<usize>,
}

impl Storage for Metered {
    fn get(&self, key: &str) -> Option<String> {
        self.storage.get(key).inspect(|value| self.traffic.set(self.traffic.get() + value.len()))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        self.traffic.set(self.traffic.get() + value.len());
        self.storage.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.storage.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.storage.keys()
    }
}

#[test]
fn a_tap_moves_no_more_bytes_in_a_long_game() {
    let metered = Rc::new(Metered::default());
    let mut tab =
        Tab::with_new_game(Store::new(Parts { storage: metered.clone(), ..Browser::default().parts() }));
    for _ in 0..2000 {
        metered.traffic.set(0);
        tab.play_on(1);
        assert!(metered.traffic.get() < 10_000);
    }
}

#[test]
fn a_save_that_cannot_be_read_says_why_and_is_left_alone() {
    let (browser, Tab { store, save, .. }, _) = two_tabs();
    let key = |chunk| format!("game.{}.{chunk}", save.id());
    let stored = || store.games().export_stored(save.id()).text;
    let sound = stored();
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
        browser.put(&key(0), &text);
        let error = damage(&browser, &save).to_string();
        assert!(error.contains(why), "{error}");
        assert_eq!(stored(), text);
    }
    browser.put(&key(0), &sound);
    browser.put(&key(2), "{\"undo\":1}\n");
    assert_eq!(damage(&browser, &save).to_string(), "part of it is missing");
}

#[test]
fn the_good_part_of_a_damaged_save_is_recovered_as_a_copy() {
    let (browser, mut tab, _) = two_tabs();
    tab.play_on(5);
    let key = format!("game.{}.0", tab.save.id());
    let sound = browser.storage.get(&key).unwrap();
    let cut = &sound[..sound.len() - 10];
    browser.put(&key, cut);
    let good_part = damage(&browser, &tab.save).good_part.unwrap();
    let copy = browser.tab().games().recover(&good_part);
    assert_eq!((copy.kept, copy.save.game().events()), (Kept::Saved, &tab.save.game().events()[..6]));
    assert!(copy.save.game().heading.copy);
    assert_eq!(browser.tab().games().recover(&good_part).save.id(), copy.save.id());
    assert_eq!(browser.contents()[&key], cut);
}

const LATER_CHOICE: &str = r#"[actions.morale.inputs]
shift = { label = "Shift", min = -1, max = 1, timing = "after" }
[actions.morale.lines]
shifted = { add = "shift" }"#;

#[test]
fn a_choice_is_offered_again_until_the_game_moves_on() {
    let (browser, mut tab, reloaded) = two_tabs();
    // The leader may shift the throw afterwards.
    let pack = TEMPLATE.replace("[actions.morale.lines]", LATER_CHOICE);
    let rules = Rc::new(Library::default().parse(&pack).unwrap().1);
    let mut test = GameTest::alone(tab.save.game().board(), &rules, rules.actions[0].index, FOOT.into());
    let roll = test.apply(tab.save.game().board(), GameTap::Test(Tap::Roll), &mut || 3);
    assert_eq!(roll, Ok(Effect::Taken));
    assert_eq!(tab.store.games().keep_choice(&tab.save, &test), Kept::Saved);
    let stored = &browser.contents()[&format!("game.{}.choice", tab.save.id())];
    assert!(
        stored.starts_with(r#"{"events":2,"action":"morale","results":[{"row":3,"values":{"#),
        "{stored}"
    );
    let offered = reloaded.store.games().open_choice(&reloaded.save, &rules).unwrap();
    assert_eq!((offered.test().results(), offered.parties()), (test.test().results(), test.parties()));
    tab.play_on(1);
    assert!(tab.store.games().open_choice(&tab.save, &rules).is_none());
}

#[test]
fn units_keep_what_a_changed_pack_cannot_read() {
    let mut table = Table::new("pike-and-shot");
    let [foot] = table.add(RED, "foot");
    table.correct(foot, "grade", "veteran");
    table.correct(foot, "casualty_markers", 2);
    let text = std::fs::read_to_string("rules/pike-and-shot.toml").unwrap();
    let changed = text.replace("veteran", "elite").replace("casualty_markers", "losses");
    let original =
        std::mem::replace(&mut table.rules, Rc::new(Library::default().parse(&changed).unwrap().1));
    table.take(foot, "morale", &[], &[1, 1]);
    let kept = table.game.board().unread_fields(Some(&table.rules), foot);
    assert_eq!(kept, ["casualty_markers: 2", "grade: \"veteran\""]);
    assert!(table.game.report(None).contains("Foot 1: arm: \"foot\"; casualty_markers: 2"));
    table.rules = original;
    let fields = ["grade", "casualty_markers", "status"];
    assert_eq!(fields.map(|id| table.get(foot, id)), ["veteran".into(), 2.into(), "shaken".into()]);
}
