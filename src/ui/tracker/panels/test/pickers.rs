//! Picking the enemy, and the friends, that a unit's form is filled in from.

use yew::prelude::*;

use crate::game::{GameTap, GameTest, offered_inputs};
use crate::play::Who;
use crate::ui::tracker::message::Message;
use crate::ui::tracker::scene::Scene;
use crate::ui::tracker::unit_picker::unit_picker;

/// The picker for the enemy of the entrant at this place, if the test is an opposed one.
pub fn enemy_picker(Scene { rules, board, on_message, .. }: &Scene, test: &GameTest, entrant: usize) -> Html {
    let party = &test.parties()[entrant];
    let on_enemy = on_message.reform(move |enemy| Message::Test(GameTap::Enemy { entrant, enemy }));
    html! {
        if test.test().action().is_opposed() {
            <div class="pickers">
                { unit_picker(board, "Against", &board.enemies(rules, party.who), party.enemy, on_enemy) }
            </div>
        }
    }
}

/// A picker for each of its inputs that a friend can fill.
pub fn friend_pickers(
    Scene { rules, board, on_message, .. }: &Scene,
    test: &GameTest,
    entrant: usize,
) -> Html {
    let (action, party) = (test.test().action(), &test.parties()[entrant]);
    let inputs = offered_inputs(action, test.test().values(Who::One(entrant)));
    let pickers = inputs.into_iter().filter(|input| input.from_friend.is_some()).map(|input| {
        let slot = input.slot;
        let on_friend =
            on_message.reform(move |friend| Message::Test(GameTap::Friend { entrant, slot, friend }));
        unit_picker(
            board,
            input.label(),
            &board.friends(rules, party.who, input),
            party.friend(slot),
            on_friend,
        )
    });
    html! { <div class="pickers">{ for pickers }</div> }
}
