//! The first question: the chance of each outcome as one field or input varies.

use std::rc::Rc;

use yew::prelude::*;

use super::exploration::Step;
use super::question_view::{Answer, Charted, Picker, QuestionProps, question_view};
use crate::rules::explore::Figure;
use crate::rules::{Action, Var};
use crate::ui::components::{Choice, lede};

#[component]
pub fn AsOneThingVaries(props: &QuestionProps) -> Html {
    let situation = &props.exploration.situation;
    let variables = situation.question().variables();
    let picked = variables.iter().find(|var| props.exploration.varied.as_deref() == Some(var.id()));
    let varied = picked.or(variables.first()).copied();
    let figure = use_memo((situation.clone(), varied.cloned()), |(situation, varied)| {
        varied.as_ref().map(|var| situation.question().as_it_varies(var).map(Rc::new))
    });
    let (Some(var), Some(figure)) = (varied, &*figure) else {
        return lede("Nothing varies in this test.");
    };

    let choices = variables.iter().map(|var| Choice::new(var.def.id.clone(), var.label()).with_id(var.id()));
    let picker =
        Picker { label: "Vary", choices: choices.collect(), chosen: var.def.id.clone(), step: Step::Vary };
    question_view(props, picker, figure.as_ref().map(|figure| answer(situation.action(), var, figure)))
}

fn answer(action: &Action, var: &Var, figure: &Rc<Figure>) -> Answer {
    let remarks = html! {
        if !figure.left_blank.is_empty() {
            { lede(&format!("No odds where the chart is blank: {}.", figure.left_blank.join(", "))) }
        } else if figure.is_uniform() {
            { lede("As things stand, this makes no difference to the odds.") }
        } else if action.deck.is_some() {
            { lede("The card is drawn from a whole deck.") }
        }
    };
    let chart = Charted {
        id: "varies",
        figure: figure.clone(),
        caption: format!("The chance of each outcome, by {}", var.label()),
        bars_heading: var.label().clone(),
    };
    Answer { remarks, chart: Some(chart) }
}
