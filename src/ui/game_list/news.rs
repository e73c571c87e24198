//! What the player's latest tap on a list of games led to.

use yew::prelude::*;

use super::unreadable::RecoverButton;
use crate::platform::files;
use crate::store::{FileError, GameId, GameImport, GoodPart, Imported, Kept, OpenError};
use crate::ui::components::Problem;
use crate::ui::hooks::use_store;

#[derive(Clone, PartialEq)]
pub enum News {
    Deleted(GameId, Kept),
    /// A game was restored or erased, which the list itself shows.
    ListChanged(Kept),
    Imported(Imported),
    FileNotRead(files::FileError),
    FileRefused(FileError),
    NotStarted(OpenError),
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
        News::Deleted(id, kept) => {
            let id = id.clone();
            let on_undo = on_news.reform(move |_| News::ListChanged(store.games().restore(&id)));
            html! {
                <>
                    <div class="notice unsaved">
                        <span>{ "The game is deleted." }</span>
                        <button type="button" class="button" onclick={on_undo}>{ "Undo" }</button>
                    </div>
                    { warning_if_unsaved(*kept) }
                </>
            }
        }
        News::ListChanged(kept) => warning_if_unsaved(*kept),
        News::Imported(imported) => import_report(imported),
        News::FileNotRead(error) => html! { <Problem message={error.to_string()} /> },
        News::FileRefused(error @ FileError::Damaged { good_parts }) => damage(error.to_string(), good_parts),
        News::FileRefused(error) => html! { <Problem message={error.to_string()} /> },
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

fn import_report(Imported { games, rules }: &Imported) -> Html {
    html! {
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
