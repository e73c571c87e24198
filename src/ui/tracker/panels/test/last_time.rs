//! Ticking again what was ticked when a unit last took a test.

use yew::prelude::*;

use crate::game::{GameTap, GameTest, LastSituation, value_in_words};
use crate::ui::tracker::message::Message;
use crate::ui::tracker::scene::Scene;

/// The button names all that it would tick, and is off while the form has just that.
pub fn as_last_time(scene: &Scene, test: &GameTest) -> Html {
    let button = |LastSituation { ticks, is_set }| {
        let ticks: Vec<String> =
            ticks.into_iter().map(|(input, value)| value_in_words(input, value)).collect();
        html! {
            <button
                type="button"
                class="button last-time"
                aria-disabled={is_set.to_string()}
                onclick={scene.send(Message::Test(GameTap::AsLastTime))}
            >
                <span><b>{ "As last time: " }</b>{ ticks.join(", ") }</span>
            </button>
        }
    };
    html! {
        if let Some(situation) = test.last_situation(&scene.board) {
            { button(situation) }
        }
    }
}
