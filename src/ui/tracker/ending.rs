//! The questions at the end of a phase: only what the game can't know, and only of those it matters to.

use std::rc::Rc;

use super::pieces::{chips, slot};
use super::{Msg, Panel, Scene, Sheet, tap};
use crate::game::{Answer, Move, Question};
use crate::rules::expr::Type;
use crate::ui::parts::{group, plain, send, tag, text, text_if_any, toggle};

pub fn view(scene: &Scene, answers: &[Answer]) -> Sheet {
    let Scene { rules, board, send: to, .. } = *scene;
    let questions = crate::game::phase_questions(board, rules, answers);
    let given: Rc<[Answer]> = answers.into();
    let answer = |asked: Vec<&Question>| {
        let (given, keys): (_, Vec<_>) =
            (given.clone(), asked.iter().map(|asked| (asked.row, asked.var.def.path.clone())).collect());
        to.reform(move |value| {
            let mut answers = given.to_vec();
            answers.retain(|old| !keys.iter().any(|(row, path)| old.row == *row && old.path == *path));
            answers.extend(keys.iter().map(|(row, path)| Answer { row: *row, path: path.clone(), value }));
            Msg::Show(Panel::Ending(answers))
        })
    };

    let clock = board.clock(rules);
    let mut body =
        vec![text_if_any("p", "lede", rules.phases.get(clock.phase).map_or("", |phase| &phase.def.text))];
    let mut seen = Vec::new();
    for var in questions.iter().map(|asked| &asked.var) {
        if seen.contains(&&var.def.path) {
            continue;
        }
        seen.push(&var.def.path);
        let asked: Vec<&Question> =
            questions.iter().filter(|asked| asked.var.def.path == var.def.path).collect();
        if var.kind == Type::Flag {
            let tick = |label: &str, asked: Vec<&Question>| {
                let ticked = asked.iter().all(|asked| asked.value != 0);
                toggle("chip", plain(label), ticked, send(&answer(asked), i32::from(!ticked)))
            };
            let everyone = (asked.len() > 2).then(|| tick("All", asked.clone()));
            let each = asked.iter().map(|one| tick(&board.full_name(one.row), vec![one]));
            body.push(chips(
                &format!("{}: for whom?", var.label()),
                "chips",
                everyone.into_iter().chain(each).collect(),
            ));
        } else {
            for one in asked {
                body.extend([
                    text("h3", "", &board.full_name(one.row)),
                    group("div", "slots", vec![slot(var, one.value, var.max, &answer(vec![one]))]),
                ]);
            }
        }
    }
    let label = format!("On to {}", board.clock_text(rules, board.next_clock(rules)));
    let foot =
        tag("div", "buttons", tap("button primary", &label, to, Msg::Play(Move::Advance(answers.into()))));
    Sheet {
        title: format!("End of {}", board.clock_text(rules, clock)),
        body: vec![group("div", "stack", body)],
        foot,
    }
}
