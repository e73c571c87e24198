//! The way to the printed roster of one side or formation.

use yew::prelude::*;

use crate::game::Formation;
use crate::game::roster::printed::Pages;
use crate::store::GameId;
use crate::ui::Route;
use crate::ui::hooks::use_store;

#[derive(PartialEq, Properties)]
pub struct PrintRosterLinkProps {
    pub game: GameId,
    pub formation: Formation,
}

/// Opens the page of rosters with this formation alone picked.
#[component]
pub fn PrintRosterLink(PrintRosterLinkProps { game, formation }: &PrintRosterLinkProps) -> Html {
    let store = use_store();
    let onclick = {
        let (game, pages) = (game.clone(), Pages::of(formation.clone()));
        move |_| store.forms().set_pages_to_print(&game, &pages)
    };
    html! { <a class="button" href={Route::Rosters(game.clone())} {onclick}>{ "Print its roster" }</a> }
}
