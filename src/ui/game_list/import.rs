//! Taking in a file of games, and saying what came of it.

use yew::prelude::*;

use super::unreadable::RecoverButton;
use crate::platform::browser_storage;
use crate::store::{FileError, GameImport, GoodPart, Imported, Store};
use crate::ui::components::Problem;

/// Adds the games in a file's text, and asks the browser to keep them.
pub fn import(store: &Store, text: &str) -> Result<Imported, FileError> {
    store.games().import(text).inspect(|_| browser_storage::ask_to_persist())
}

/// A notice for each thing in the file, with the way to recover whatever is damaged.
pub fn import_report(imported: &Result<Imported, FileError>) -> Html {
    match imported {
        Ok(Imported { games, rules }) => html! {
            <>
                for game in games {
                    if let GameImport::Damaged { damaged, .. } = game {
                        { damage(game.to_string(), damaged.good_part.as_slice()) }
                    } else {
                        <p class="notice">{ game.to_string() }</p>
                    }
                }
                for rules in rules {
                    <p class="notice">{ rules.to_string() }</p>
                }
            </>
        },
        Err(error @ FileError::Damaged { good_parts }) => damage(error.to_string(), good_parts),
        Err(error) => html! { <Problem message={error.to_string()} /> },
    }
}

/// What is wrong with a file or a game in it, and the way to each part that is sound.
fn damage(message: String, good_parts: &[GoodPart]) -> Html {
    html! {
        <div class="notice problem unsaved" role="alert">
            <span>{ message }</span>
            for good_part in good_parts {
                <RecoverButton good_part={good_part.clone()} />
            }
        </div>
    }
}
