//! Telling what a pasted text or a file is, and opening it.

use super::link::{is_link, route_for};
use crate::data::{self, Faults, MAX_TOML_BYTES, Text};
use crate::platform::files;
use crate::rules::Shared;
use crate::rules::wording::capital;
use crate::store::{self, Imported, Store};
use crate::ui::Route;

pub enum Opened {
    /// A link, or rules to be offered on a page of their own.
    Page(Route),
    /// A file of games, which has been taken in.
    Games(Imported),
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
    #[error("This link does not lead to anything in Steady.")]
    ForeignLink,
    #[error(transparent)]
    Games(#[from] store::FileError),
    /// `pack` is the text, if it looks like a pack that the editor could mend.
    #[error("This can’t be opened.\n{}", capital(&.faults.to_string()))]
    Faulty { faults: Faults, pack: Option<Text> },
}

pub fn open_file(store: &Store, read: Result<Vec<u8>, files::FileError>) -> Result<Opened, NotOpened> {
    open_text(store, &data::decode(&read?).ok_or(NotOpened::NotText)?)
}

pub fn open_text(store: &Store, text: &str) -> Result<Opened, NotOpened> {
    let text = text.trim_start_matches('\u{feff}');
    let trimmed = text.trim_ascii();
    if trimmed.is_empty() {
        Err(NotOpened::Empty)
    } else if trimmed.starts_with('{') {
        Ok(Opened::Games(store.games().import(text)?))
    } else if let Some(route) = route_for(trimmed) {
        Ok(Opened::Page(route))
    } else if is_link(trimmed) && !text.contains("rules=") {
        Err(NotOpened::ForeignLink)
    } else {
        route_for_rules(store, text).map(Opened::Page).map_err(|faults| {
            let is_pack = text.len() <= MAX_TOML_BYTES && text.contains("[actions");
            NotOpened::Faulty { faults, pack: is_pack.then(|| text.into()) }
        })
    }
}

/// The page that offers the rules in a file, a token or an embed's address.
fn route_for_rules(store: &Store, text: &str) -> Result<Route, Faults> {
    let shared = Shared::read(text)?;
    shared.checked_pack(&store.systems().library())?;
    Ok(Route::SharedRules(shared.token().into()))
}
