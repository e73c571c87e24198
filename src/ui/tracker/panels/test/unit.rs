//! One unit's or side's test: its form, filled in, over the roster.

use yew::prelude::*;

use super::last_time::as_last_time;
use super::pickers::{enemy_picker, friend_pickers};
use super::tabs::tabs;
use crate::game::{GameTap, GameTest, offered_inputs};
use crate::play::Who;
use crate::rules::expr::Slots;
use crate::rules::wording::isolated;
use crate::rules::{Form, Owner, Var};
use crate::ui::ActionRule;
use crate::ui::components::{Fold, lede, notice};
use crate::ui::form::{Controls, RollBar, Setting};
use crate::ui::tracker::marks::{due_tests, marks_in_use, unit_head};
use crate::ui::tracker::message::Message;
use crate::ui::tracker::panels::frame::Frame;
use crate::ui::tracker::scene::Scene;

#[derive(PartialEq, Properties)]
pub struct TestProps {
    pub scene: Scene,
    pub test: GameTest,
    pub own_dice_first: bool,
}

#[component]
pub fn UnitTest(TestProps { scene, test: game_test, own_dice_first }: &TestProps) -> Html {
    let Scene { rules, board, on_message, .. } = scene;
    let (test, who) = (game_test.test(), game_test.parties()[0].who);
    let (action, values) = (test.action(), test.values(Who::Everyone));
    let on_set = use_callback(on_message.clone(), |setting: Setting, on_message| {
        on_message.emit(Message::Test(GameTap::Test(setting.tap_for(Who::Everyone))));
    });
    // The unit's own values start in view where they are all there is, or where they rule the test out.
    let starts_unfolded = use_memo((who, action.index), |_| {
        offered_inputs(action, values).is_empty() || action.exemption(values).is_some()
    });

    // Where there is a friend to pick, the bare number is only for one who is not on the roster.
    let is_own = |var: &&Var| {
        var.owner == Owner::Unit && !action.is_input(var)
            || var.from_friend.is_some() && !board.friends(rules, who, var).is_empty()
    };
    let own: Slots = Form::of(action).offered(values).filter(is_own).map(|var| var.slot).collect();

    let foot = html! {
        <>
            { due_tests(scene, who, Some(action.index)) }
            <RollBar
                {test}
                on_tap={on_message.reform(|tap| Message::Test(GameTap::Test(tap)))}
                {own_dice_first}
                on_own_dice_first={on_message.reform(Message::OwnDiceFirst)}
            />
        </>
    };
    let formation = board.formation_taking(who, action);
    html! {
        <Frame title={format!("{}: {}", formation.map_or_else(|| board.shown_name(who), isolated), action.def.label)} {foot}>
            <div class="test-tab">
                if let Some(unit) = who.unit().filter(|_| formation.is_none()) {
                    { unit_head(scene, unit, Some(action.index)) }
                } else {
                    { tabs(scene, &board.menu(rules, who), action.index, &|action| Message::OpenTest(who, action)) }
                }
                if board.has_taken(who, action) && !board.is_due(who, action) {
                    { notice("Already taken this turn. You can still take it again.") }
                }
                { as_last_time(scene, game_test) }
                { enemy_picker(scene, game_test, 0) }
                { friend_pickers(scene, game_test, 0) }
                <Controls {rules} action={action.index} values={values.clone()} only={Slots::ALL - own} on_set={&on_set} />
                if !action.def.text.is_empty() {
                    { lede(&action.def.text) }
                }
                if let Some(unit) = who.unit().filter(|_| formation.is_none()) {
                    { marks_in_use(scene, unit) }
                }
                if !own.is_empty() {
                    <Fold class="own-values" summary={format!("Correct {}", isolated(board.name(who)))} open={*starts_unfolded}>
                        <Controls {rules} action={action.index} values={values.clone()} only={own} compares=false {on_set} />
                    </Fold>
                }
                <Fold summary="The rule in full" lazy=true><ActionRule {rules} action={action.index} /></Fold>
            </div>
        </Frame>
    }
}
