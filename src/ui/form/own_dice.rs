//! The buttons for a player who throws their own dice, or draws their own card.

use yew::prelude::*;

use crate::play::{Entry, Prompt, Tap, Who};
use crate::rules::{Action, Reading, Throw, Tone, wording};
use crate::ui::events::send;

/// The most numbers, or kinds of card, that get a button each.
const MOST_BUTTONS: usize = 200;

#[derive(PartialEq, Properties)]
pub struct NumberPadProps {
    pub throw: Throw,
    pub on_read: Callback<Reading>,
}

/// A button for each number that a throw can show.
#[component]
pub fn NumberPad(NumberPadProps { throw, on_read }: &NumberPadProps) -> Html {
    html! {
        <>
            { for number_buttons(throw, on_read) }
            if let Some(blanks) = throw.blanks() {
                <small>{ blanks }</small>
            }
        </>
    }
}

fn number_buttons(throw: &Throw, on_read: &Callback<Reading>) -> Vec<Html> {
    let button = |reading: Reading| {
        html! {
            <button type="button" class="answer number" onclick={send(on_read, reading)}>
                { wording::number(reading.number()) }
            </button>
        }
    };
    Reading::all_of(throw).into_iter().take(MOST_BUTTONS).map(button).collect()
}

/// A button for each answer to a prompt.
pub fn answers(action: &Action, prompt: &Prompt, on_tap: &Callback<Tap>) -> Vec<Html> {
    let enter = |entry| Tap::Enter(Who::Everyone, entry);
    match prompt {
        Prompt::Card(var) => (var.min..=var.max)
            .take(MOST_BUTTONS)
            .map(|value| answer(None, &var.text(value), None, send(on_tap, enter(Entry::Card(value)))))
            .collect(),
        Prompt::Outcome(odds) => {
            let outcomes = odds.possible.iter().map(|possibility| {
                let outcome = &action.outcomes[possibility.outcome].def;
                let onclick = send(on_tap, enter(Entry::Outcome(possibility.outcome)));
                answer(possibility.range.as_deref(), &outcome.label, outcome.tone, onclick)
            });
            let by_throw = odds
                .several_readings
                .then(|| answer(None, "Enter dice", None, send(on_tap, Tap::StartOwnDice)));
            outcomes.chain(by_throw).collect()
        }
        Prompt::Reading(throw) => {
            number_buttons(throw, &on_tap.reform(move |reading| enter(Entry::Reading(reading))))
        }
        Prompt::Nothing | Prompt::Finished(_) => Vec::new(),
    }
}

/// What the buttons can't say themselves: what a pool's numbers count, and what is to be thrown again.
pub fn advice(prompt: &Prompt) -> Html {
    let sentences = match prompt {
        Prompt::Outcome(odds) => odds.advice.clone(),
        Prompt::Reading(throw) => {
            let what = match &*throw.counts {
                _ if throw.is_single() => None,
                _ if throw.is_read_by_face() => Some("Tap your dice one at a time.".into()),
                "" => None,
                counts => Some(format!("Tap how many {counts} you threw.")),
            };
            what.into_iter().chain(throw.blanks()).collect()
        }
        Prompt::Nothing | Prompt::Card(_) | Prompt::Finished(_) => Vec::new(),
    };
    html! { if !sentences.is_empty() { <p class="throw-note">{ sentences.join(" ") }</p> } }
}

/// Asks for the next throw, after those entered so far: "So far: 6, 2. Re-throw, 1D6:".
pub fn asking_for(throw: &Throw, so_far: &[Reading]) -> String {
    let numbers: Vec<String> = so_far.iter().map(|reading| wording::number(reading.number())).collect();
    let so_far = if numbers.is_empty() { String::new() } else { format!("So far: {}. ", numbers.join(", ")) };
    let whose = match (&*throw.why_again, &*throw.label) {
        ("", "") => "Your throw, ".into(),
        ("", _) => String::new(),
        (why, _) => format!("{why}, "),
    };
    format!("{so_far}{whose}{}:", throw.name_and_dice())
}

/// The question for the next throw, and its answers.
pub fn next_throw(throw: &Throw, so_far: &[Reading], answers: Vec<Html>, on_tap: &Callback<Tap>) -> Html {
    let blanks = throw.blanks().unwrap_or_default();
    html! {
        <div class="throws crowded own-first">
            <p class="prompt" role="status">{ format!("{} {blanks}", asking_for(throw, so_far)) }</p>
            <div class="real numbers">
                { for answers }
                { answer(None, "Cancel", None, send(on_tap, Tap::ForgetOwnDice(Who::Everyone))) }
            </div>
        </div>
    }
}

fn answer(range: Option<&str>, label: &str, tone: Option<Tone>, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="answer" data-tone={tone.map(Tone::as_str)} {onclick}>
            if let Some(range) = range {
                <b>{ range }</b>{ " " }
            }
            <span>{ label }</span>
        </button>
    }
}
