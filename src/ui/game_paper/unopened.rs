//! What any page of a game is when the game can't be opened.

use yew::prelude::*;

use crate::store::{GameId, OpenGameError};
use crate::ui::Route;
use crate::ui::components::{h1, link_button};
use crate::ui::game_list::unreadable_game;
use crate::ui::hooks::{use_store, use_title};

#[derive(PartialEq, Properties)]
pub struct UnopenedGameProps {
    pub id: GameId,
    pub error: OpenGameError,
}

#[component]
pub fn UnopenedGame(UnopenedGameProps { id, error }: &UnopenedGameProps) -> Html {
    use_title("Games".into());
    let store = use_store();
    html! {
        <main class="page">
            { h1("This game can’t be opened") }
            { unreadable_game(&store, id, error) }
            <p>{ link_button("All games", &Route::Games) }</p>
        </main>
    }
}
