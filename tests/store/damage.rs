//! Saves that are damaged, and writes that are cut off.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use steady::store::{
    Damaged, GameId, GameImport, Kept, MemoryStorage, OpenGameError, Parts, Refusal, Storage, Store,
};

use crate::browser::Browser;
use crate::conversion::OLD_GAME;
use crate::saves::{Tab, game_keys, seal_whole, two_tabs};

/// Why a game won't open, which the list must say too.
fn damage(browser: &Browser, id: &GameId) -> Damaged {
    let store = browser.tab();
    let Err(OpenGameError::Damaged(damaged)) = store.games().open(id) else { panic!("it is not damaged") };
    let listed = store.games().list().into_iter().find(|listed| listed.id == *id).unwrap();
    assert_eq!(listed.summary, Err(damaged.clone()));
    damaged
}

/// The keys of a game's pieces of one form, oldest first.
fn pieces(browser: &Browser, form: &str) -> Vec<String> {
    let mut keys = game_keys(browser);
    keys.retain(|key| key.split('.').nth(2) == Some(form));
    keys.sort_by_key(|key| key.split('.').nth(3).map(|first| first.parse::<usize>().unwrap()));
    keys
}

#[test]
fn a_save_of_format_1_that_cannot_be_read_says_why_and_is_left_alone() {
    let (browser, id) = (Browser::default(), GameId::from("old"));
    for (text, why) in [
        (OLD_GAME.replace("\"format\":1", "\"format\":3"), "newer version"),
        (OLD_GAME[..OLD_GAME.len() - 9].into(), "its text is damaged"),
        (OLD_GAME.replace("\"row\":3", "\"row\":300"), "event 2 is damaged"),
        (OLD_GAME.replace("\"row\":3", "\"row\":-1"), "event 2 is damaged"),
        (OLD_GAME.replace("\"label\"", "\"lable\""), "event 1 is damaged"),
        (OLD_GAME.to_string() + "{\"undo\":0}\n", "event 3 is damaged"),
        (OLD_GAME.lines().next().unwrap().into(), "no sides"),
        ("[]".into(), "does not begin"),
    ] {
        browser.put("game.old.0", &text);
        let error = damage(&browser, &id).to_string();
        assert!(error.contains(why), "{error}");
        assert_eq!(browser.tab().games().export_stored(&id).text, text);
    }
    browser.put("game.old.0", OLD_GAME);
    browser.put("game.old.2", "{\"undo\":1}\n");
    assert_eq!(damage(&browser, &id).to_string(), "part of it is missing");
}

#[test]
fn a_save_of_format_2_that_cannot_be_read_says_why_and_is_left_alone() {
    let (sound, mut tab, _) = two_tabs();
    tab.play_on(20);
    let (id, texts) = (tab.save.id(), sound.contents());
    let (start, tail, taps) = (format!("game.{id}.0"), &pieces(&sound, "tail")[0], pieces(&sound, "tap"));
    let last = taps.last().unwrap();
    let edited = |key: &String, from: &str, to: &str| Some(texts[key].replace(from, to));
    let packed = |index: usize| texts[tail].chars().nth(index).unwrap().to_string();
    for (key, text, why) in [
        (&start, edited(&start, "\"format\":2", "\"format\":3"), "newer version"),
        (&start, None, "part of it is missing"),
        (tail, edited(tail, &packed(100), &packed(101)), "its text is damaged"),
        (tail, Some(texts[tail].chars().take(100).collect()), "its text is damaged"),
        (tail, Some("plain words".into()), "its text is damaged"),
        (tail, None, "part of it is missing"),
        (&taps[0], None, "part of it is missing"),
        (last, None, "part of it is missing"),
        (last, edited(last, "\"label\"", "\"lable\""), "event 22 is damaged"),
        (last, edited(last, "\"was\":{\"name\":\"", "\"was\":{\"name\":\"x"), "does not follow"),
        (last, edited(last, "\"time\":", "\"time\":-"), "its time is out of range"),
        (&format!("{last}0"), edited(last, "Name 21", "Other"), "another event has the same id"),
    ] {
        let browser = Browser::default();
        texts.iter().filter(|(other, _)| *other != key).for_each(|(key, text)| browser.put(key, text));
        text.iter().for_each(|text| browser.put(key, text));
        let before = browser.contents();
        let error = damage(&browser, id).to_string();
        assert!(error.contains(why), "{key}: {error}");

        let download = browser.tab().games().export_stored(id).text;
        let imported = Browser::default().tab().games().import(&download).unwrap();
        assert!(
            matches!(&imported.games[..], [GameImport::Damaged { damaged, .. }] if damaged.to_string() == error)
        );
        Tab::with_new_game(browser.tab());
        assert!(before.iter().all(|(key, text)| browser.storage.get(key).as_ref() == Some(text)));
    }
}

#[test]
fn a_game_opens_whole_without_a_sound_summary() {
    let (browser, mut tab, _) = two_tabs();
    tab.play_on(20);
    let listed = browser.tab().games().list();
    browser.put(&format!("game.{}.summary", tab.save.id()), "{\"title\":");
    assert_eq!(browser.tab().games().list(), listed);
    assert_eq!(tab.rename("On we go"), Ok(Kept::Saved));
    assert_eq!(tab.opened_in(&browser).save.game(), tab.save.game());
}

#[test]
fn the_good_part_of_a_damaged_save_is_recovered_as_a_copy() {
    let (browser, mut tab, _) = two_tabs();
    tab.play_on(5);
    let key = pieces(&browser, "tap").pop().unwrap();
    let sound = browser.storage.get(&key).unwrap();
    let cut = &sound[..sound.len() - 10];
    browser.put(&key, cut);
    let good_part = damage(&browser, tab.save.id()).good_part.unwrap();
    let copy = browser.tab().games().recover(&good_part);
    assert_eq!(copy.kept, Kept::Saved);
    assert!(copy.save.game().events().iter().eq(tab.save.game().events().iter().take(6)));
    assert!(copy.save.game().heading.copy && copy.save.game().heading.id != tab.save.game().heading.id);
    assert_eq!(browser.tab().games().recover(&good_part).save.id(), copy.save.id());
    assert_eq!(browser.contents()[&key], cut);
}

#[test]
fn much_of_a_packed_game_that_is_cut_short_can_be_recovered() {
    let (browser, mut tab, _) = two_tabs();
    tab.play_on(100);
    seal_whole(&tab.store);
    let key = pieces(&browser, "sealed").remove(0);
    let packed: Vec<char> = browser.contents()[&key].chars().collect();
    browser.put(&key, &String::from_iter(&packed[..packed.len() * 3 / 4]));
    let good_part = damage(&browser, tab.save.id()).good_part.unwrap();
    let events = good_part.0.events();
    assert!(events.len() > 40 && events.iter().eq(tab.save.game().events().iter().take(events.len())));
}

/// Storage that keeps a copy of its contents after each write.
#[derive(Default)]
struct Filmed {
    storage: MemoryStorage,
    frames: RefCell<Vec<BTreeMap<String, String>>>,
}

impl Filmed {
    fn take_frame(&self) {
        let contents = self.keys().into_iter().map(|key| (key.clone(), self.get(&key).unwrap())).collect();
        self.frames.borrow_mut().push(contents);
    }
}

impl Storage for Filmed {
    fn get(&self, key: &str) -> Option<String> {
        self.storage.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        self.storage.set(key, value).inspect(|()| self.take_frame())
    }

    fn remove(&self, key: &str) {
        self.storage.remove(key);
        self.take_frame();
    }

    fn keys(&self) -> Vec<String> {
        self.storage.keys()
    }
}

#[test]
fn a_page_that_closes_after_any_write_has_lost_no_tap_and_can_play_on() {
    let filmed = Rc::new(Filmed::default());
    let mut tab =
        Tab::with_new_game(Store::new(Parts { storage: filmed.clone(), ..Browser::default().parts() }));
    filmed.frames.take();
    for taps in 0..18 {
        tab.play_on(1);
        if taps == 17 {
            seal_whole(&tab.store);
        }
        for frame in filmed.frames.take() {
            let browser = Browser::default();
            frame.iter().for_each(|(key, text)| browser.put(key, text));
            let mut reopened = tab.opened_in(&browser);
            assert_eq!(reopened.save.game(), tab.save.game());
            reopened.play_on(16);
            assert_eq!(reopened.opened_in(&browser).save.game(), reopened.save.game());
        }
    }
}

#[test]
fn taps_that_there_is_no_room_to_pack_are_saved_as_they_are() {
    let (browser, mut tab, _) = two_tabs();
    for _ in 0..20 {
        browser.leave_room(500);
        assert_eq!(tab.rename(&format!("Name {}", tab.save.game().events().len())), Ok(Kept::Saved));
    }
    assert_eq!((pieces(&browser, "tap").len(), tab.store.has_unsaved()), (21, false));
    browser.lift_quota();
    tab.play_on(1);
    assert_eq!(pieces(&browser, "tap").len(), 0);
    assert_eq!(tab.opened_in(&browser).save.game(), tab.save.game());
}
