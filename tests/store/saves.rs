//! Games in storage, and in two tabs at once.

use std::collections::BTreeSet;
use std::rc::Rc;

use steady::data::Data;
use steady::game::{Game, GameTap, GameTest, Move, MoveError, NewUnit, UnitId};
use steady::play::{Effect, Tap};
use steady::rules::author::TEMPLATE;
use steady::rules::{Library, Rules};
use steady::store::{ChangeError, Kept, Save, Storage, Store, Update};

use crate::browser::Browser;
use crate::table::{RED, Table, rules};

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
    pub fn opened_in(&self, browser: &Browser) -> Tab {
        let store = browser.tab();
        Tab { save: store.games().open(self.save.id()).unwrap(), store, rules: self.rules.clone() }
    }

    /// A newly loaded page with this game open.
    pub fn open(browser: &Browser, id: &str) -> Tab {
        let store = browser.tab();
        let save = store.games().open(&id.into()).unwrap();
        Tab { rules: Rc::new(rules(&save.game().heading.system)), save, store }
    }

    pub fn foot(&self) -> UnitId {
        self.save.game().board().units()[0]
    }

    pub fn rename(&mut self, name: &str) -> Result<Kept, ChangeError<MoveError>> {
        let step = Move::Rename { row: self.foot().into(), name: name.into() };
        self.store.games().change(&mut self.save, |game| game.play(&self.rules, &step))
    }

    pub fn play_on(&mut self, taps: usize) {
        for _ in 0..taps {
            assert!(self.rename(&format!("Name {}", self.save.game().events().len())).is_ok());
        }
    }

    pub fn catch_up(&mut self) -> Option<Update> {
        self.store.games().catch_up(&mut self.save)
    }
}

pub fn two_tabs() -> (Browser, Tab, Tab) {
    let browser = Browser::default();
    let first = Tab::with_new_game(browser.tab());
    let second = first.opened_in(&browser);
    (browser, first, second)
}

/// Each game's title, and its unit's name.
pub fn listed(store: &Store) -> Vec<String> {
    let describe =
        |game: Rc<Game>| format!("{}: {}", game.title(), game.board().name(game.board().units()[0]));
    games(store).into_iter().map(describe).collect()
}

/// Every game, in the list's order.
pub fn games(store: &Store) -> Vec<Rc<Game>> {
    let games = store.games();
    games.list().iter().map(|listed| games.open(&listed.id).unwrap().game().clone()).collect()
}

/// Seals every game whole, by starting another and erasing it.
pub fn seal_whole(store: &Store) {
    let added = store.games().create(&rules("pike-and-shot"));
    assert_eq!(store.games().erase(added.save.id()), Kept::Saved);
}

/// The keys of every game.
pub fn game_keys(browser: &Browser) -> Vec<String> {
    browser.contents().into_keys().filter(|key| key.starts_with("game.")).collect()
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
    assert!(game_keys(&browser).iter().any(|key| key.contains(".tail.")), "some of the game is packed");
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
fn a_tab_that_fell_behind_merges_and_overwrites_nothing() {
    let (browser, mut playing) = diverged_tabs();
    assert_eq!(playing.catch_up(), Some(Update::CaughtUp));
    assert_has_both_names_in_one_game(&browser);

    let (browser, listing) = diverged_tabs();
    assert_eq!(listed(&listing.store).len(), 1);
    assert_has_both_names_in_one_game(&browser);
}

fn assert_has_both_names_in_one_game(browser: &Browser) {
    let [game] = &games(&browser.tab())[..] else { panic!("{:?}", listed(&browser.tab())) };
    let [conflict] = &game.conflicts()[..] else { panic!("{:?}", game.conflicts()) };
    let labels = BTreeSet::from([&*conflict.standing[0].label, &*conflict.other[0].label]);
    assert_eq!(labels, ["Rename Foot 1 as First", "Rename Foot 1 as Second"].into());
}

#[test]
fn a_game_that_another_tab_has_only_packed_is_no_other_game() {
    for is_full in [false, true] {
        let (browser, mut tab, other) = two_tabs();
        if is_full {
            browser.leave_room(0);
        }
        assert!(tab.rename("Before").is_ok());
        browser.lift_quota();
        seal_whole(&other.store);
        assert_eq!(tab.rename("After"), Ok(Kept::Saved));
        assert_eq!(tab.opened_in(&browser).save.game(), tab.save.game());
        assert_eq!((tab.save.game().events().len(), games(&browser.tab()).len()), (4, 1));
    }
}

/// Two tabs that have each stored a tap before hearing of the other's.
fn racing_tabs(second_tap: impl Fn(&Tab) -> Move) -> (Browser, Tab, Tab) {
    let (browser, mut first, mut second) = two_tabs();
    let before = browser.contents();
    assert_eq!(first.rename("First"), Ok(Kept::Saved));
    let unheard = browser.contents();
    unheard.keys().for_each(|key| browser.storage.remove(key));
    before.iter().for_each(|(key, text)| browser.put(key, text));
    let step = second_tap(&second);
    assert!(second.store.games().change(&mut second.save, |game| game.play(&second.rules, &step)).is_ok());
    unheard
        .iter()
        .filter(|(key, _)| !before.contains_key(*key))
        .for_each(|(key, text)| browser.put(key, text));
    (browser, first, second)
}

#[test]
fn taps_in_two_tabs_at_the_same_instant_both_count() {
    let (browser, mut first, mut second) =
        racing_tabs(|_| Move::Rename { row: RED.into(), name: "Rebels".into() });
    assert_eq!([first.catch_up(), second.catch_up()], [Some(Update::CaughtUp); 2]);
    assert_eq!(first.save.game(), second.save.game());
    assert_eq!(first.save.game().board().name(RED), "Rebels");
    assert_eq!(listed(&browser.tab()), ["Pike and shot morale: First"]);
    assert_eq!(second.rename("Later"), Ok(Kept::Saved));
    assert_eq!(second.opened_in(&browser).save.game(), second.save.game());
}

#[test]
fn such_taps_that_clash_are_a_conflict_in_the_one_game() {
    let (browser, mut first, mut second) =
        racing_tabs(|tab| Move::Rename { row: tab.foot().into(), name: "Second".into() });
    assert_eq!([first.catch_up(), second.catch_up()], [Some(Update::CaughtUp); 2]);
    assert_eq!(first.save.game().board(), second.save.game().board());
    assert_has_both_names_in_one_game(&browser);
}

#[test]
fn an_open_game_whose_save_is_damaged_goes_on_as_a_copy() {
    let (browser, mut tab, _) = two_tabs();
    browser.put(&format!("game.{}.tap.9.a", tab.save.id()), "junk");
    assert_eq!((tab.catch_up(), tab.rename("Later")), (Some(Update::SetApart), Ok(Kept::Saved)));
    assert_eq!(tab.opened_in(&browser).save.game().title(), "Pike and shot morale (copy)");
}

#[test]
fn the_list_has_the_last_played_first_and_says_when() {
    let (browser, mut older, _) = two_tabs();
    browser.wait(60);
    let newer = Tab::with_new_game(browser.tab());
    browser.wait(60);
    older.play_on(1);
    let list = browser.tab().games().list();
    assert_eq!(
        list.iter().map(|listed| (&listed.id, listed.last_played())).collect::<Vec<_>>(),
        [(older.save.id(), Some(1_800_000_120_000)), (newer.save.id(), Some(1_800_000_060_000))]
    );
}

#[test]
fn each_page_writes_its_own_log_and_undo_reaches_back_across_them() {
    let (browser, mut first, _) = two_tabs();
    first.play_on(1);
    let mut second = first.opened_in(&browser);
    second.play_on(1);
    let mut third = first.opened_in(&browser);
    for _ in 0..2 {
        assert_eq!(third.store.games().change(&mut third.save, Game::undo), Ok(Kept::Saved));
    }
    let game = third.opened_in(&browser).save.game().clone();
    assert_eq!(game.board().name(third.foot()), "Foot 1");
    let events: Vec<_> = game.events().iter().collect();
    assert_eq!(events.iter().map(|event| event.id.number).collect::<Vec<_>>(), [0, 0, 1, 0, 0, 1]);
    assert_eq!(events.iter().map(|event| event.id.log).collect::<BTreeSet<_>>().len(), 4);
    assert_eq!([events[4].undo, events[5].undo], [Some(events[3].id), Some(events[2].id)]);
    let device = &browser.contents()["device"];
    assert!(events.iter().all(|event| *event.stamp.as_ref().unwrap().author.device == **device));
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
    assert_eq!((&games(&tab.store)[0], listed.kept), (tab.save.game(), Kept::InMemory));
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
    assert!(game_keys(&browser).iter().all(|key| key.starts_with(&format!("game.{}.", new.save.id()))));
    assert_eq!(new.opened_in(&browser).save.game(), new.save.game());
}

#[test]
fn a_game_erased_elsewhere_is_stored_again_only_if_the_player_keeps_it() {
    let (browser, mut tab, other) = two_tabs();
    assert_eq!(other.store.games().erase(tab.save.id()), Kept::Saved);
    assert_eq!(tab.rename("Gone"), Err(ChangeError::Outdated(Update::Erased)));
    assert_eq!((tab.store.games().list(), game_keys(&browser)), (vec![], vec![]));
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
        assert_eq!((tab.store.games().list(), game_keys(&browser)), (vec![], vec![]));
        assert_eq!(tab.catch_up(), Some(Update::Erased));
    }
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
    let mut test =
        GameTest::alone(tab.save.game().board(), &rules, rules.actions[0].index, tab.foot().into());
    let roll = test.apply(tab.save.game().board(), GameTap::Test(Tap::Roll), &mut || 3);
    assert_eq!(roll, Ok(Effect::Taken));
    assert_eq!(tab.store.games().keep_choice(&tab.save, &test), Kept::Saved);
    let offered = reloaded.store.games().open_choice(&reloaded.save, &rules).unwrap();
    assert_eq!((offered.test().results(), offered.parties()), (test.test().results(), test.parties()));

    // Format 1 counts the events, where format 2 names the latest.
    let key = format!("game.{}.choice", tab.save.id());
    let mut choice = Data::from_json(&browser.contents()[&key]).unwrap();
    choice.set("event", Data::Null);
    choice.set("events", 2.into());
    browser.put(&key, &choice.to_json());
    assert!(reloaded.store.games().open_choice(&reloaded.save, &rules).is_some());

    assert_eq!(tab.store.games().keep_choice(&tab.save, &test), Kept::Saved);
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
