//! The place of the latest result: beside the roster on a wide screen, and for a while over its foot on a narrow one.

use yew::prelude::*;

use super::news::news;
use crate::game::{Board, RowId};
use crate::ui::components::{lede, paragraph};
use crate::ui::tracker::buttons::sign_button;
use crate::ui::tracker::message::{Message, News, Showing};
use crate::ui::tracker::scene::{Scene, Screen};
use crate::ui::tracker::state::Tracker;

/// The style sheet's animation that runs while there is time to read the news.
const READING_TIME: &str = "steady-reading-time";

pub fn outcome(tracker: &Tracker, scene: &Scene) -> Html {
    // An open panel has the news instead.
    let latest = tracker.news.as_ref().filter(|_| tracker.panel.is_none());
    html! {
        <div class="aside">
            <div class="outcome" role="status" tabindex="-1">
                if let Some(latest) = latest {
                    { card(tracker, scene, latest) }
                }
            </div>
            if tracker.screen == Screen::Wide && latest.is_none() && tracker.panel.is_none() {
                { at_rest(scene) }
            }
        </div>
    }
}

fn card(tracker: &Tracker, scene: &Scene, latest: &News) -> Html {
    let game = tracker.game();
    let is_passing = tracker.showing == Showing::Briefly && !asks_something(latest, &scene.board);
    let class = match tracker.showing {
        _ if tracker.screen == Screen::Wide => "news",
        Showing::PutAway => "news put-away",
        _ if is_passing => "news passing",
        _ => "news",
    };
    let on_message = scene.on_message.clone();
    let onanimationend = move |event: AnimationEvent| {
        if event.animation_name() == READING_TIME {
            on_message.emit(Message::ShowNews(Showing::PutAway));
        }
    };
    let onpointerdown = is_passing.then(|| scene.on_message.reform(|_| Message::ShowNews(Showing::Held)));
    // Each event's news is drawn afresh, so that its dice tumble and it is announced.
    html! {
        <div key={game.events().len()} {class} {onanimationend} {onpointerdown}>
            { sign_button("×", "Close the result", Some(scene.send(Message::ClearNews))) }
            { news(scene, latest, game.undoable()) }
        </div>
    }
}

/// Whether it has a choice or a question that can be answered nowhere else.
fn asks_something(news: &News, board: &Board) -> bool {
    let News::Results(game_test) = news else { return false };
    let test = game_test.test();
    test.results().iter().any(|result| result.later_choices(test.action()).next().is_some())
        || !game_test.results_lacking_enemy(board).is_empty()
}

/// What stands beside the roster while there is no result and no panel.
fn at_rest(scene: &Scene) -> Html {
    let Scene { rules, board, .. } = scene;
    html! {
        <div class="at-rest">
            <h2>{ if board.is_scenario() { "Scenario".into() } else { scene.shown_clock(board.clock(rules)) } }</h2>
            if let Some(reminder) = scene.phase_reminder() {
                { paragraph(reminder) }
            }
            for text in [board.briefing(), board.note(RowId::Game)].into_iter().flatten() {
                <p class="players-words" dir="auto">{ text }</p>
            }
            { lede("Tap a counter, and its test opens here. Tap a formation to test all of it.") }
        </div>
    }
}
