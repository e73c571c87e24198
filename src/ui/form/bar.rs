//! The bar under the thumb: what to throw, what is needed, the odds, and the buttons that take the test.

use std::rc::Rc;

use yew::prelude::*;

use super::{headline, own_dice};
use crate::play::{Prompt, Refusal, Tap, Test, Who};
use crate::rules::{RunError, marks, wording};
use crate::ui::components::{mark_tags, problem, tick};
use crate::ui::events::send;

#[derive(PartialEq, Properties)]
pub struct RollBarProps {
    /// A test that one unit takes alone.
    pub test: Rc<Test>,
    pub on_tap: Callback<Tap>,
    /// Why the latest tap did nothing.
    #[prop_or_default]
    pub refusal: Option<Refusal>,
    /// Whether the buttons for real dice lead, rather than Roll.
    pub own_dice_first: bool,
    pub on_own_dice_first: Callback<bool>,
}

/// It goes last in a `div.dock`, which sticks to the foot of the screen.
#[component]
pub fn RollBar(props: &RollBarProps) -> Html {
    let RollBarProps { test, on_tap, refusal, own_dice_first, on_own_dice_first } = props;
    let odds_open = use_state(|| false);
    let (action, values) = (test.action(), test.values(Who::Everyone));

    if let Some(state) = test.out_of_play() {
        let why = format!("{}: this {} takes no more tests.", state.def.label, test.rules().unit_noun());
        return html! {
            <div class="bar">
                <div class="bar-head">{ headline::statement("Out of play", &why) }</div>
                <div class="throws">
                    <button type="button" class="button" onclick={send(on_tap, Tap::TestAnyway)}>{ "Test it anyway" }</button>
                </div>
            </div>
        };
    }

    let is_open = *odds_open;
    let is_certain = matches!(test.prompt(Who::Everyone), Ok(Prompt::Nothing));
    let odds = test.odds(Who::Everyone);
    let headline = match odds {
        Err(RunError::BlankCell { input }) => headline::statement(
            &format!("Pick “{input}”"),
            "The chart is blank here, so take it from your rulebook.",
        ),
        Err(error) => headline::statement("No odds", &wording::capital(&format!("{error}."))),
        Ok(odds) if is_certain => headline::certainty(action, values, odds),
        Ok(odds) => {
            let odds_open = odds_open.clone();
            html! {
                <button type="button" class="headline" aria-expanded={is_open.to_string()} onclick={move |_| odds_open.set(!is_open)}>
                    { headline::need(action, values, odds) }
                </button>
            }
        }
    };
    // Taking the test folds the odds away, to make room for its result.
    let on_tap = on_tap.reform(move |tap| {
        odds_open.set(false);
        tap
    });

    html! {
        <div class="bar">
            if let Some(odds) = odds.ok().filter(|_| is_open && !is_certain) {
                <div class="odds">
                    { headline::odds_bars(action, odds) }
                    { tick("Put my own dice first", None, *own_dice_first, on_own_dice_first) }
                </div>
            }
            <div class="bar-head">
                { headline }
                { mark_tags(&marks::caveats(test.rules(), action, Some(values))) }
            </div>
            if let Some(refusal) = refusal {
                { problem(&refusal.to_string()) }
            }
            { buttons(props, &on_tap) }
        </div>
    }
}

/// Roll beside the buttons for real dice, or those alone while they are being entered throw by throw.
fn buttons(RollBarProps { test, own_dice_first, .. }: &RollBarProps, on_tap: &Callback<Tap>) -> Html {
    let prompt = match test.prompt(Who::Everyone) {
        Ok(prompt) => prompt,
        // The headline asks for it.
        Err(RunError::BlankCell { .. }) => return Html::default(),
        Err(error) => return problem(&error.to_string()),
    };
    let answers = own_dice::answers(test.action(), &prompt, on_tap);
    if let (Prompt::Reading(throw), Some(so_far)) = (&prompt, test.entrant(Who::Everyone).readings()) {
        return own_dice::next_throw(throw, so_far, answers, on_tap);
    }

    let label = match prompt {
        Prompt::Card(_) => "Draw",
        Prompt::Outcome(_) | Prompt::Reading(_) => "Roll",
        Prompt::Nothing | Prompt::Finished(_) => "Apply",
    };
    let roll = html! { <button type="button" class="button roll" onclick={send(on_tap, Tap::Roll)}>{ label }</button> };
    let own_first = *own_dice_first && !answers.is_empty();
    let class =
        classes!("throws", own_first.then_some("own-first"), (answers.len() > 3).then_some("crowded"));
    let own = html! {
        if !answers.is_empty() {
            <div
                class={classes!("real", matches!(prompt, Prompt::Reading(_)).then_some("numbers"))}
                role="group"
                aria-label="Record your own throw"
            >
                { for answers }
            </div>
        }
    };
    html! {
        <>
            { own_dice::advice(&prompt) }
            <div {class}>{ for if own_first { [own, roll] } else { [roll, own] } }</div>
        </>
    }
}
