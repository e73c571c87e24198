//! What stays under the thumb on a roster: the latest result, tests that several owe, undo, and the turn.

use yew::prelude::*;

use super::keeping::as_test;
use super::pieces::{counted, maybe, sign};
use super::{Msg, News, Scene, tap};
use crate::game::{Event, Move, UnitForm};
use crate::rules::wording;
use crate::ui::parts::{all, disclosure, focus, group, keyed, plain, problem, tag, text, text_if_any, with};
use crate::ui::workshop::form::{Taken, result_card};

pub fn view(scene: &Scene, news: &News) -> Html {
    let Scene { rules, game, board, send: to, .. } = *scene;
    let said = match news {
        News::None => Html::default(),
        News::Tested(action, results) => tested(scene, *action, results),
        News::Event => game.undoable().map(|latest| event(scene, latest)).unwrap_or_default(),
        News::Said(words) => text("p", "said", words),
        News::Problem(words) => problem(words),
    };
    let said = if matches!(news, News::None) {
        said
    } else {
        group("div", "news", vec![sign("×", "Close the result", to, Some(Msg::ClearNews)), said])
    };
    // Each event's news is drawn afresh, so that its dice tumble and it is announced.
    let said = group("div", "outcome", vec![keyed(&game.events().len().to_string(), said)]);

    let face =
        |word: &str, label: &str| all(vec![text("b", "", word), plain(" "), text_if_any("small", "", label)]);
    let step = |word, event: Option<&Event>, message| {
        maybe("button", face(word, event.map_or("", |event| &event.label)), to, event.map(|_| message))
    };
    let ending = if board.next_clock(rules).phase > 0 { "End phase" } else { "End turn" };
    let end = face(ending, &board.clock_text(rules, board.clock(rules)));
    let bar = vec![
        step("Undo", game.undoable(), Msg::Undo),
        step("Redo", game.redoable(), Msg::Redo),
        maybe("button end", end, to, Some(Msg::EndPhase)),
    ];
    all(vec![
        with(with(said, "role", "status"), "tabindex", "-1"),
        group("div", "", owed_by_several(scene)),
        group("div", "turn-bar", bar),
    ])
}

/// Gives the keyboard a place to go on from, if the button that it was on is gone.
pub fn catch_focus() {
    let Some(document) = web_sys::window().and_then(|window| window.document()) else { return };
    let first = |selector| document.query_selector(selector).ok().flatten();
    if document.active_element().is_none_or(|element| element.tag_name() == "BODY")
        && let Some(place) = first("#panel-title").or_else(|| first(".game .outcome"))
    {
        focus(place);
    }
}

/// An event and what it changed, with the reminder for the phase that the game is in.
fn event(Scene { rules, board, .. }: &Scene, event: &Event) -> Html {
    let reminder = rules.phases.get(board.clock(rules).phase).map_or("", |phase| &phase.def.text);
    let changes = lines(event.lines.iter().map(|line| line.to_string()).collect());
    group("div", "result", vec![text("h2", "", &event.label), text_if_any("p", "reason", reminder), changes])
}

fn lines(lines: Vec<String>) -> Html {
    if lines.is_empty() {
        Html::default()
    } else {
        group("ul", "lines", lines.iter().map(|line| text("li", "", line)).collect())
    }
}

fn tested(scene: &Scene, index: usize, results: &[(UnitForm, Taken)]) -> Html {
    let Scene { rules, game, board, send: to, .. } = *scene;
    let action = &rules.actions[index];
    let card = |place: usize| {
        let (taker, taken) = &results[place];
        let against =
            taker.enemy.map(|enemy| format!(" against {}", board.full_name(enemy))).unwrap_or_default();
        let amend = to.reform(move |taken| Msg::Amend(place, Box::new(taken)));
        all(vec![
            text("p", "who", &format!("{}{against}: {}", board.full_name(taker.who), action.def.label)),
            result_card(rules, index, taken, &amend),
        ])
    };
    let all_lines = game.undoable().map_or(&[][..], |event| &event.lines);
    let printed = |skip: usize| lines(all_lines.iter().skip(skip).map(|line| line.to_string()).collect());
    if let [(taker, _)] = results {
        let next = [taker.who].into_iter().chain(taker.enemy.map(Into::into)).flat_map(|row| {
            board.due_tests(rules, row).into_iter().map(move |owed| {
                let whose = if row == taker.who { "Next".into() } else { board.full_name(row) };
                let label = format!("{whose}: {}", rules.actions[owed.action.0].def.label);
                tap("button primary", &label, to, Msg::Test { row, action: owed.action.0 })
            })
        });
        // The first line is the taker's own, which the card tells.
        return all(vec![card(0), printed(1), group("div", "buttons", next.collect())]);
    }

    let mut parts = vec![text("h2", "", &action.def.label)];
    for (place, outcome) in action.outcomes.iter().enumerate().rev() {
        let got = results.iter().filter(|(_, taken)| taken.resolution.outcome.0 == place);
        let names: Vec<&str> = got.map(|(taker, _)| board.name(taker.who)).collect();
        if !names.is_empty() {
            let heading = text("b", "", &format!("{} ({}): ", outcome.def.label, names.len()));
            let words = vec![heading, plain(&names.join(", ")), text("small", "", &outcome.def.text)];
            parts.push(with(
                group("p", "tally", words),
                "data-tone",
                outcome.def.tone.map_or("", |tone| tone.as_str()),
            ));
        }
    }
    let has_choice = |place: &usize| super::open_choice::has_choice(action, &results[*place].1);
    let choices: Vec<Html> = (0..results.len()).filter(has_choice).map(card).collect();
    let list = as_test(index, results).before_and_after(board, action);
    let copy = format!("{}\n{}\n", action.def.label, list.join("\n"));
    parts.push(disclosure("fold", "Dice and changes", printed(0)));
    parts.push(tag("div", "buttons", tap("button", "Copy before and after", to, Msg::Copy(copy.into()))));
    all(vec![group("div", "result", parts), all(choices)])
}

/// A strip for each test that two or more of the side's units owe.
fn owed_by_several(scene: &Scene) -> Vec<Html> {
    let Scene { rules, board, side, send: to, .. } = *scene;
    let mut owing = board.units().to_vec();
    owing.retain(|unit| board.side_of(*unit) == side && !board.due_tests(rules, *unit).is_empty());
    let mut strips = Vec::new();
    for (index, action) in rules.actions.iter().enumerate() {
        let rows: Vec<_> = owing.iter().copied().filter(|unit| board.is_due(*unit, action)).collect();
        if rows.len() > 1 {
            let label = wording::capital(&action.def.label);
            let words = format!("{label} due for {}: test all", counted(rows.len(), rules.unit_noun()));
            let test = tap("", &words, to, Msg::Several { rows: rows.clone(), action: Some(index) });
            let dismiss = Msg::Play(Move::Dismiss {
                from: rows.into_iter().map(Into::into).collect(),
                action: action.index,
            });
            strips.push(group(
                "div",
                "owed",
                vec![test, sign("×", &format!("Dismiss {label} for all"), to, Some(dismiss))],
            ));
        }
    }
    strips
}
