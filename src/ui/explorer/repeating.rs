//! The second question: how the unit fares test after test.

use std::rc::Rc;

use yew::prelude::*;

use super::exploration::{Followed, Step};
use super::question_view::{Answer, Charted, Picker, QuestionProps, question_view};
use crate::data::Text;
use crate::rules::explore::{Figure, Question};
use crate::rules::wording::isolated;
use crate::rules::{MAX_REPEATS, RunError, Var};
use crate::ui::components::{Choice, lede, paragraph};

#[component]
pub fn TestAfterTest(props: &QuestionProps) -> Html {
    let exploration = &props.exploration;
    let forecast =
        use_memo((exploration.situation.clone(), exploration.followed.clone()), |(situation, asked)| {
            Forecast::to_show(situation.question(), asked.as_ref())
        });
    let Some(Forecast { field, figure }) = &*forecast else {
        return lede("This test leaves the unit as it was, so each has the same odds.");
    };

    let question = exploration.situation.question();
    let chosen = choice(field.as_ref());
    let picker = Picker {
        label: "Show",
        choices: [None].into_iter().chain(question.changing().map(Some)).map(choice).collect(),
        chosen: chosen.value,
        step: |id| Step::Follow(Followed::read(&id)),
    };
    question_view(props, picker, figure.as_ref().map(|figure| answer(question, &chosen.label, figure)))
}

fn answer(question: Question, followed: &str, figure: &Rc<Figure>) -> Answer {
    let noun = question.rules.unit_noun();
    let reshuffled = if question.action.deck.is_some() { ", with the deck reshuffled" } else { "" };
    let remarks = html! {
        <>
            { lede(&format!("Each of {MAX_REPEATS} tests starts where the last left the {noun}{reshuffled}.")) }
            if let Some((bar, chance)) = figure.out_of_play_by() {
                <p class="verdict-line">{ format!("Out of play by test {}: {}.", bar.label, chance.percent()) }</p>
            }
            if let Some(only) = figure.only_series() {
                { paragraph(&format!("As things stand, it is the same after every test: {}.", only.label)) }
            }
        </>
    };
    let chart = figure.only_series().is_none().then(|| Charted {
        id: "repeats",
        figure: figure.clone(),
        caption: format!("{} after 1 to {MAX_REPEATS} tests", isolated(followed)),
        bars_heading: "Tests".into(),
    });
    Answer { remarks, chart }
}

/// A field to follow, or else the states.
fn choice(field: Option<&Var>) -> Choice<Text> {
    let (id, label) = field.map_or((Followed::States.id(), "States"), |field| (field.id(), field.label()));
    Choice::new(id.into(), label).with_id(id)
}

/// The figure for one field, or else for the states.
struct Forecast {
    field: Option<Var>,
    figure: Result<Rc<Figure>, RunError>,
}

impl Forecast {
    /// The one that the player has asked for, or until they ask, one in which something moves. A test that changes
    /// nothing has none.
    fn to_show(question: Question, asked: Option<&Followed>) -> Option<Forecast> {
        question.changing().next()?;
        let field = question.changing().find(|field| asked.is_some_and(|asked| asked.id() == field.id()));
        let (field, figure) = if field.is_some() || asked == Some(&Followed::States) {
            (field, question.test_after_test(field))
        } else {
            question
                .whatever_moves()
                .map_or_else(|error| (None, Err(error)), |(field, figure)| (field, Ok(figure)))
        };
        Some(Forecast { field: field.cloned(), figure: figure.map(Rc::new) })
    }
}
