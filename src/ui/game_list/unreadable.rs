//! What can be done about a game that won't open.

use yew::prelude::*;

use super::download::download;
use crate::platform::location;
use crate::rules::wording::{counted, isolated};
use crate::store::{GameId, GoodPart, OpenGameError};
use crate::ui::Route;
use crate::ui::components::Problem;
use crate::ui::hooks::use_store;

#[derive(PartialEq, Properties)]
pub struct UnreadableGameProps {
    pub id: GameId,
    pub error: OpenGameError,
}

/// Why a save can't be opened, with the ways to its stored text and to as much of it as is sound.
#[component]
pub fn UnreadableGame(UnreadableGameProps { id, error }: &UnreadableGameProps) -> Html {
    let store = use_store();
    let OpenGameError::Damaged(damaged) = error else {
        let message = "There is no such game in this browser. A game moves to another device as a file.";
        return html! { <Problem {message} /> };
    };
    let id = id.clone();
    let on_download = move |_| download(&store.games().export_stored(&id));
    html! {
        <div class="notice problem unsaved">
            <span>{ format!("This save can’t be opened: {damaged}. It is kept untouched.") }</span>
            <button type="button" class="button" onclick={on_download}>{ "Download the save" }</button>
            if let Some(good_part) = &damaged.good_part {
                <RecoverButton good_part={good_part.clone()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct RecoverButtonProps {
    pub good_part: GoodPart,
}

/// Adds the good part of a damaged game as a copy and opens it. The game's page says whether it is saved.
#[component]
pub fn RecoverButton(RecoverButtonProps { good_part }: &RecoverButtonProps) -> Html {
    let store = use_store();
    let GoodPart(game) = good_part;
    let label = format!(
        "Recover a copy of {}: {}, turn {}",
        isolated(&game.title()),
        counted(game.board().units().len(), "unit"),
        game.board().turn()
    );
    let good_part = good_part.clone();
    let onclick = move |_| {
        let copy = store.games().recover(&good_part);
        location::go(Route::Game(copy.save.id().clone()));
    };
    html! { <button type="button" class="button" {onclick}>{ label }</button> }
}
