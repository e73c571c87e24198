//! The list itself, with the ways to take games to and from a file.

use yew::prelude::*;

use super::download::download;
use super::entries::{Entries, use_games};
use super::import::import;
use super::news::{News, latest_news};
use super::shelves::Shelves;
use crate::data;
use crate::platform::location;
use crate::store::{FileError, MAX_FILE_BYTES};
use crate::ui::Route;
use crate::ui::components::{Fold, button, file_picker, h1, lede, link_button, primary_link_button};
use crate::ui::help::help_link;
use crate::ui::hooks::{use_store, use_title};
use crate::ui::open::route_for_game;

#[component]
pub fn GameListPage() -> Html {
    use_title("Games".into());
    let store = use_store();
    let (deleted, games): (Vec<_>, Vec<_>) = use_games().into_iter().partition(|listed| listed.is_deleted);
    let news = use_state(|| None);
    let on_news = use_callback(news.setter(), |latest, news| news.set(Some(latest)));

    let on_read = Callback::from({
        let (store, on_news) = (store.clone(), on_news.clone());
        move |file: Result<Vec<u8>, _>| match file.map(|file| data::decode(&file)) {
            Ok(Some(text)) => match route_for_game(&text).filter(|_| !text.trim_start().starts_with('{')) {
                Some(shared) => location::go(shared),
                None => on_news.emit(News::Imported(import(&store, &text))),
            },
            Ok(None) => on_news.emit(News::Imported(Err(FileError::NotGames))),
            Err(error) => on_news.emit(News::FileNotRead(error)),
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
            <p class="buttons">
                { primary_link_button("New game", &Route::NewGame(None)) }
                { link_button("Scan a code", &Route::Scan) }
            </p>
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
            { help_link("games") }
        </main>
    }
}
