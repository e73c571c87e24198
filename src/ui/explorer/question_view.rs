//! One of the explorer's questions: a picker, and then a chart with its table folded away, or why there is none.

use std::rc::Rc;

use yew::prelude::*;

use super::chart::chart;
use super::exploration::{Exploration, Step};
use super::table::table;
use crate::data::Text;
use crate::dice::Notation;
use crate::rules::explore::Figure;
use crate::rules::{RunError, wording};
use crate::ui::components::{Choice, Fold, dropdown, problem, tick};

/// What each question is given by the page.
#[derive(PartialEq, Properties)]
pub struct QuestionProps {
    pub exploration: Rc<Exploration>,
    pub on_step: Callback<Step>,
}

/// The list from which the player picks what a question is about.
pub struct Picker {
    pub label: &'static str,
    pub choices: Vec<Choice<Text>>,
    pub chosen: Text,
    pub step: fn(Text) -> Step,
}

/// What a question comes to.
pub struct Answer {
    /// What is said above the chart, or in place of it.
    pub remarks: Html,
    pub chart: Option<Charted>,
}

/// A figure, with the words that go round it.
pub struct Charted {
    /// Unique on the page.
    pub id: &'static str,
    pub figure: Rc<Figure>,
    /// What it shows, for a screen reader.
    pub caption: String,
    /// What the bars' labels are values of.
    pub bars_heading: Text,
}

pub fn question_view(props: &QuestionProps, picker: Picker, answer: Result<Answer, &RunError>) -> Html {
    let Picker { label, choices, chosen, step } = picker;
    let answer = match answer {
        Ok(Answer { remarks, chart }) => html! {
            <>
                { remarks }
                if let Some(chart) = chart {
                    { chart_and_table(props, chart) }
                }
            </>
        },
        Err(RunError::BlankCell { input }) => {
            let message = format!(
                "These odds need “{input}” where the chart is blank. Pick it under “Set the situation”, or fill in \
                 the chart under House rules."
            );
            problem(&message)
        }
        Err(error) => problem(&wording::capital(&format!("{error}."))),
    };
    html! {
        <>
            <label class="picker">
                <span>{ label }</span>
                { dropdown(&choices, &chosen, props.on_step.reform(step)) }
            </label>
            { answer }
        </>
    }
}

fn chart_and_table(props: &QuestionProps, Charted { id, figure, caption, bars_heading }: Charted) -> Html {
    let notation = props.exploration.notation;
    let on_change = props
        .on_step
        .reform(|is_exact| Step::PrintAs(if is_exact { Notation::Fractions } else { Notation::Percentages }));
    html! {
        <>
            { chart(id, &figure, format!("{caption}. The table that follows has the figures.")) }
            <Fold summary="As a table">
                { tick("Exact fractions", None, notation == Notation::Fractions, &on_change) }
                { table(&figure, caption, &bars_heading, notation) }
            </Fold>
        </>
    }
}
