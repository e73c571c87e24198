//! What can be done about a game that won't open.

use yew::prelude::*;

use super::download::download;
use crate::platform::location;
use crate::rules::wording::{counted, isolated};
use crate::store::{GameId, GoodPart, OpenGameError, Store};
use crate::ui::Route;
use crate::ui::components::{button, problem};

/// Why a save can't be opened, with the ways to its stored text and to as much of it as is sound.
pub fn unreadable_game(store: &Store, id: &GameId, error: &OpenGameError) -> Html {
    let OpenGameError::Damaged(damaged) = error else {
        let message = "There is no such game in this browser. A game moves to another device as a file.";
        return problem(message);
    };
    let on_download = Callback::from({
        let (store, id) = (store.clone(), id.clone());
        move |_| download(&store.games().export_stored(&id))
    });
    html! {
        <div class="notice problem unsaved">
            <span>{ format!("This save can’t be opened: {damaged}. It is kept untouched.") }</span>
            { button("Download the save", on_download) }
            if let Some(good_part) = &damaged.good_part {
                { recover_button(store, good_part) }
            }
        </div>
    }
}

/// Adds the good part of a damaged game as a copy and opens it. The game's page says whether it is saved.
pub fn recover_button(store: &Store, good_part: &GoodPart) -> Html {
    let GoodPart(game) = good_part;
    let label = format!(
        "Recover a copy of {}: {}, turn {}",
        isolated(&game.title()),
        counted(game.board().units().len(), "unit"),
        game.board().turn()
    );
    let (store, good_part) = (store.clone(), good_part.clone());
    let onclick = move |_| {
        let copy = store.games().recover(&good_part);
        location::go(Route::Game(copy.save.id().clone()));
    };
    button(&label, onclick.into())
}
