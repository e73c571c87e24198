//! How much room games take, and how much work a tap and the list are.

use std::cell::Cell;
use std::rc::Rc;

use steady::data::Data;
use steady::game::{Game, Move, NewUnit};
use steady::store::{Environment, GameId, Kept, MemoryStorage, Parts, Refusal, Storage, Store};

use crate::browser::Browser;
use crate::likely_play::next_move;
use crate::saves::Tab;
use crate::table::{BLUE, RED, entropy, rules};

/// The UTF-16 units that Chromium and Firefox allow a site. Safari allows half as many, unless they are Latin-1.
const QUOTA: usize = 5 * 1024 * 1024;
const GAMES: usize = 200;

/// Plays a game of 40 units, a few seconds or minutes between taps, and loads the page afresh every so many.
pub fn play(browser: &Browser, system: &str, actions: usize, taps_a_load: usize) -> GameId {
    let (rules, mut chance) = (Rc::new(rules(system)), entropy(1));
    let mut store = browser.tab();
    let mut save = store.games().create(&rules).save;
    for side in [RED, BLUE] {
        let kinds = rules.types.iter().map(|kind| Some(kind.def.id.clone())).chain([None]).cycle();
        let add = Move::Add {
            side,
            units: kinds.map(|kind| NewUnit { kind, ..NewUnit::default() }).take(20).collect(),
        };
        assert_eq!(store.games().change(&mut save, |game| game.play(&rules, &add)), Ok(Kept::Saved));
    }
    let set_up = save.game().events().len();
    for done in 0..actions {
        if done % taps_a_load == 0 {
            store = browser.tab();
            save = store.games().open(save.id()).unwrap();
        }
        browser.wait(u64::from(chance() / 4) + 2);
        while save.game().events().len() == set_up + done {
            let step = next_move(save.game().board(), &rules, &mut chance);
            let is_mistake = done % 40 == 39;
            // A move that is refused is simply followed by another.
            let _tried = store.games().change(&mut save, |game| match step {
                _ if is_mistake => game.undo().map_err(drop),
                Some(step) => game.play(&rules, &step).map_err(drop),
                None => Ok(()),
            });
        }
    }
    save.id().clone()
}

/// The UTF-16 units that a game takes, with its keys, once the next game has begun.
fn room_for(system: &str, actions: usize, taps_a_load: usize) -> usize {
    let browser = Browser::default();
    let prefix = format!("game.{}.", play(&browser, system, actions, taps_a_load));
    Tab::with_new_game(browser.tab());
    let items = browser.contents().into_iter().filter(|(key, _)| key.starts_with(&prefix));
    items.map(|(key, text)| format!("steady:{key}{text}").encode_utf16().count()).sum()
}

#[test]
fn safari_holds_200_games_of_40_units_and_600_actions_with_room_to_spare() {
    let room = room_for("pike-and-shot", 600, 200);
    assert!(GAMES * room < QUOTA / 2 * 3 / 4, "{room}");
}

/// Every unit in this game has counts that run down each turn.
#[test]
fn the_wordiest_such_games_leave_chromium_much_of_its_room() {
    let room = room_for("kriegsspiel", 600, 200);
    assert!(GAMES * room < QUOTA * 3 / 5, "{room}");
}

#[test]
fn a_page_load_adds_only_a_few_characters() {
    let (once, at_every_tap) = (room_for("pike-and-shot", 80, 80), room_for("pike-and-shot", 80, 1));
    assert!(at_every_tap - once < 80 * 7, "{once} and {at_every_tap}");
}

/// Storage and an environment that count the work that they are given.
struct Metered {
    storage: MemoryStorage,
    environment: Rc<dyn Environment>,
    /// The bytes read and written.
    traffic: Cell<usize>,
    listings: Cell<usize>,
    parses: Cell<usize>,
}

impl Metered {
    fn new() -> Rc<Metered> {
        let environment = Browser::default().parts().environment;
        let (traffic, listings, parses) = Default::default();
        Rc::new(Metered { storage: MemoryStorage::default(), environment, traffic, listings, parses })
    }

    fn tab(self: &Rc<Metered>) -> Store {
        Store::new(Parts { storage: self.clone(), environment: self.clone(), ..Browser::default().parts() })
    }
}

impl Storage for Metered {
    fn get(&self, key: &str) -> Option<String> {
        self.storage.get(key).inspect(|value| self.traffic.update(|bytes| bytes + value.len()))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        self.traffic.update(|bytes| bytes + value.len());
        self.storage.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.storage.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.listings.update(|count| count + 1);
        self.storage.keys()
    }
}

impl Environment for Metered {
    fn parse_json(&self, text: &str) -> Option<Data> {
        self.parses.update(|count| count + 1);
        self.environment.parse_json(text)
    }

    fn print_json(&self, data: &Data) -> String {
        self.environment.print_json(data)
    }

    fn now(&self) -> u64 {
        self.environment.now()
    }

    fn day_of(&self, milliseconds: u64) -> String {
        self.environment.day_of(milliseconds)
    }

    fn random_byte(&self) -> u8 {
        self.environment.random_byte()
    }
}

#[test]
fn a_tap_moves_no_more_bytes_in_a_long_game_and_seldom_lists_the_keys() {
    let metered = Metered::new();
    let mut tab = Tab::with_new_game(metered.tab());
    metered.listings.set(0);
    for _ in 0..2000 {
        let listings = metered.listings.get();
        metered.traffic.set(0);
        tab.play_on(1);
        let has_sealed = metered.listings.get() > listings;
        assert!(metered.traffic.get() < if has_sealed { 40_000 } else { 2000 });
    }
    assert_eq!(metered.listings.get(), 2000 / 16);
}

#[test]
fn a_tap_allocates_little_more_in_a_long_game_though_a_screen_holds_it() {
    let mut tab = Tab::with_new_game(Browser::default().tab());
    let mut bytes_after = |taps| {
        tab.play_on(taps);
        let on_screen: Rc<Game> = tab.save.game().clone();
        let bytes = allocation_counter::measure(|| tab.play_on(1)).bytes_total;
        assert_eq!(on_screen.events().len() + 1, tab.save.game().events().len());
        bytes
    };
    let (short, long) = (bytes_after(50), bytes_after(2000));
    assert!(long < short * 5 / 4, "{short} and {long}");
}

#[test]
fn the_list_reads_one_record_for_each_game() {
    let metered = Metered::new();
    for taps in [0, 20, 40] {
        Tab::with_new_game(metered.tab()).play_on(taps);
    }
    metered.parses.set(0);
    assert_eq!((metered.tab().games().list().len(), metered.parses.get()), (3, 3));
}
