//! What any page of a game is when the game can't be opened.

use yew::prelude::*;

use crate::store::{GameId, OpenGameError};
use crate::ui::Route;
use crate::ui::game_list::UnreadableGame;
use crate::ui::hooks::use_title;

#[derive(PartialEq, Properties)]
pub struct UnopenedGameProps {
    pub id: GameId,
    pub error: OpenGameError,
}

#[component]
pub fn UnopenedGame(UnopenedGameProps { id, error }: &UnopenedGameProps) -> Html {
    use_title("Games".into());
    html! {
        <main class="page">
            <h1>{ "This game can’t be opened" }</h1>
            <UnreadableGame id={id.clone()} error={error.clone()} />
            <p><a class="button" href={Route::Games}>{ "All games" }</a></p>
        </main>
    }
}
