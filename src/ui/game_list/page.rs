//! The list itself, with the ways to take games to and from a file.

use yew::prelude::*;

use super::download::download;
use super::entries::{Entries, use_games};
use super::import::import;
use super::news::{News, latest_news};
use super::shelves::Shelves;
use crate::data;
use crate::store::{FileError, MAX_FILE_BYTES};
use crate::ui::Route;
use crate::ui::components::{Fold, button, file_picker, h1, lede, primary_link_button};
use crate::ui::hooks::{use_store, use_title};

#[component]
pub fn GameListPage() -> Html {
    use_title("Games".into());
    let store = use_store();
    let (deleted, games): (Vec<_>, Vec<_>) = use_games().into_iter().partition(|listed| listed.is_deleted);
    let news = use_state(|| None);
    let on_news = use_callback(news.setter(), |latest, news| news.set(Some(latest)));

    let on_read = on_news.reform({
        let store = store.clone();
        move |file: Result<Vec<u8>, _>| match file {
            Ok(file) => News::Imported(
                data::decode(&file).ok_or(FileError::NotGames).and_then(|text| import(&store, &text)),
            ),
            Err(error) => News::FileNotRead(error),
        }
    });
    let on_export = Callback::from({
        let store = store.clone();
        move |_| download(&store.games().export_all())
    });
    html! {
        <main class="page">
            { h1("Games") }
            { latest_news(&store, news.as_ref(), &on_news) }
            { lede("A game remembers every unit’s state, runs the turns, and is saved in this browser at each tap.") }
            <p>{ primary_link_button("New game", &Route::NewGame(None)) }</p>
            <Shelves {games} on_news={&on_news} />
            <p class="buttons">
                { button("Export everything", on_export) }
                <label class="button picks-file">
                    { "Import a file" }
                    { file_picker(None, MAX_FILE_BYTES, on_read) }
                </label>
            </p>
            if !deleted.is_empty() {
                <Fold summary="Deleted games"><Entries games={deleted} {on_news} /></Fold>
            }
        </main>
    }
}
