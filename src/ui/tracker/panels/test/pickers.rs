//! Picking the enemy, and the friends, that a unit's form is filled in from.

use yew::prelude::*;

use crate::game::{GameTap, GameTest, Party, UnitId, offered_inputs};
use crate::play::Who;
use crate::rules::wording::isolated;
use crate::rules::{Action, Var};
use crate::ui::components::status_notice;
use crate::ui::events::send;
use crate::ui::tracker::buttons::control;
use crate::ui::tracker::message::Message;
use crate::ui::tracker::scene::Scene;
use crate::ui::tracker::unit_picker::{unit_list, unit_picker};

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
pub fn friend_pickers(scene: &Scene, test: &GameTest, entrant: usize) -> Html {
    let (action, party) = (test.test().action(), &test.parties()[entrant]);
    let inputs = offered_inputs(action, test.test().values(Who::One(entrant)));
    let pickers = inputs.into_iter().filter(|input| input.from_friend.is_some()).map(|input| {
        let slot = input.slot;
        let on_friend =
            scene.on_message.reform(move |friend| Message::Test(GameTap::Friend { entrant, slot, friend }));
        friend_picker(scene, party, input, on_friend)
    });
    html! { <div class="pickers">{ stopped_commanders(scene, action, party) }{ for pickers }</div> }
}

/// Says why nobody is picked to give an order, where its results can stop a commander and have done so.
fn stopped_commanders(Scene { rules, board, .. }: &Scene, action: &Action, party: &Party) -> Html {
    let marks_commander = action.outcomes.iter().any(|outcome| !outcome.commander.is_empty());
    let Some(input) =
        action.commanders_input().filter(|input| marks_commander && party.friend(input.slot).is_none())
    else {
        return Html::default();
    };
    let able = board.friends(rules, party.who, input);
    let stopped = board.chain_of_command(party.who).into_iter().filter(|commander| !able.contains(commander));
    let notices = stopped.map(|commander| {
        let fields = board.fields(rules, commander);
        let states = rules.states_of(&fields).filter(|state| !state.def.staff);
        let states: String = states.map(|state| format!(" {}.", isolated(&state.def.label))).collect();
        status_notice(&format!("{} can’t give this order.{states}", isolated(board.name(commander))))
    });
    notices.collect()
}

/// Its own leaders come first, each with his place in the chain of command, and any others are in a list after them.
fn friend_picker(
    Scene { rules, board, .. }: &Scene,
    party: &Party,
    input: &Var,
    on_pick: Callback<Option<UnitId>>,
) -> Html {
    let chosen = party.friend(input.slot);
    let own = board.own_leaders(rules, party.who, input);
    let mut others = board.friends(rules, party.who, input);
    if own.is_empty() {
        return unit_picker(board, input.label(), &others, chosen, on_pick);
    }
    others.retain(|friend| !own.contains(friend));
    let chip = |&leader: &UnitId| {
        let is_chosen = chosen == Some(leader);
        let place = board.place_of(leader);
        html! {
            <button type="button" class="chip" aria-pressed={is_chosen.to_string()} onclick={send(&on_pick, (!is_chosen).then_some(leader))}>
                { isolated(board.name(leader)) }{ " " }
                <small>
                    if board.command_of(leader).is_some() {
                        <span class="sign-of-command" role="img" aria-label="commands" />
                    } else {
                        { "with " }
                    }
                    { isolated(board.formation_name(&place)) }
                </small>
            </button>
        }
    };
    let chips = html! {
        <div class="chips own-leaders">
            { own.iter().map(chip).collect::<Html>() }
            if !others.is_empty() {
                <label>
                    <span>{ "From outside its chain of command" }</span>
                    { unit_list(board, "Other", &others, chosen, on_pick.clone()) }
                </label>
            }
        </div>
    };
    control(input.label(), chips)
}
