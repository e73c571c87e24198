//! A result: what the unit must now do, the dice, and the arithmetic line by line.

use std::rc::Rc;

use yew::prelude::*;

use super::dice::dice;
use super::revise::later_choice;
use crate::play::{Tap, Test, TestResult};
use crate::rules::{Action, Comparison, Resolution, Tone, Total, marks, wording};
use crate::ui::components::mark_tags;

#[derive(PartialEq, Properties)]
pub struct ResultCardProps {
    pub test: Rc<Test>,
    /// Which of the test's results.
    pub place: usize,
    /// Hears of a choice that the rules allow after the roll.
    pub on_tap: Callback<Tap>,
}

#[component]
pub fn ResultCard(ResultCardProps { test, place, on_tap }: &ResultCardProps) -> Html {
    let (rules, action, result) = (test.rules(), test.action(), &test.results()[*place]);
    let (outcome, resolution) = (&result.outcome(action).def, &result.resolution);
    let mut marks = marks::at(rules, &outcome.path, &outcome.note);
    marks.extend(outcome.report.iter().flat_map(|report| marks::at(rules, &report.path, &report.note)));
    marks.dedup();
    html! {
        <div class="result" data-tone={outcome.tone.map(Tone::as_str)}>
            <div class="result-head">
                <h2>{ &*outcome.label }</h2>
                if !resolution.dice.is_empty() {
                    { dice(&resolution.dice) }
                }
            </div>
            <div class="result-text">
                if outcome.text.trim_end_matches('.') != &*outcome.label {
                    <span>{ &*outcome.text }</span>
                }
                { mark_tags(&marks) }
            </div>
            if !resolution.reason.is_empty() {
                <p class="reason">{ &*resolution.reason }</p>
            }
            <div class="facts">for fact in facts(test, result) { <p>{ fact }</p> }</div>
            { for result.later_choices(action).map(|var| later_choice(test, *place, var, on_tap)) }
            { arithmetic(action, resolution) }
        </div>
    }
}

/// The card, the outcome's figures, and each field that it changes.
fn facts(test: &Test, result: &TestResult) -> Vec<String> {
    let (action, TestResult { values, resolution, .. }) = (test.action(), result);
    let mut facts = Vec::new();
    if let Some(card) = action.deck.as_ref().map(|deck| &deck.supplies) {
        facts.push(card.labelled(values.get(card)));
    }
    facts.extend_from_slice(&resolution.reports);
    facts.extend(test.changes(result).map(|change| change.to_string()));
    facts
}

fn arithmetic(action: &Action, resolution: &Resolution) -> Html {
    let row = |class: Option<&'static str>, label: &str, value: &str| {
        html! { <tr {class}><th scope="row">{ label }</th><td>{ value }</td></tr> }
    };
    let mut rows = Vec::new();
    for total in [Total::Pool, Total::Score, Total::Target, Total::Nothing] {
        let steps: Vec<_> = resolution.steps.iter().filter(|step| step.to == total).collect();
        rows.extend(steps.iter().map(|step| row(None, &step.label, &step.text)));
        // A sum of one line would only repeat it.
        match (total, resolution.compared) {
            (Total::Score, Some(Comparison { score, .. })) if steps.len() > 1 => {
                rows.push(row(Some("sum"), "Total", &wording::number(score)));
            }
            (Total::Target, Some(Comparison { target: Some(target), .. }))
                if steps.len() != 1 || action.target.is_some() =>
            {
                let label = format!("Against {}", action.def.target_label);
                rows.push(row(Some("sum"), label.trim_ascii_end(), &wording::number(target)));
            }
            _ => {}
        }
    }
    html! { if !rows.is_empty() { <table class="arithmetic"><tbody>{ for rows }</tbody></table> } }
}
