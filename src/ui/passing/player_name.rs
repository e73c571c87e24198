//! Asking the player's name.

use yew::prelude::*;

use crate::data::Text;
use crate::store::{MAX_PLAYER_NAME_LENGTH, Store};
use crate::ui::components::TextBox;

/// It keeps the name for every game, and then tells `on_named`.
pub fn player_name_box(store: &Store, on_named: Callback<()>) -> Html {
    let name = store.preferences().player().unwrap_or_default();
    let store = store.clone();
    let on_finish = on_named.reform(move |name: Text| store.preferences().set_player(&name));
    html! {
        <label class="player-name">
            <span>{ "Your name" }</span>
            <TextBox value={name} most={MAX_PLAYER_NAME_LENGTH} {on_finish} />
        </label>
    }
}
