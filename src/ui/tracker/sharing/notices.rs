//! What a game's page says of a merge.

use yew::prelude::*;

use crate::game::Game;
use crate::rules::wording::counted;
use crate::store::Welcome;
use crate::ui::components::{button_of_class, notice};
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::scene::Scene;
use crate::ui::wording::{PACKS_DIFFER, actions_from};

/// What arrived, and from whom.
pub fn welcome_words(welcome: &Welcome) -> String {
    let arrived: Vec<String> = welcome.news.iter().map(actions_from).collect();
    let words = match &arrived[..] {
        _ if welcome.has_joined => "You have joined the game.".into(),
        [] => "Nothing was new.".into(),
        _ => format!("Merged {}.", arrived.join(" and ")),
    };
    if welcome.is_pack_different { format!("{words} {PACKS_DIFFER}") } else { words }
}

/// The way to any conflicts, and a word on any card that two phones have each drawn.
pub fn merge_notices(scene: &Scene, game: &Game) -> Html {
    let deck = scene.rules.actions.iter().find_map(|action| action.deck.as_ref());
    let overdrawn = deck.map(|deck| scene.board.overdrawn(deck)).unwrap_or_default();
    html! {
        <>
            if !scene.disputed.is_empty() {
                { button_of_class(
                    "button to-settle",
                    &format!("{} to settle", counted(game.conflict_count(), "conflict")),
                    scene.send(Message::Open(Panel::Conflicts(None))),
                ) }
            }
            if overdrawn > 0 {
                { notice(&format!(
                    "The deck is overdrawn: between them, the phones have drawn {} that it no longer held. \
                     Play on, or reshuffle under “Game”.",
                    counted(overdrawn, "card"),
                )) }
            }
        </>
    }
}
