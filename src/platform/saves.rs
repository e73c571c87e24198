//! The store's games, for screens that have no [`Store`] of their own.

use std::cell::{OnceCell, RefCell};
use std::convert::Infallible;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::browser_storage::player_store;
use super::js;
use super::location::Listener;
use crate::game::Game;
use crate::rules::Rules;
pub use crate::store::MAX_FILE_BYTES;
use crate::store::{self, ExportedFile, Kept, Store};

pub type Shared = Rc<RefCell<Save>>;

thread_local! {
    static STORE: Store = player_store(None);
    static LEAVING: OnceCell<Listener> = const { OnceCell::new() };
}

/// A game that a screen changes in place, and then passes to [`write()`].
pub struct Save {
    pub id: String,
    pub game: Game,
    stored: store::Save,
}

/// What another tab has done to a stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Update {
    None,
    CaughtUp,
    Diverged,
}

impl Save {
    fn of(stored: store::Save) -> Save {
        Save { id: stored.id().to_string(), game: Game::clone(stored.game()), stored }
    }

    /// Whether it has events that will not outlast the page.
    pub fn is_at_risk(&self) -> bool {
        store().games().kept(self.stored.id()) == Kept::InMemory
    }
}

fn store() -> Store {
    STORE.with(Store::clone)
}

/// While anything is only in memory, the browser asks before it closes the page.
fn guard(kept: Kept) {
    let warn = |event: web_sys::Event| {
        if store().has_unsaved() {
            event.prevent_default();
        }
    };
    if kept == Kept::InMemory {
        LEAVING.with(|leaving| {
            leaving.get_or_init(|| Listener::new("beforeunload", Box::new(warn)));
        });
    }
}

/// The browser may then keep the games when it is short of room. It is free to refuse.
fn ask_to_persist() {
    let manager = js::property(&js::property(&js_sys::global(), "navigator"), "storage");
    if let Ok(persist) = js::property(&manager, "persist").dyn_into::<js_sys::Function>()
        && let Ok(promise) = persist.call0(&manager)
    {
        super::files::when_settled(promise.unchecked_ref(), yew::Callback::noop());
    }
}

/// Starts a game, and gives its id.
pub fn create(rules: &Rules) -> String {
    let added = store().games().create(rules);
    guard(added.kept);
    ask_to_persist();
    added.save.id().to_string()
}

/// Every game's id, the newest first.
pub fn ids() -> Vec<String> {
    store().games().list().iter().map(|listed| listed.id.to_string()).collect()
}

/// A game as it now stands, or why it can't be opened.
pub fn open(id: &str) -> Result<Shared, String> {
    let stored = store().games().open(&id.into()).map_err(|error| error.to_string())?;
    Ok(Rc::new(RefCell::new(Save::of(stored))))
}

/// Takes in what another tab has added. If the two have diverged, this one becomes a copy with a new id.
pub fn catch_up(save: &Shared) -> Update {
    let mut save = save.borrow_mut();
    let update = match store().games().catch_up(&mut save.stored) {
        None | Some(store::Update::Erased) => return Update::None,
        Some(store::Update::CaughtUp) => Update::CaughtUp,
        Some(store::Update::SetApart) => Update::Diverged,
    };
    *save = Save::of(save.stored.clone());
    update
}

/// Stores what is new in a game that has just caught up.
pub fn write(save: &Shared) {
    let Save { game, stored, .. } = &mut *save.borrow_mut();
    let store = store();
    guard(store.games().keep_erased(stored));
    let kept = store.games().change(stored, |old| {
        old.clone_from(game);
        Ok::<(), Infallible>(())
    });
    guard(kept.unwrap_or(Kept::InMemory));
}

pub fn is_deleted(id: &str) -> bool {
    store().games().is_deleted(&id.into())
}

/// Puts a game among the deleted ones, or back. It is only marked.
pub fn set_deleted(id: &str, deleted: bool) {
    let store = store();
    guard(if deleted { store.games().delete(&id.into()) } else { store.games().restore(&id.into()) });
}

/// Removes a game for good, and uses the room for any that would not fit.
pub fn erase(id: &str) {
    guard(store().games().erase(&id.into()));
}

fn download(file: &ExportedFile) {
    super::files::download(&file.name, file.media_type, &file.text);
}

/// Offers a save's stored text as a file, exactly as it is.
pub fn download_raw(id: &str) {
    download(&store().games().export_stored(&id.into()));
}

/// Offers a file of one game with the rules that it needs, or of every game and all the user's rules.
pub fn export(only: Option<&str>) {
    let store = store();
    match only.map(|id| (id, store.games().open(&id.into()))) {
        None => download(&store.games().export_all()),
        Some((_, Ok(save))) => download(&store.games().export(&save)),
        Some((id, Err(_))) => download_raw(id),
    }
}

/// What came of a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// A sentence for each game, and for each set of rules.
    pub notes: Vec<String>,
}

/// Adds a file's games beside those here, and its rules where there are none. Nothing is overwritten.
pub fn import(text: &str) -> Result<Imported, String> {
    let imported = store().games().import(text).map_err(|error| error.to_string())?;
    guard(store().retry());
    ask_to_persist();
    let games = imported.games.iter().map(ToString::to_string);
    Ok(Imported { notes: games.chain(imported.rules.iter().map(ToString::to_string)).collect() })
}
