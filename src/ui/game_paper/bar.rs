//! The buttons over a paper, which are not printed.

use yew::prelude::*;

use crate::platform::page;
use crate::store::GameId;
use crate::ui::Route;

/// The way back to the game, the page's own `buttons`, and Print.
pub fn paper_bar(game: &GameId, buttons: Html) -> Html {
    html! {
        <div class="paper-bar screen-only">
            <a class="button" href={Route::Game(game.clone())}>{ "Back to the game" }</a>
            { buttons }
            <button type="button" class="button primary" onclick={|_| page::print()}>{ "Print" }</button>
        </div>
    }
}
