//! The questions at the end of a phase: only what the game can't know, and only of those it matters to.

use yew::prelude::*;

use super::corrections::value_control;
use super::frame::Frame;
use crate::game::{Answer, Board, MissedEnding, Move, Question, phase_questions};
use crate::rules::Var;
use crate::rules::expr::Type;
use crate::rules::wording::capital;
use crate::ui::components::{chip, chip_row, lede, primary_button};
use crate::ui::events::send;
use crate::ui::tracker::scene::Scene;

#[derive(PartialEq, Properties)]
pub struct EndPhaseProps {
    pub scene: Scene,
    /// An earlier ending, if the questions are for those who missed that.
    pub missed: Option<MissedEnding>,
}

#[component]
pub fn EndPhase(EndPhaseProps { scene, missed }: &EndPhaseProps) -> Html {
    let Scene { rules, board, .. } = scene;
    let answers = use_state(Vec::<Answer>::new);
    let (title, questions, onward, step) = match missed {
        Some(missed) => (
            capital(&board.isolate_names(&missed.name(board, rules))),
            missed.questions(board, rules, &answers),
            "Catch up".into(),
            Move::CatchUp(missed.clone(), answers.to_vec()),
        ),
        None => (
            format!("End of {}", scene.shown_clock(board.clock(rules))),
            phase_questions(board, rules, &answers),
            format!("On to {}", scene.shown_clock(board.next_clock(rules))),
            Move::Advance(answers.to_vec()),
        ),
    };
    let on_answers = Callback::from({
        let answers = answers.clone();
        move |new: Vec<Answer>| {
            let stands = |old: &&Answer| !new.iter().any(|new| new.row == old.row && new.path == old.path);
            answers.set(answers.iter().filter(stands).chain(&new).cloned().collect());
        }
    });

    // Each input is asked about once, for everyone that it matters to.
    let mut inputs: Vec<&Var> = Vec::new();
    for question in &questions {
        if inputs.iter().all(|known| known.def.path != question.var.def.path) {
            inputs.push(&question.var);
        }
    }
    let sections = inputs.into_iter().map(|input| {
        let asked: Vec<&Question> =
            questions.iter().filter(|asked| asked.var.def.path == input.def.path).collect();
        if input.kind == Type::Flag {
            ticks(board, input, &asked, &on_answers)
        } else {
            controls(board, &asked, &on_answers)
        }
    });

    let foot = html! {
        <div class="buttons">
            { primary_button(&onward, scene.play(step)) }
        </div>
    };
    html! {
        <Frame {title} {foot}>
            <div class="stack">
                if let Some(reminder) = scene.phase_reminder().filter(|_| missed.is_none()) {
                    { lede(reminder) }
                }
                { for sections }
            </div>
        </Frame>
    }
}

fn answer(question: &Question, value: i32) -> Answer {
    Answer { row: question.row, path: question.var.def.path.clone(), value }
}

/// A chip for each that a flag is asked about, and one for them all.
fn ticks(board: &Board, flag: &Var, asked: &[&Question], on_answers: &Callback<Vec<Answer>>) -> Html {
    let tick = |label: &str, asked: &[&Question]| {
        let ticked = asked.iter().all(|question| question.value != 0);
        let answers = asked.iter().map(|question| answer(question, i32::from(!ticked)));
        chip(label, ticked, send(on_answers, answers.collect()))
    };
    let everyone = (asked.len() > 2).then(|| tick("All", asked));
    let each = asked.iter().map(|question| tick(&board.shown_name(question.row), &[question]));
    chip_row(&format!("{}: for whom?", flag.label()), everyone.into_iter().chain(each).collect())
}

/// A control under the name of each that a choice or a number is asked about.
fn controls(board: &Board, asked: &[&Question], on_answers: &Callback<Vec<Answer>>) -> Html {
    let control = |question: &&Question| {
        let so_far = answer(question, question.value);
        let on_pick = on_answers.reform(move |value| vec![Answer { value, ..so_far.clone() }]);
        html! {
            <>
                <h3>{ board.shown_name(question.row) }</h3>
                <div class="slots">
                    { value_control(&question.var, question.value, question.var.max, on_pick) }
                </div>
            </>
        }
    };
    asked.iter().map(control).collect()
}
