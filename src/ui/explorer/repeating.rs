//! The second question: how the unit fares test after test.

use std::rc::Rc;

use yew::prelude::*;

use super::exploration::{Exploration, Followed, Step};
use super::figure_view::FigureView;
use crate::rules::explore::{Figure, Question};
use crate::rules::{MAX_REPEATS, RunError, Var};
use crate::ui::components::{Choice, Dropdown, Problem};

/// How many fields are tried in search of one that moves. Each costs a whole forecast.
const MAX_FIELDS_TRIED: usize = 4;

#[derive(PartialEq, Properties)]
pub struct TestAfterTestProps {
    pub exploration: Rc<Exploration>,
    pub on_step: Callback<Step>,
}

#[component]
pub fn TestAfterTest(TestAfterTestProps { exploration, on_step }: &TestAfterTestProps) -> Html {
    let question = exploration.question();
    if question.changing().next().is_none() {
        return html! { <p class="lede">{ "This test leaves the unit as it was, so each has the same odds." }</p> };
    }
    let Forecast { field, figure } = Forecast::to_show(question, exploration.followed.as_ref());
    let choices: Vec<_> = [None].into_iter().chain(question.changing().map(Some)).map(choice).collect();
    let chosen = choice(field);
    let noun = question.rules.unit_noun();
    let reshuffled = if question.action.deck.is_some() { ", with the deck reshuffled" } else { "" };

    let answer = match figure.map(Rc::new) {
        Ok(figure) => html! {
            <>
                if let Some((bar, chance)) = figure.out_of_play_by() {
                    <p class="verdict-line">{ format!("Out of play by test {}: {}.", bar.label, chance.percent()) }</p>
                }
                if let Some(only) = figure.only_series() {
                    <p>{ format!("As things stand, it is the same after every test: {}.", only.label) }</p>
                } else {
                    <FigureView
                        id="repeats"
                        figure={&figure}
                        caption={format!("{} after 1 to {MAX_REPEATS} tests", chosen.label)}
                        bars_heading="Tests"
                        notation={exploration.notation}
                        on_notation={on_step.reform(Step::PrintAs)}
                    />
                }
            </>
        },
        Err(error) => html! { <Problem message={error.to_string()} /> },
    };
    html! {
        <>
            <label class="picker">
                <span>{ "Show" }</span>
                <Dropdown<Followed> {choices} chosen={chosen.value} on_pick={on_step.reform(Step::Follow)} />
            </label>
            <p class="lede">
                { format!("Each of {MAX_REPEATS} tests starts where the last left the {noun}{reshuffled}.") }
            </p>
            { answer }
        </>
    }
}

/// A field to follow, or else the states.
fn choice(field: Option<&Var>) -> Choice<Followed> {
    let followed = field.map_or(Followed::States, |field| Followed::Field(field.def.id.clone()));
    let label = field.map_or("States", |field| field.label());
    Choice::new(followed.clone(), label).with_id(followed.id())
}

/// The figure for one field, or else for the states.
struct Forecast<'a> {
    field: Option<&'a Var>,
    figure: Result<Figure, RunError>,
}

impl<'a> Forecast<'a> {
    /// The one that the player has asked for. Until they ask, one in which nothing moves gives way to the next.
    fn to_show(question: Question<'a>, asked: Option<&Followed>) -> Forecast<'a> {
        let of = |field| Forecast { field, figure: question.test_after_test(field) };
        let field = question.changing().find(|field| asked.is_some_and(|asked| asked.id() == field.id()));
        if field.is_some() || asked == Some(&Followed::States) {
            return of(field);
        }
        let fields = question.changing().take(MAX_FIELDS_TRIED);
        fields.fold(of(None), |shown, next| if shown.is_still() { of(Some(next)) } else { shown })
    }

    fn is_still(&self) -> bool {
        self.figure.as_ref().is_ok_and(|figure| figure.only_series().is_some())
    }
}
