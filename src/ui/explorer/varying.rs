//! The first question: the chance of each outcome as one field or input varies.

use std::rc::Rc;

use yew::prelude::*;

use super::exploration::{Exploration, Step};
use super::figure_view::FigureView;
use crate::data::Text;
use crate::rules::Var;
use crate::ui::components::{Choice, Dropdown, Problem};

#[derive(PartialEq, Properties)]
pub struct AsOneThingVariesProps {
    pub exploration: Rc<Exploration>,
    pub on_step: Callback<Step>,
}

#[component]
pub fn AsOneThingVaries(AsOneThingVariesProps { exploration, on_step }: &AsOneThingVariesProps) -> Html {
    let question = exploration.question();
    let variables = question.variables();
    let picked = variables.iter().find(|var| exploration.varied.as_deref() == Some(var.id()));
    let Some(var) = picked.or(variables.first()) else {
        return html! { <p class="lede">{ "Nothing varies in this test." }</p> };
    };
    let choice = |var: &&Var| Choice::new(var.def.id.clone(), var.label()).with_id(var.id());
    let choices: Vec<_> = variables.iter().map(choice).collect();

    let answer = match question.as_it_varies(var) {
        Ok(figure) => html! {
            <>
                if figure.is_uniform() {
                    <p class="lede">{ "As things stand, this makes no difference to the odds." }</p>
                } else if question.action.deck.is_some() {
                    <p class="lede">{ "The card is drawn from a whole deck." }</p>
                }
                <FigureView
                    id="varies"
                    figure={Rc::new(figure)}
                    caption={format!("The chance of each outcome, by {}", var.label())}
                    bars_heading={var.label().to_string()}
                    notation={exploration.notation}
                    on_notation={on_step.reform(Step::PrintAs)}
                />
            </>
        },
        Err(error) => html! { <Problem message={error.to_string()} /> },
    };
    html! {
        <>
            <label class="picker">
                <span>{ "Vary" }</span>
                <Dropdown<Text> {choices} chosen={var.def.id.clone()} on_pick={on_step.reform(Step::Vary)} />
            </label>
            { answer }
        </>
    }
}
