//! Taking in a file of games, and saying what came of it.

use yew::prelude::*;

use super::unreadable::recover_button;
use crate::platform::browser_storage;
use crate::store::{FileError, GameImport, GoodPart, Imported, Store};
use crate::ui::components::{notice, problem};

/// Adds the games in a file's text, and asks the browser to keep them.
pub fn import(store: &Store, text: &str) -> Result<Imported, FileError> {
    store.games().import(text).inspect(|_| browser_storage::ask_to_persist())
}

/// A notice for each thing in the file, with the way to recover whatever is damaged.
pub fn import_report(store: &Store, imported: &Result<Imported, FileError>) -> Html {
    match imported {
        Ok(Imported { games, rules }) => html! {
            <>
                for game in games {
                    if let GameImport::Damaged { damaged, .. } = game {
                        { damage(store, game.to_string(), damaged.good_part.as_slice()) }
                    } else if matches!(game, GameImport::NotMerged { .. }) {
                        { problem(&game.to_string()) }
                    } else {
                        { notice(&game.to_string()) }
                    }
                }
                for rules in rules {
                    { notice(&rules.to_string()) }
                }
            </>
        },
        Err(error @ FileError::Damaged { good_parts }) => damage(store, error.to_string(), good_parts),
        Err(error) => problem(&error.to_string()),
    }
}

/// What is wrong with a file or a game in it, and the way to each part that is sound.
fn damage(store: &Store, message: String, good_parts: &[GoodPart]) -> Html {
    html! {
        <div class="notice problem unsaved" role="alert">
            <span>{ message }</span>
            for good_part in good_parts {
                { recover_button(store, good_part) }
            }
        </div>
    }
}
