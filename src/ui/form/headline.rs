//! The top of the bar: what to throw, what is needed, and the odds.

use yew::prelude::*;

use crate::rules::wording::isolated;
use crate::rules::{Action, Form, Odds, Step, Tone, Values};

/// What to throw and the chance of passing, over the modifiers that apply.
pub fn need(action: &Action, values: &Values, odds: &Odds) -> Html {
    let goal = if action.def.goal.is_empty() { "to pass" } else { &action.def.goal };
    let modifiers = Step::before_throwing(action, values);
    let modifiers: Vec<String> = modifiers
        .iter()
        .map(|step| format!("{}\u{a0}{}", isolated(&step.label), isolated(&step.text)))
        .collect();
    html! {
        <>
            <span class="need" aria-live="polite" aria-atomic="true">
                if let Some(chance) = &odds.good {
                    <span>{ format!("{}: ", odds.headline) }</span>
                    <b>{ chance.percent() }</b>
                    <small>{ format!(" {goal}") }</small>
                } else {
                    <span>{ &odds.headline }</span>
                }
            </span>
            if !modifiers.is_empty() {
                <small class="applied">{ modifiers.join(" · ") }</small>
            }
        </>
    }
}

/// What will happen where nothing is left to chance, and why.
pub fn certainty(action: &Action, values: &Values, odds: &Odds) -> Html {
    let outcome = odds.possible.first().map_or("", |only| &action.outcomes[only.outcome].def.label);
    let why = match action.exemption(values) {
        Some(case) => {
            let deciding = Form::of(action).offered(values).filter(|var| var.is_in(case.when.reads));
            let deciding: Vec<_> = deciding.map(|var| isolated(var.label())).collect();
            format!("{}. Decided by: {}.", case.def.text.trim_end_matches('.'), deciding.join(", "))
        }
        None if action.has_dice() => "No dice are left to throw.".into(),
        None => "No dice are thrown.".into(),
    };
    statement(outcome, &why)
}

/// A headline with no odds behind it.
pub fn statement(headline: &str, detail: &str) -> Html {
    html! {
        <div class="headline" aria-live="polite">
            <span class="need">{ headline }</span>
            <small>{ detail }</small>
        </div>
    }
}

/// Each possible outcome's range and chance, as bars.
pub fn odds_bars(action: &Action, odds: &Odds) -> Html {
    let rows = odds.possible.iter().map(|possibility| {
        let (outcome, chance) = (&action.outcomes[possibility.outcome].def, &possibility.chance);
        html! {
            <li data-tone={outcome.tone.map(Tone::as_str)}>
                <span>
                    <span>{ &*outcome.label }</span>
                    if let Some(range) = &possibility.range {
                        <small>{ range }</small>
                    }
                </span>
                <progress max="1000" value={chance.parts_in(1000).to_string()} aria-hidden="true" />
                <b title={chance.to_string()}>{ chance.percent() }</b>
            </li>
        }
    });
    html! { <ul class="odds-bars">{ for rows }</ul> }
}
