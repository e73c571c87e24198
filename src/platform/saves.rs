//! The games in this browser. A game that has been opened stays in memory, so play goes on without storage.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::location::Listener;
use super::{entropy, js, json, storage};
use crate::data::Data;
use crate::game::Game;
use crate::rules::Rules;
pub use crate::store::games::file::{MAX_FILE_BYTES, is_games};
use crate::store::games::{Save, Store, Update, file};

/// The keys of the house rules and own packs, which travel with the games in a file.
const RULES_PREFIXES: [&str; 2] = ["house:", "pack:"];

pub type Shared = Rc<RefCell<Save>>;

thread_local! {
    static OPEN: RefCell<Vec<Shared>> = const { RefCell::new(Vec::new()) };
    static LEAVING: OnceCell<Listener> = const { OnceCell::new() };
}

struct Browser;

impl Store for Browser {
    fn get(&self, key: &str) -> Option<String> {
        storage::get(key)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        storage::set(key, value)
    }

    fn remove(&self, key: &str) {
        storage::remove(key);
    }

    fn keys(&self) -> Vec<String> {
        storage::keys()
    }

    fn parse(&self, text: &str) -> Option<Data> {
        json::parse(text).ok()
    }

    fn print(&self, data: &Data) -> String {
        json::stringify(data)
    }
}

/// The time, so that ids sort by age, and some chance, so that no two tabs make the same one.
fn new_id() -> String {
    let time = js_sys::Number::from(js_sys::Date::now()).to_string_with_radix(36);
    let chance = u32::from_le_bytes([entropy::byte(), entropy::byte(), entropy::byte(), 0]);
    format!("{}{chance}", time.map(String::from).unwrap_or_default())
}

/// Today where the player is, as `2026-01-31`.
fn today() -> String {
    let local = js_sys::Date::now() - js_sys::Date::new_0().get_timezone_offset() * 60_000.0;
    String::from(js_sys::Date::new(&local.into()).to_iso_string()).chars().take(10).collect()
}

fn add(game: Game) -> String {
    let id = new_id();
    let save = Rc::new(RefCell::new(Save::new(&id, game)));
    OPEN.with_borrow_mut(|open| open.push(save.clone()));
    write(&save);
    // The browser may then keep the games when it is short of room. It is free to refuse.
    let manager = js::property(&js::property(&js_sys::global(), "navigator"), "storage");
    if let Ok(persist) = js::property(&manager, "persist").dyn_into::<js_sys::Function>()
        && let Ok(promise) = persist.call0(&manager)
    {
        super::files::when_settled(promise.unchecked_ref(), yew::Callback::noop());
    }
    id
}

/// Starts a game, and gives its id.
pub fn create(rules: &Rules) -> String {
    add(Game::new(rules, &today()))
}

/// Every game's id, the newest first.
pub fn ids() -> Vec<String> {
    let mut ids = Save::ids(&Browser);
    for save in OPEN.with_borrow(Vec::clone) {
        let save = save.borrow();
        if save.is_at_risk() && !ids.contains(&save.id) {
            ids.insert(ids.partition_point(|known| *known > save.id), save.id.clone());
        }
    }
    ids
}

/// A game as it now stands, or why it can't be opened.
pub fn open(id: &str) -> Result<Shared, String> {
    let known = OPEN.with_borrow(|open| open.iter().find(|save| save.borrow().id == id).cloned());
    if let Some(save) = known.filter(|save| catch_up(save) != Update::Diverged) {
        return Ok(save);
    }
    let save = Rc::new(RefCell::new(Save::load(&Browser, id)?));
    OPEN.with_borrow_mut(|open| open.push(save.clone()));
    Ok(save)
}

/// Takes in what another tab has added. If the two have diverged, this one becomes a copy with a new id.
pub fn catch_up(save: &Shared) -> Update {
    let update = save.borrow_mut().catch_up(&Browser);
    if update == Update::Diverged {
        save.borrow_mut().set_apart(&new_id());
        write(save);
    }
    update
}

/// Stores what is new. While any game is only in memory, the browser asks before it closes the page.
pub fn write(save: &Shared) {
    if save.borrow_mut().write(&Browser) {
        return;
    }
    let warn = |event: web_sys::Event| {
        if OPEN.with_borrow(|open| open.iter().any(|save| save.borrow().is_at_risk())) {
            event.prevent_default();
        }
    };
    LEAVING.with(|leaving| {
        leaving.get_or_init(|| Listener::new("beforeunload", Box::new(warn)));
    });
}

fn deleted_key(id: &str) -> String {
    format!("game.{id}.deleted")
}

pub fn is_deleted(id: &str) -> bool {
    storage::get(&deleted_key(id)).is_some()
}

/// Puts a game among the deleted ones, or back. It is only marked.
pub fn set_deleted(id: &str, deleted: bool) {
    if deleted {
        storage::set(&deleted_key(id), "1");
    } else {
        storage::remove(&deleted_key(id));
    }
}

/// Removes a game for good, and uses the room for any that would not fit.
pub fn erase(id: &str) {
    Save::erase(&Browser, id);
    OPEN.with_borrow_mut(|open| open.retain(|save| save.borrow().id != id));
    OPEN.with_borrow(Vec::clone).iter().filter(|save| save.borrow().is_at_risk()).for_each(write);
}

/// Offers a save's stored text as a file, exactly as it is.
pub fn download_raw(id: &str) {
    super::files::download(&format!("steady-save-{id}.txt"), "text/plain", &Save::raw(&Browser, id));
}

/// Offers a file of one game with the rules that it needs, or of every game and all the user's rules.
pub fn export(only: Option<&str>) {
    let (mut entries, mut rules, mut system) = (Vec::new(), Data::Null, None);
    for id in
        only.map_or_else(ids, |id| vec![id.into()]).iter().filter(|id| only.is_some() || !is_deleted(id))
    {
        entries.push(match open(id) {
            Ok(save) => {
                system = only.map(|_| save.borrow().game.heading.system.clone());
                file::entry(&save.borrow().game)
            }
            Err(_) => (*Save::raw(&Browser, id)).into(),
        });
    }
    for key in storage::keys() {
        if system_of(&key).is_some_and(|id| system.as_deref().is_none_or(|system| system == id)) {
            rules.set(&key, (*storage::get(&key).unwrap_or_default()).into());
        }
    }
    let name = format!("steady-{}-{}.json", system.as_deref().unwrap_or("games"), today());
    super::files::download(&name, "application/json", &file::write(&Browser, entries, rules));
}

fn system_of(key: &str) -> Option<&str> {
    RULES_PREFIXES.iter().find_map(|prefix| key.strip_prefix(prefix))
}

/// What came of a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// The id of each game that could be read.
    pub ids: Vec<String>,
    /// A sentence for each game, and for each set of rules.
    pub notes: Vec<String>,
}

/// Adds a file's games beside those here, and its rules where there are none. Nothing is overwritten.
pub fn import(text: &str) -> Result<Imported, String> {
    let (contents, mut imported) = (file::read(&Browser, text)?, Imported::default());
    for (index, game) in contents.games.into_iter().enumerate().rev() {
        let note = match game {
            Ok(game) => {
                let title = game.title();
                let same = ids().into_iter().find(|id| open(id).is_ok_and(|save| save.borrow().game == game));
                let note =
                    format!("{title} {}.", if same.is_some() { "is here already" } else { "was added" });
                let id = same.unwrap_or_else(|| add(game));
                set_deleted(&id, false);
                imported.ids.push(id);
                note
            }
            Err(why) => format!("Game {} in the file can’t be opened: {why}.", index + 1),
        };
        imported.notes.insert(0, note);
    }
    for (key, value) in contents.rules.entries() {
        let Some(system) = system_of(key) else { continue };
        let what = if key.starts_with("pack") { "pack" } else { "house rules" };
        let fate = match storage::get(key) {
            Some(own) if own == value.text() => continue,
            Some(_) => "left out, as you have your own",
            None if what == "pack" && super::catalogue::is_built_in(system) => "left out, as it is built in",
            None if storage::set(key, value.text()) => "added",
            None => "added until this page is closed, as storage is full",
        };
        imported.notes.push(format!("The file’s {what} for {system}: {fate}."));
    }
    if imported.notes.is_empty() { Err("This file holds no games.".into()) } else { Ok(imported) }
}
