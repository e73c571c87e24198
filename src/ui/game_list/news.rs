//! What the player's latest tap on a list of games led to.

use yew::prelude::*;

use super::import::import_report;
use super::start::StartError;
use crate::platform::files;
use crate::store::{FileError, GameId, Imported, Kept, OpenError};
use crate::ui::components::Problem;
use crate::ui::hooks::use_store;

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

#[derive(PartialEq, Properties)]
pub struct LatestNewsProps {
    pub news: Option<News>,
    pub on_news: Callback<News>,
}

/// The place where the news is announced. It stays on the page while empty, so that a screen reader watches it.
#[component]
pub fn LatestNews(LatestNewsProps { news, on_news }: &LatestNewsProps) -> Html {
    let store = use_store();
    let notices = news.as_ref().map(|news| match news {
        News::Deleted { id, is_scenario, kept } => {
            let id = id.clone();
            let on_undo = on_news.reform(move |_| News::ListChanged(store.games().restore(&id)));
            html! {
                <>
                    <div class="notice unsaved">
                        <span>{ if *is_scenario { "The scenario is deleted." } else { "The game is deleted." } }</span>
                        <button type="button" class="button" onclick={on_undo}>{ "Undo" }</button>
                    </div>
                    { warning_if_unsaved(*kept) }
                </>
            }
        }
        News::ListChanged(kept) => warning_if_unsaved(*kept),
        News::Imported(imported) => import_report(imported),
        News::FileNotRead(error) => html! { <Problem message={error.to_string()} /> },
        News::ScenarioNotStarted(error) => html! { <Problem message={error.to_string()} /> },
        News::NotStarted(error) => html! { <Problem message={error.brief()} /> },
    });
    html! { <div role="status">{ notices }</div> }
}

fn warning_if_unsaved(kept: Kept) -> Html {
    html! {
        if kept == Kept::InMemory {
            <Problem message="Storage is full or blocked, so this lasts only until the page is closed." />
        }
    }
}
