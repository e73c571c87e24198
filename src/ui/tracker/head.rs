//! The bar at the top of a game's page, which takes the place of the site's masthead.

use yew::prelude::*;

use super::message::{Message, Panel, Showing};
use super::roster::corner_label;
use super::scene::{Scene, Screen};
use super::state::Tracker;
use crate::game::{Board, RowId};
use crate::rules::wording::{isolated, plural};
use crate::store::{GameView, SharingState, ViewChange};
use crate::ui::Route;
use crate::ui::events::send;
use crate::ui::wording::CHANGED_SINCE_SHARED;

/// Without rules there is no `scene`, and the game can only be read and exported.
pub fn head(tracker: &Tracker, scene: Option<&Scene>, on_message: &Callback<Message>) -> Html {
    let (game, board) = (tracker.game(), tracker.game().board());
    let button = |label: &str, message| html! { <button type="button" onclick={send(on_message, message)}>{ label }</button> };
    let has_changed = tracker.store.games().sharing_state(tracker.save.id()) == SharingState::Changed;
    html! {
        <div class="game-head">
            <a class="back" href={Route::Games} aria-label="Games" title="All games" />
            <div class="game-title">
                <h1 class="title">{ board.isolate_names(&game.title()) }</h1>
                if board.is_scenario() {
                    <small><b>{ "Scenario" }</b></small>
                } else if has_changed {
                    <small class="unshared">{ CHANGED_SINCE_SHARED }</small>
                } else if let Some(label) = scene.and_then(corner_label) {
                    <small>{ format!("Corner: {}", isolated(&label)) }</small>
                }
            </div>
            if tracker.news.is_some() && tracker.showing == Showing::PutAway && tracker.screen == Screen::Narrow {
                { button("Result", Message::ShowNews(Showing::Held)) }
            }
            if let Some(label) = briefing_label(board).filter(|_| scene.is_some()) {
                { button(label, Message::Open(Panel::Scenario)) }
            }
            if let Some(scene) = scene {
                if tracker.screen == Screen::Narrow {
                    <button type="button" aria-label={format!("Add {}", plural(scene.rules.unit_noun()))} onclick={scene.send(Message::Open(Panel::AddUnits))}>
                        { "Add" }
                    </button>
                }
                { mine_button(scene, &tracker.view) }
                { share_button(scene, has_changed) }
            }
            { button("Log", Message::Open(Panel::Log)) }
            if scene.is_some() {
                { button("Game", Message::Open(Panel::Settings)) }
            } else {
                { button("Export", Message::Export) }
            }
        </div>
    }
}

fn briefing_label(board: &Board) -> Option<&'static str> {
    if board.is_briefed() || board.is_scenario() {
        Some("Briefing")
    } else {
        board.note(RowId::Game).map(|_| "Note")
    }
}

fn share_button(scene: &Scene, has_changed: bool) -> Html {
    html! {
        <button type="button" class={has_changed.then_some("has-news")} title={has_changed.then_some(CHANGED_SINCE_SHARED)} onclick={scene.send(Message::Share)}>
            { "Share" }
        </button>
    }
}

/// It asks which are the player's the first time, and then goes between those and all.
fn mine_button(scene: &Scene, view: &GameView) -> Html {
    let message = if view.mine().is_empty() {
        Message::Open(Panel::Mine)
    } else if view.shows_only_mine() {
        Message::View(ViewChange::ShowAll)
    } else {
        Message::View(ViewChange::ShowMine)
    };
    html! { <button type="button" aria-pressed={view.shows_only_mine().to_string()} onclick={scene.send(message)}>{ "Mine" }</button> }
}
