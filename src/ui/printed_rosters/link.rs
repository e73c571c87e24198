//! The way to the printed roster of one side or formation.

use yew::prelude::*;

use crate::game::Formation;
use crate::game::roster::printed::Pages;
use crate::store::{GameId, Store};
use crate::ui::Route;

/// Opens the page of rosters with this formation alone picked.
pub fn print_roster_link(store: &Store, game: &GameId, formation: &Formation) -> Html {
    let onclick = {
        let (store, game, pages) = (store.clone(), game.clone(), Pages::of(formation.clone()));
        move |_| store.forms().set_pages_to_print(&game, &pages)
    };
    html! { <a class="button" href={Route::Rosters(game.clone())} {onclick}>{ "Print its roster" }</a> }
}
