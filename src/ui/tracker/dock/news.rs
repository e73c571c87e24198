//! What the latest tap led to.

use yew::prelude::*;

use crate::data::Text;
use crate::game::{Event, GameTest, Party, UnitOrSide};
use crate::rules::{Outcome, Tone};
use crate::ui::components::{CopyButton, Fold, Problem};
use crate::ui::form::ResultCard;
use crate::ui::tracker::message::{Message, News};
use crate::ui::tracker::scene::Scene;

/// `latest` is the game's latest event.
pub fn news(scene: &Scene, news: &News, latest: Option<&Event>) -> Html {
    let printed = latest.map_or(&[][..], |event| &event.lines);
    match news {
        News::Results(test) if test.test().results().len() == 1 => one_result(scene, test, printed),
        News::Results(test) => several_results(scene, test, printed),
        News::Event => latest.map(|latest| event(scene, latest)).unwrap_or_default(),
        News::Notice(words) => html! { <p class="said">{ words }</p> },
        News::Problem(words) => html! { <Problem message={words.clone()} /> },
    }
}

/// An event and what it changed, with the reminder for the phase that the game is in.
fn event(Scene { rules, board, .. }: &Scene, event: &Event) -> Html {
    html! {
        <div class="result">
            <h2>{ &*event.label }</h2>
            if let Some(phase) = board.phase(rules).filter(|phase| !phase.def.text.is_empty()) {
                <p class="reason">{ &*phase.def.text }</p>
            }
            { lines(&event.lines) }
        </div>
    }
}

fn lines(lines: &[Text]) -> Html {
    html! { if !lines.is_empty() { <ul class="lines">for line in lines { <li>{ &**line }</li> }</ul> } }
}

/// The result at this place, under whose it is.
fn card(scene: &Scene, test: &GameTest, place: usize) -> Html {
    let Party { who, enemy, .. } = test.party_of(&test.test().results()[place]);
    let against = enemy.map(|enemy| format!(" against {}", scene.board.full_name(enemy))).unwrap_or_default();
    html! {
        <>
            <p class="who">{ format!("{}{against}: {}", scene.board.full_name(*who), test.test().action().def.label) }</p>
            <ResultCard test={test.test()} {place} on_tap={scene.on_message.reform(Message::Revise)} />
        </>
    }
}

/// The result, what else it changed, and a button for each test that is now due for the unit or its enemy.
fn one_result(scene: &Scene, test: &GameTest, printed: &[Text]) -> Html {
    let Scene { rules, board, .. } = scene;
    let party = test.party_of(&test.test().results()[0]);
    let next_tests = |who: UnitOrSide| {
        let whose = if who == party.who { "Next".into() } else { board.full_name(who) };
        board.due_tests(rules, who).into_iter().map(move |due| {
            html! {
                <button type="button" class="button primary" onclick={scene.send(Message::OpenTest(who, due.action))}>
                    { format!("{whose}: {}", rules.actions[due.action].def.label) }
                </button>
            }
        })
    };
    html! {
        <>
            { card(scene, test, 0) }
            // The first line is the unit's own, which the card tells.
            { lines(printed.get(1..).unwrap_or_default()) }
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
            format!("{}\n{}\n", action.def.label, test.finished().before_and_after(&board, action).join("\n"))
        }
    };
    html! {
        <>
            <div class="result">
                <h2>{ &*action.def.label }</h2>
                { for action.outcomes.iter().rev().map(|outcome| tally(scene, test, outcome)) }
                <Fold summary="Dice and changes">{ lines(printed) }</Fold>
                <div class="buttons">
                    <CopyButton label="Copy before and after" text={before_and_after} on_copied={scene.on_message.reform(Message::Copied)} />
                </div>
            </div>
            { for with_choices.map(|place| card(scene, test, place)) }
        </>
    }
}

fn tally(scene: &Scene, test: &GameTest, outcome: &Outcome) -> Html {
    let results = test.test().results().iter().filter(|result| result.resolution.outcome == outcome.index);
    let names: Vec<&str> = results.map(|result| scene.board.name(test.party_of(result).who)).collect();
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
