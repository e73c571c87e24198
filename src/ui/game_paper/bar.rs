//! The buttons over a paper, which are not printed.

use yew::prelude::*;

use crate::platform::page;
use crate::store::GameId;
use crate::ui::Route;
use crate::ui::components::{link_button, primary_button};

/// The way back to the game, the page's own `buttons`, and Print.
pub fn paper_bar(game: &GameId, buttons: Html) -> Html {
    html! {
        <div class="paper-bar screen-only">
            { link_button("Back to the game", &Route::Game(game.clone())) }
            { buttons }
            { primary_button("Print", Callback::from(|_| page::print())) }
        </div>
    }
}
