//! A test that several units take: the modifiers that they share, and each unit's number in one list.

use yew::prelude::*;

use super::member::{MemberLine, usual_dice};
use super::tabs::tabs;
use super::unit::TestProps;
use crate::game::{GameTap, GameTest, Move, UnitId};
use crate::play::{Entry, Prompt, Tap, Test, Who};
use crate::rules::expr::{Slots, holds};
use crate::rules::wording::{capital, counted, isolated};
use crate::rules::{Action, Form, Owner, Var, marks};
use crate::ui::components::{MarkTags, Problem};
use crate::ui::events::send;
use crate::ui::form::{Controls, NumberPad, Setting};
use crate::ui::tracker::buttons::{chip_row, toggle_chip};
use crate::ui::tracker::message::Message;
use crate::ui::tracker::panels::frame::Frame;
use crate::ui::tracker::scene::Scene;

#[component]
pub fn SeveralTest(TestProps { scene, test: game_test, own_dice_first }: &TestProps) -> Html {
    let Scene { rules, board, side, on_message } = scene;
    let (test, action) = (game_test.test(), game_test.test().action());
    let on_tap = use_callback(on_message.clone(), |tap, on_message| {
        on_message.emit(Message::Test(GameTap::Test(tap)))
    });
    let on_set =
        use_callback(on_tap.clone(), |setting: Setting, on_tap| on_tap.emit(setting.tap_for(Who::Everyone)));
    // The entrant whose own modifiers are open.
    let adjusting = use_state(|| None);
    let on_adjust = use_callback(adjusting.setter(), |entrant, adjusting| adjusting.set(entrant));

    let picked = game_test.picked_units();
    let menu = board.menu(rules, game_test.parties()[0].who);
    // Each unit has its own cell of a chart.
    let is_shared = |var: &&Var| {
        var.from_unit.is_none()
            && !Form::of(action).is_charted(var)
            && (var.owner != Owner::Unit || action.is_input(var))
    };
    let shared: Slots = action.vars.iter().filter(is_shared).map(|var| var.slot).collect();
    let make_group = Move::Group { units: picked.clone(), name: Some(board.spare_group_name(*side).into()) };
    let foot = html! {
        <div class="bar batch">
            <MarkTags marks={marks::caveats(rules, action, None)} />
            { buttons(test, picked.len(), *own_dice_first, &on_tap) }
        </div>
    };
    html! {
        <Frame title={format!("{}: {}", isolated(board.name(*side)), action.def.label)} {foot}>
            <div>
                { tabs(scene, &menu, action.index, |action| Message::OpenTestForSeveral { picked: picked.clone(), action: Some(action) }) }
                { sets(scene, game_test, &on_tap) }
                <Controls {rules} action={action.index} values={test.values(Who::Everyone).clone()} only={shared} {on_set} />
                if let Some(caption) = caption(action) {
                    <div class="legend">{ caption }</div>
                }
                <ul class="members">
                    for (entrant, party) in game_test.parties().iter().enumerate() {
                        <MemberLine
                            key={party.who.number()}
                            scene={scene.clone()}
                            test={game_test.clone()}
                            {entrant}
                            adjusting={*adjusting == Some(entrant)}
                            on_adjust={&on_adjust}
                            on_tap={&on_tap}
                        />
                    }
                </ul>
                if picked.len() > 1 {
                    <button type="button" class="button" onclick={scene.play(make_group)}>{ "Make these a group" }</button>
                }
            </div>
        </Frame>
    }
}

/// What the list's numbers are: "On 1D6, to keep its Q".
fn caption(action: &Action) -> Option<String> {
    match (usual_dice(action), &*action.def.goal) {
        (Some(dice), "") => Some(format!("On {dice}")),
        (Some(dice), goal) => Some(format!("On {dice}, {goal}")),
        (None, "") => None,
        (None, goal) => Some(capital(goal)),
    }
}

/// Chips that pick many at once: all to whom the test is offered, those for whom it is due, and each group.
fn sets(Scene { board, side, .. }: &Scene, game_test: &GameTest, on_tap: &Callback<Tap>) -> Html {
    let (test, action) = (game_test.test(), game_test.test().action());
    let set = |label: &str, is_member: &dyn Fn(usize, UnitId) -> bool| {
        let units = game_test
            .parties()
            .iter()
            .enumerate()
            .filter_map(|(place, party)| Some((place, party.who.unit()?)));
        let entrants: Vec<usize> =
            units.filter(|(place, unit)| is_member(*place, *unit)).map(|(place, _)| place).collect();
        let all_picked = entrants.iter().all(|place| test.entrants()[*place].picked);
        (!entrants.is_empty()).then(|| {
            toggle_chip(label, all_picked, send(on_tap, Tap::Pick { entrants, picked: !all_picked }))
        })
    };
    let all = set("All", &|place, _| holds(&action.offer, test.values(Who::One(place))));
    let due = set("Due", &|_, unit| board.is_due(unit, action));
    let groups = board
        .groups_of(*side)
        .into_iter()
        .map(|name| set(&isolated(name), &|_, unit| board.group(unit) == Some(name)));
    chip_row("Who takes it", [all, due].into_iter().chain(groups).flatten())
}

/// The buttons that take the test for the `count` units that are picked.
fn buttons(test: &Test, count: usize, own_dice_first: bool, on_tap: &Callback<Tap>) -> Html {
    let action = test.action();
    let roll = |label: &str| {
        html! {
            <button type="button" class="button roll" onclick={send(on_tap, Tap::Roll)}>
                { format!("{label} {}", counted(count, test.rules().unit_noun())) }
            </button>
        }
    };
    match test.prompt(Who::Everyone) {
        Err(error) => html! { <Problem message={error.to_string()} /> },
        Ok(Prompt::Reading(throw)) => html! {
            <div class="throws crowded">
                { roll("Roll once for") }
                <div class="real" role="group" aria-label="Record your own throw">
                    <small>{ throw.name_and_dice() }</small>
                    <NumberPad {throw} on_read={on_tap.reform(|reading| Tap::Enter(Who::Everyone, Entry::Reading(reading)))} />
                </div>
            </div>
        },
        Ok(_) if !action.has_chance() => html! { <div class="throws">{ roll("Apply to") }</div> },
        Ok(_) => {
            let roll = roll(if action.deck.is_some() { "Draw for" } else { "Roll for" });
            let record = html! { <button type="button" class="answer" onclick={send(on_tap, Tap::Record)}>{ "Record as marked" }</button> };
            if own_dice_first {
                html! { <div class="throws own-first">{ record }{ roll }</div> }
            } else {
                html! { <div class="throws">{ roll }{ record }</div> }
            }
        }
    }
}
