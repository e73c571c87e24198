//! What the latest tap led to.

use yew::prelude::*;

use crate::data::Text;
use crate::game::{Board, Event, GameTap, GameTest, Party, UnitOrSide};
use crate::rules::wording::isolated;
use crate::rules::{Outcome, Tone};
use crate::ui::components::{Fold, copy_button, h2, primary_button};
use crate::ui::form::ResultCard;
use crate::ui::tracker::message::{Message, News};
use crate::ui::tracker::notices::news_line;
use crate::ui::tracker::scene::Scene;
use crate::ui::tracker::unit_picker::unit_picker;

/// `latest` is the game's latest event.
pub fn news(scene: &Scene, news: &News, latest: Option<&Event>) -> Html {
    let printed = latest.map_or(&[][..], |event| &event.lines);
    match news {
        News::Results(test) => html! {
            <>
                { enemy_questions(scene, test) }
                if test.test().results().len() == 1 {
                    { one_result(scene, test, printed) }
                } else {
                    { several_results(scene, test, printed) }
                }
            </>
        },
        News::Event => latest.map(|latest| event(scene, latest)).unwrap_or_default(),
        _ => news_line(&scene.board, news, latest, &scene.on_message),
    }
}

/// Asks whom each result was against, where it would change an enemy and none was picked.
fn enemy_questions(Scene { rules, board, on_message, .. }: &Scene, test: &GameTest) -> Html {
    let question = |place: usize| {
        let result = &test.test().results()[place];
        let (who, outcome) = (test.party_of(result).who, result.outcome(test.test().action()));
        let legend = format!("{}: {}. Against whom?", board.shown_name(who), outcome.def.label);
        let on_message = on_message.clone();
        let on_pick = Callback::from(move |picked| {
            if let Some(enemy) = picked {
                on_message.emit(Message::Revise(GameTap::EnemyOfResult { result: place, enemy }));
            }
        });
        unit_picker(board, &legend, &board.enemies(rules, who), None, on_pick)
    };
    let places = test.results_lacking_enemy(board);
    html! {
        if !places.is_empty() {
            <div class="which-enemy">
                { for places.into_iter().map(question) }
                <small>{ "An enemy changes only once you pick it. For one that is not on the roster, play on." }</small>
            </div>
        }
    }
}

/// An event and what it changed, with the reminder for the phase that the game is in.
fn event(scene: &Scene, event: &Event) -> Html {
    let board = &scene.board;
    html! {
        <div class="result">
            { h2(&board.isolate_names(&event.label)) }
            if let Some(reminder) = scene.phase_reminder() {
                <p class="reason">{ reminder }</p>
            }
            { lines(board, &event.lines) }
        </div>
    }
}

fn lines(board: &Board, lines: &[Text]) -> Html {
    html! { if !lines.is_empty() { <ul class="lines">for line in lines { <li>{ board.isolate_names(line) }</li> }</ul> } }
}

/// The result at this place, under whose it is.
fn card(scene: &Scene, test: &GameTest, place: usize) -> Html {
    let Party { who, enemy, .. } = test.party_of(&test.test().results()[place]);
    let against =
        enemy.map(|enemy| format!(" against {}", scene.board.shown_name(enemy))).unwrap_or_default();
    let action = test.test().action();
    let name =
        scene.board.formation_taking(*who, action).map_or_else(|| scene.board.shown_name(*who), isolated);
    html! {
        <>
            <p class="who">{ format!("{name}{against}: {}", action.def.label) }</p>
            <ResultCard test={test.test()} {place} on_tap={scene.on_message.reform(|tap| Message::Revise(GameTap::Test(tap)))} />
        </>
    }
}

/// The result, what else it changed, and a button for each test that is now due for the unit or its enemy.
fn one_result(scene: &Scene, test: &GameTest, printed: &[Text]) -> Html {
    let Scene { rules, board, .. } = scene;
    let party = test.party_of(&test.test().results()[0]);
    let next_tests = |who: UnitOrSide| {
        let whose = if who == party.who { "Next".into() } else { board.shown_name(who) };
        board.due_tests(rules, who).into_iter().map(move |due| {
            primary_button(
                &format!("{whose}: {}", rules.actions[due.action].def.label),
                scene.send(Message::OpenTest(who, due.action)),
            )
        })
    };
    html! {
        <>
            { card(scene, test, 0) }
            // The first line is the unit's own, which the card tells.
            { lines(board, printed.get(1..).unwrap_or_default()) }
            <div class="buttons">{ for [party.who].into_iter().chain(party.enemy.map(Into::into)).flat_map(next_tests) }</div>
        </>
    }
}

/// Who had each outcome, and then the card of each that still has a choice to make.
fn several_results(scene: &Scene, test: &GameTest, printed: &[Text]) -> Html {
    let (action, results) = (test.test().action(), test.test().results());
    let with_choices =
        (0..results.len()).filter(|place| results[*place].later_choices(action).next().is_some());
    let before_and_after = {
        let (test, board) = (test.clone(), scene.board.clone());
        move |()| {
            let action = test.test().action();
            let lines = test.finished().before_and_after(&board, action).join("\n");
            format!("{}\n{}\n", action.def.label, board.isolate_names(&lines))
        }
    };
    html! {
        <>
            <div class="result">
                { h2(&action.def.label) }
                { for action.outcomes.iter().rev().map(|outcome| tally(scene, test, outcome)) }
                <Fold summary="Dice and changes">{ lines(&scene.board, printed) }</Fold>
                <div class="buttons">
                    { copy_button("button", "Copy before and after", before_and_after.into(), scene.on_message.reform(Message::Copied)) }
                </div>
            </div>
            { for with_choices.map(|place| card(scene, test, place)) }
        </>
    }
}

fn tally(scene: &Scene, test: &GameTest, outcome: &Outcome) -> Html {
    let results = test.test().results().iter().filter(|result| result.resolution.outcome == outcome.index);
    let names: Vec<String> =
        results.map(|result| isolated(scene.board.name(test.party_of(result).who))).collect();
    html! {
        if !names.is_empty() {
            <p class="tally" data-tone={outcome.def.tone.map(Tone::as_str)}>
                <b>{ format!("{} ({}): ", outcome.def.label, names.len()) }</b>
                { names.join(", ") }
                <small>{ &*outcome.def.text }</small>
            </p>
        }
    }
}
