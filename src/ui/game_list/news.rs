//! What the player's latest tap on a list of games led to.

use yew::prelude::*;

use super::import::import_report;
use super::start::StartError;
use crate::platform::files;
use crate::store::{FileError, GameId, Imported, Kept, OpenError, Store};
use crate::ui::components::{button, problem};

#[derive(Clone, PartialEq)]
pub enum News {
    Deleted {
        id: GameId,
        is_scenario: bool,
        kept: Kept,
    },
    /// A game was restored or erased, which the list itself shows.
    ListChanged(Kept),
    Imported(Result<Imported, FileError>),
    FileNotRead(files::FileError),
    NotStarted(OpenError),
    ScenarioNotStarted(StartError),
}

/// The place where the news is announced. It stays on the page while empty, so that a screen reader watches it.
pub fn latest_news(store: &Store, news: Option<&News>, on_news: &Callback<News>) -> Html {
    let notices = news.map(|news| match news {
        News::Deleted { id, is_scenario, kept } => {
            let (store, id) = (store.clone(), id.clone());
            let on_undo = on_news.reform(move |_| News::ListChanged(store.games().restore(&id)));
            html! {
                <>
                    <div class="notice unsaved">
                        <span>{ if *is_scenario { "The scenario is deleted." } else { "The game is deleted." } }</span>
                        { button("Undo", on_undo) }
                    </div>
                    { warning_if_unsaved(*kept) }
                </>
            }
        }
        News::ListChanged(kept) => warning_if_unsaved(*kept),
        News::Imported(imported) => import_report(store, imported),
        News::FileNotRead(error) => problem(&error.to_string()),
        News::ScenarioNotStarted(error) => problem(&error.to_string()),
        News::NotStarted(error) => problem(&error.brief()),
    });
    html! { <div role="status">{ notices }</div> }
}

fn warning_if_unsaved(kept: Kept) -> Html {
    html! {
        if kept == Kept::InMemory {
            { problem("Storage is full or blocked, so this lasts only until the page is closed.") }
        }
    }
}
