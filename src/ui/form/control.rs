//! The control for one field or input. None needs a keyboard, a drag or a hover.

use yew::prelude::*;

use super::number::{MoreNumbers, usual_numbers};
use crate::rules::expr::Type;
use crate::rules::{Mark, Var, Worth, wording};
use crate::ui::components::{mark_tags, tick_with};
use crate::ui::events::send;

#[derive(PartialEq, Properties)]
pub struct ControlProps {
    pub var: Var,
    /// None while it waits for the player's answer.
    pub value: Option<i32>,
    /// The highest number that is offered.
    pub highest: i32,
    pub on_pick: Callback<i32>,
    #[prop_or_default]
    pub marks: Vec<Mark>,
    /// Gives what a value would bring to the test.
    #[prop_or_default]
    pub worth: Option<Callback<i32, Worth>>,
    /// Whether its value is why no test is due.
    #[prop_or_default]
    pub decides: bool,
}

/// A tick for a flag, or a row of values for a choice or a number. It belongs in a `div.slots`.
#[component]
pub fn Control(props: &ControlProps) -> Html {
    let ControlProps { var, value, marks, decides, .. } = props;
    // A tick could not tell "no" from "not answered".
    let is_flag = var.kind == Type::Flag && value.is_some();
    let is_plain_flag = is_flag && var.def.text.is_empty() && marks.is_empty();
    let class = match var.label().len() {
        _ if *decides || value.is_none() => "slot decides",
        ..=30 if is_plain_flag => "slot brief short",
        ..=48 if is_plain_flag => "slot brief",
        _ => "slot",
    };
    html! { <div {class}>{ if is_flag { flag(props) } else { row(props) } }</div> }
}

impl ControlProps {
    fn worth_of(&self, value: i32) -> Worth {
        self.worth.as_ref().map(|worth| worth.emit(value)).unwrap_or_default()
    }

    fn hint(&self) -> Option<AttrValue> {
        if self.value.is_none() {
            return Some("The chart is blank here. Pick it from your rulebook.".into());
        }
        (!self.var.def.text.is_empty()).then(|| self.var.def.text.clone().into())
    }

    fn tags(&self) -> Html {
        mark_tags(&self.marks)
    }
}

fn flag(props: &ControlProps) -> Html {
    let ControlProps { var, value, on_pick, .. } = props;
    let amount = props.worth_of(1).amount.saturating_sub(props.worth_of(0).amount);
    html! {
        <div class="control flag">
            { tick_with(var.label(), props.hint().as_deref(), *value != Some(0), &on_pick.reform(i32::from), badge(Worth { amount, is_base: false })) }
            { props.tags() }
        </div>
    }
}

fn row(props: &ControlProps) -> Html {
    let &ControlProps { ref var, value, highest, ref on_pick, .. } = props;
    let labelled = |value| (value, var.text(value));
    let row = match var.kind {
        Type::Number if var.steps.is_empty() => {
            let usual = usual_numbers(var, value.unwrap_or(var.default), highest);
            let has_more = usual.len() as i32 <= highest - var.min;
            html! {
                <div class="chips numbers">
                    { chips(props, usual.into_iter().map(labelled).collect(), value) }
                    if has_more {
                        <MoreNumbers min={var.min} max={highest} {value} {on_pick} />
                    }
                </div>
            }
        }
        Type::Number => {
            let steps = var.steps.iter().map(|(from, label)| (*from, label.to_string()));
            let chosen = var.steps.iter().map(|(from, _)| *from).rfind(|from| Some(*from) <= value);
            html! { <div class="chips">{ chips(props, steps.collect(), chosen) }</div> }
        }
        _ => {
            html! { <div class="chips">{ chips(props, (0..=var.max).map(labelled).collect(), value) }</div> }
        }
    };
    let hint = props.hint();
    let is_long = hint.is_some() || var.label().len() > 20;
    html! {
        <div class="control" role="group" aria-label={var.label().clone()}>
            <div class={if is_long { "legend long" } else { "legend" }}>
                <span>{ &**var.label() }</span>
                { props.tags() }
                if let Some(hint) = hint {
                    <small>{ " " }{ hint }</small>
                }
            </div>
            { row }
        </div>
    }
}

/// A chip for each value and its label. Their modifiers show only where they differ, and are not the labels themselves.
fn chips(props: &ControlProps, options: Vec<(i32, String)>, chosen: Option<i32>) -> Html {
    let worths: Vec<Worth> = options.iter().map(|(value, _)| props.worth_of(*value)).collect();
    let differ = worths.iter().any(|worth| *worth != worths[0]);
    let are_labels = options.iter().zip(&worths).all(|((_, label), worth)| {
        *label == wording::signed(worth.amount) || *label == wording::number(worth.amount)
    });
    html! {
        for ((value, label), worth) in options.into_iter().zip(worths) {
            <button type="button" class="chip" aria-pressed={(Some(value) == chosen).to_string()} onclick={send(&props.on_pick, value)}>
                <span>{ label }</span>
                { badge(if differ && !are_labels { worth } else { Worth::default() }) }
            </button>
        }
    }
}

fn badge(worth: Worth) -> Html {
    html! { if worth.amount != 0 { <span class="worth">{ worth.text() }</span> } }
}
