//! Picking the enemy, and the friends, that a unit's form is filled in from.

use yew::prelude::*;

use crate::game::{Board, GameTap, GameTest, UnitId, offered_inputs};
use crate::play::Who;
use crate::ui::components::{Choice, Dropdown};
use crate::ui::events::send;
use crate::ui::tracker::buttons::{chip_row, toggle_chip};
use crate::ui::tracker::message::Message;
use crate::ui::tracker::scene::Scene;

/// The most units that are offered as chips. More go in a list that drops down.
const MOST_CHIPS: usize = 12;

/// The pickers for the entrant at this place.
pub fn pickers(Scene { rules, board, on_message, .. }: &Scene, test: &GameTest, entrant: usize) -> Html {
    let (action, party) = (test.test().action(), &test.parties()[entrant]);
    let on_enemy = on_message.reform(move |enemy| Message::Test(GameTap::Enemy { entrant, enemy }));
    let inputs = offered_inputs(action, test.test().values(Who::One(entrant)));
    let friends = inputs.into_iter().filter(|input| input.from_friend.is_some()).map(|input| {
        let slot = input.slot;
        let on_friend =
            on_message.reform(move |friend| Message::Test(GameTap::Friend { entrant, slot, friend }));
        picker(board, input.label(), &board.friends(rules, party.who, input), party.friend(slot), on_friend)
    });
    html! {
        <div class="pickers">
            if action.is_opposed() {
                { picker(board, "Against", &board.enemies(rules, party.who), party.enemy, on_enemy) }
            }
            { for friends }
        </div>
    }
}

fn picker(
    board: &Board,
    legend: &str,
    units: &[UnitId],
    chosen: Option<UnitId>,
    on_pick: Callback<Option<UnitId>>,
) -> Html {
    match units.len() {
        0 => Html::default(),
        1..=MOST_CHIPS => {
            let chip = |&unit: &UnitId| {
                let is_chosen = chosen == Some(unit);
                toggle_chip(&board.full_name(unit), is_chosen, send(&on_pick, (!is_chosen).then_some(unit)))
            };
            chip_row(legend, units.iter().map(chip))
        }
        _ => {
            let mut choices = vec![Choice::new(None, "Nobody")];
            choices.extend(
                units.iter().map(|&unit| Choice::new(Some(unit), board.full_name(unit)).with_id(unit)),
            );
            html! {
                <label class="name-box">
                    <span class="legend">{ legend }</span>
                    <span><Dropdown<Option<UnitId>> {choices} {chosen} {on_pick} /></span>
                </label>
            }
        }
    }
}
