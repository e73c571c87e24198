//! Telling what a pasted text or a file is, and opening it.

use super::message::{self, Link};
use crate::data::squeeze::leading_letters;
use crate::data::{self, Faults, MAX_TOML_BYTES, Text};
use crate::platform::files;
use crate::rules::wording::capital;
use crate::rules::{Shared, read_query};
use crate::store::{self, GAME_TOKEN_START, Imported, PIECE_TOKEN_START, Store};
use crate::ui::game_list::import;
use crate::ui::{FormAddress, Route};

pub enum Opened {
    /// A link, or rules to be offered on a page of their own.
    Page(Route),
    /// A file of games, which has been taken in as far as it could be.
    Games(Result<Imported, store::FileError>),
}

/// Why nothing was opened. It displays in whole sentences.
#[derive(Debug, thiserror::Error)]
pub enum NotOpened {
    #[error("There is nothing to open. Paste a link, or choose a file.")]
    Empty,
    #[error(transparent)]
    File(#[from] files::FileError),
    #[error("This is not a text file, so it is not one of Steady’s.")]
    NotText,
    #[error("This link does not lead to anything in Steady. If it was cut short, ask for it again.")]
    ForeignLink,
    #[error("That code does not lead to anything in Steady.")]
    ForeignCode,
    #[error(
        "This is not a Steady link, house rules, a pack or a saved game. \
        A roster is added from within a game, under “Add units”."
    )]
    Unknown,
    /// `pack` is the text, if it looks like a pack that the editor could mend.
    #[error("This can’t be opened.\n{}", capital(&.faults.to_string()))]
    Faulty { faults: Faults, pack: Option<Text> },
}

pub fn open_file(store: &Store, read: Result<Vec<u8>, files::FileError>) -> Result<Opened, NotOpened> {
    open_text(store, &data::decode(&read?).ok_or(NotOpened::NotText)?)
}

pub fn open_text(store: &Store, text: &str) -> Result<Opened, NotOpened> {
    let text = &data::tidy(text);
    if text.trim().is_empty() {
        Err(NotOpened::Empty)
    } else if text.trim_start().starts_with('{') {
        Ok(Opened::Games(import(store, text)))
    } else if let Some(route) = route_for_game(text.split_whitespace().next_back().unwrap_or(text)) {
        Ok(Opened::Page(route))
    } else if Shared::is_file(text) || text.len() > MAX_TOML_BYTES && !Shared::is_link(text) {
        let is_pack = text.len() <= MAX_TOML_BYTES && text.contains("[actions");
        let faulty = |faults| NotOpened::Faulty { faults, pack: is_pack.then(|| text.as_str().into()) };
        route_for_rules(store, text).map(Opened::Page).map_err(faulty)
    } else {
        match message::link_in(text, |route| is_here(store, route)).ok_or(NotOpened::Unknown)? {
            Link::Page(route) => Ok(Opened::Page(route)),
            Link::Rules(link) => route_for_game(&link)
                .map_or_else(|| route_for_rules(store, &link), Ok)
                .map(Opened::Page)
                .map_err(|faults| NotOpened::Faulty { faults, pack: None }),
            Link::Foreign => Err(NotOpened::ForeignLink),
        }
    }
}

/// The page for a QR code's text. A code that is not a link is not opened.
pub fn route_for_code(store: &Store, text: &str) -> Result<Route, NotOpened> {
    match (!text.trim_start().starts_with('{')).then(|| open_text(store, text)) {
        Some(Ok(Opened::Page(route))) => Ok(route),
        Some(Err(faulty @ NotOpened::Faulty { .. })) => Err(faulty),
        _ => Err(NotOpened::ForeignCode),
    }
}

/// The page for a link to a game, or for one of several codes. That page says what is wrong with it, if anything is.
pub fn route_for_game(link: &str) -> Option<Route> {
    let token = leading_letters(link.rsplit_once("#/share/")?.1);
    [GAME_TOKEN_START, PIECE_TOKEN_START]
        .iter()
        .any(|start| token.starts_with(start))
        .then(|| Route::Shared(token.into()))
}

/// The page that offers the rules in a file, a token or an embed's address.
fn route_for_rules(store: &Store, text: &str) -> Result<Route, Faults> {
    let shared = Shared::read(text)?;
    shared.checked_pack(&store.systems().library())?;
    Ok(Route::Shared(shared.token().into()))
}

/// Whether everything that a route names is known here.
fn is_here(store: &Store, route: &Route) -> bool {
    match route {
        Route::Form(form) | Route::Explorer { form, .. } => is_form_here(store, form),
        Route::Sheet(system)
        | Route::HouseRules { system, .. }
        | Route::NewGame(Some(system))
        | Route::EmbedBuilder(Some(system)) => store.systems().pack(system).is_ok(),
        Route::Game(game) => store.games().open(game).is_ok(),
        _ => true,
    }
}

fn is_form_here(store: &Store, FormAddress { system, action, query }: &FormAddress) -> bool {
    store.systems().open(system).is_ok_and(|system| {
        let action = match action {
            Some(id) => system.rules.action(id).ok(),
            None => system.rules.actions.first(),
        };
        action.is_some_and(|action| read_query(action, query).1.is_empty())
    })
}
