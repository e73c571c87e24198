//! A test that several units take: the modifiers that they share, and each unit's number in one list.

use yew::prelude::*;

use super::member::usual_dice;
use super::roll_call::RollCall;
use super::tabs::tabs;
use super::unit::TestProps;
use crate::game::{Formation, FormationKind, FormationMove, GameTap, GameTest, Move};
use crate::play::{Entry, Prompt, Tap, Test, Who};
use crate::rules::expr::Slots;
use crate::rules::wording::{capital, counted, isolated};
use crate::rules::{Action, ActionIndex, Form, Owner, Var, marks};
use crate::ui::components::{button, button_of_class, mark_tags, problem};
use crate::ui::events::send;
use crate::ui::form::{Controls, NumberPad, Setting, asking_for};
use crate::ui::tracker::message::Message;
use crate::ui::tracker::panels::frame::Frame;
use crate::ui::tracker::scene::Scene;

#[component]
pub fn SeveralTest(TestProps { scene, test: game_test, own_dice_first }: &TestProps) -> Html {
    let Scene { rules, board, on_message, .. } = scene;
    let (test, action) = (game_test.test(), game_test.test().action());
    let on_tap = use_callback(on_message.clone(), |tap, on_message| {
        on_message.emit(Message::Test(GameTap::Test(tap)))
    });
    let on_set =
        use_callback(on_tap.clone(), |setting: Setting, on_tap| on_tap.emit(setting.tap_for(Who::Everyone)));
    // The entrant whose own modifiers are open.
    let adjusting = use_state(|| None);
    let on_adjust = use_callback(adjusting.setter(), |entrant, adjusting| adjusting.set(entrant));

    // The formation from which the player has asked to see the rest of the side.
    let widened = use_state(|| None);

    let side = Formation::whole(board.side_of(game_test.parties()[0].who));
    let within =
        game_test.within().filter(|within| board.has_formation(within) && widened.as_ref() != Some(*within));
    let within = within.unwrap_or(&side);
    let roll_call = RollCall::new(scene, game_test, within, &on_tap);
    let on_widen = send(&Callback::from(move |formation| widened.set(formation)), Some(within.clone()));
    let open = |action| Message::OpenTestForSeveral { picked: game_test.asked_for(), action: Some(action) };
    // Each unit has its own cell of a chart.
    let is_shared = |var: &&Var| {
        var.from_unit.is_none()
            && !Form::of(action).is_charted(var)
            && (var.owner != Owner::Unit || action.is_input(var))
    };
    let shared: Slots = action.vars.iter().filter(is_shared).map(|var| var.slot).collect();
    let foot = html! {
        <div class="bar batch">
            { mark_tags(&marks::caveats(rules, action, None)) }
            { buttons(test, game_test.picked_units().len(), *own_dice_first, &on_tap) }
        </div>
    };
    html! {
        <Frame title={format!("{}: {}", isolated(board.formation_name(within)), action.def.label)} {foot}>
            <div>
                { tabs(scene, &menu(scene, within, action.index), action.index, &open) }
                { roll_call.sets() }
                <Controls {rules} action={action.index} values={test.values(Who::Everyone).clone()} only={shared} {on_set} />
                if let Some(caption) = caption(action) {
                    <div class="legend">{ caption }</div>
                }
                { roll_call.lines(*adjusting, &on_adjust) }
                <div class="buttons">
                    if !roll_call.is_whole() {
                        { button("Show the rest of the side", on_widen) }
                    }
                    if let Some(grouping) = grouping(scene, game_test) {
                        { scene.button("Make these a formation", Message::Play(grouping)) }
                    }
                </div>
            </div>
        </Frame>
    }
}

/// The open test, and every other that any of a formation's units in action can take.
fn menu(Scene { rules, board, .. }: &Scene, formation: &Formation, open: ActionIndex) -> Vec<ActionIndex> {
    let units = board.units_in(formation).into_iter().filter(|unit| board.is_in_action(rules, *unit));
    units.flat_map(|unit| board.menu(rules, unit)).chain([open]).collect()
}

/// The move that gives the picked units a formation of their own, unless they make up one already.
fn grouping(Scene { board, .. }: &Scene, test: &GameTest) -> Option<Move> {
    let units = test.picked_units();
    let common = board.common_formation(&units).filter(|_| units.len() > 1)?;
    let mut others =
        test.parties().iter().filter_map(|party| party.who.unit()).filter(|unit| !units.contains(unit));
    let is_new = common.is_whole_side() || others.any(|unit| board.is_in(unit, &common));
    let to = common.inner(board.spare_formation_name(common.side, FormationKind::Group));
    is_new.then_some(Move::Formation(FormationMove::Assign { units, to }))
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

/// The buttons that take the test for the `count` units that are picked.
fn buttons(test: &Test, count: usize, own_dice_first: bool, on_tap: &Callback<Tap>) -> Html {
    let action = test.action();
    let roll = |label: &str| {
        button_of_class(
            "button roll",
            &format!("{label} {}", counted(count, test.rules().unit_noun())),
            send(on_tap, Tap::Roll),
        )
    };
    let so_far = test.entrant(Who::Everyone).readings().unwrap_or_default();
    match test.prompt(Who::Everyone) {
        Err(error) => problem(&error.to_string()),
        Ok(Prompt::Reading(throw)) => html! {
            <div class="throws crowded">
                { roll("Roll once for") }
                <div class="real" role="group" aria-label="Record your own throw">
                    <small role="status">{ if so_far.is_empty() { throw.name_and_dice() } else { asking_for(&throw, so_far) } }</small>
                    <NumberPad {throw} on_read={on_tap.reform(|reading| Tap::Enter(Who::Everyone, Entry::Reading(reading)))} />
                    if !so_far.is_empty() {
                        { button_of_class("answer", "Cancel", send(on_tap, Tap::ForgetOwnDice(Who::Everyone))) }
                    }
                </div>
            </div>
        },
        Ok(_) if !action.has_chance() => html! { <div class="throws">{ roll("Apply to") }</div> },
        Ok(_) => {
            let roll = roll(if action.deck.is_some() { "Draw for" } else { "Roll for" });
            let record = button_of_class("answer", "Record as marked", send(on_tap, Tap::Record));
            if own_dice_first {
                html! { <div class="throws own-first">{ record }{ roll }</div> }
            } else {
                html! { <div class="throws">{ roll }{ record }</div> }
            }
        }
    }
}
