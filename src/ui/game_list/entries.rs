//! Games and scenarios as the entries of a list, each with its ways to be started, deleted, restored or erased.

use yew::prelude::*;

use super::news::News;
use super::start::start_from_listed;
use super::unreadable::unreadable_game;
use crate::platform::calendar;
use crate::rules::wording::{counted, isolated};
use crate::store::{GameSummary, Games, Kept, ListedGame, SharingState, SystemSummary};
use crate::ui::Route;
use crate::ui::hooks::{use_store, use_window_event};
use crate::ui::wording::CHANGED_SINCE_SHARED;

/// Every game in this browser, read again whenever another tab stores something.
#[hook]
pub fn use_games() -> Vec<ListedGame> {
    let store = use_store();
    let redraw = use_force_update();
    let on_storage = use_callback(store.clone(), move |_, store| {
        // Each entry shows how its own game is kept.
        let _kept = store.retry();
        redraw.force_update();
    });
    use_window_event("storage", on_storage);
    store.games().list()
}

pub fn is_scenario(listed: &ListedGame) -> bool {
    listed.summary.as_ref().is_ok_and(|summary| summary.is_scenario)
}

/// The name of a game's system, or its id where the pack is not here.
pub fn system_name<'a>(game: &'a GameSummary, systems: &'a [SystemSummary]) -> &'a str {
    systems.iter().find(|system| system.id == game.system).map_or(game.system.as_str(), |system| &system.name)
}

#[derive(PartialEq, Properties)]
pub struct EntriesProps {
    pub games: Vec<ListedGame>,
    pub on_news: Callback<News>,
}

#[component]
pub fn Entries(EntriesProps { games, on_news }: &EntriesProps) -> Html {
    let store = use_store();
    let systems = store.systems().summaries();
    let card = |listed: &ListedGame| match &listed.summary {
        Ok(game) => link(listed, game, system_name(game, &systems), last_played(&store.games(), game)),
        Err(damaged) => unreadable_game(&store, &listed.id, &damaged.clone().into()),
    };
    html! {
        <ul class="games">
            for listed in games {
                <li key={listed.id.as_str()}>
                    <div class="systems">{ card(listed) }</div>
                    <EntryButtons listed={listed.clone()} {on_news} />
                </li>
            }
        </ul>
    }
}

fn link(listed: &ListedGame, game: &GameSummary, system_name: &str, last_played: String) -> Html {
    let sides: Vec<String> = game.sides.iter().map(|side| isolated(side)).collect();
    let stage = if game.is_scenario { "scenario".into() } else { format!("turn {}", game.turn) };
    html! {
        <a href={Route::Game(listed.id.clone())}>
            <b dir="auto">{ &*game.title }</b>
            if *game.title != *system_name {
                <span>{ system_name }</span>
            }
            <span>{ format!("{} · {} · {stage}", sides.join(" v "), counted(game.units, "unit")) }</span>
            <span class="last-played">{ last_played }</span>
            if listed.sharing == SharingState::Changed {
                <span class="changed-since-shared">{ CHANGED_SINCE_SHARED }</span>
            } else if listed.sharing == SharingState::Unchanged {
                <span>{ "Shared: nothing new from you" }</span>
            }
            if listed.kept == Kept::InMemory {
                <span class="at-risk">{ "Not saved: storage is full or blocked. Export it." }</span>
            }
        </a>
    }
}

/// "Last played: Today, 19:40". A game of format 1 has only the day on which it began.
fn last_played(games: &Games, game: &GameSummary) -> String {
    let Some(time) = game.last_played else { return format!("Began: {}", day(&game.started)) };
    let date = games.day_of(time);
    let lead = if game.is_scenario { "Last changed" } else { "Last played" };
    match calendar::days_since(&date) {
        Some(0) => format!("{lead}: Today, {}", calendar::time_of_day(time)),
        _ => format!("{lead}: {}", day(&date)),
    }
}

fn day(date: &str) -> String {
    match calendar::days_since(date) {
        Some(0) => "Today".into(),
        Some(1) => "Yesterday".into(),
        _ => calendar::day_in_words(date).unwrap_or_else(|| date.into()),
    }
}

#[derive(PartialEq, Properties)]
struct EntryButtonsProps {
    listed: ListedGame,
    on_news: Callback<News>,
}

#[component]
fn EntryButtons(EntryButtonsProps { listed, on_news }: &EntryButtonsProps) -> Html {
    let store = use_store();
    let is_asking = use_state(|| false);

    let change = |make: fn(Games, &ListedGame) -> News| {
        let (store, listed) = (store.clone(), listed.clone());
        on_news.reform(move |_| make(store.games(), &listed))
    };
    let ask = |asks: bool| {
        let is_asking = is_asking.setter();
        Callback::from(move |_| is_asking.set(asks))
    };
    let on_start = {
        let (store, id, on_news) = (store.clone(), listed.id.clone(), on_news.clone());
        move |_| {
            if let Err(error) = start_from_listed(&store, &id) {
                on_news.emit(News::ScenarioNotStarted(error));
            }
        }
    };
    let title = listed.summary.as_ref().map_or("the save", |game| &game.title);
    let button = |label: &str, onclick: Callback<MouseEvent>| {
        html! { <button type="button" class="button" aria-label={format!("{label}: {title}")} {onclick}>{ label }</button> }
    };
    html! {
        <div class="game-ways">
            if !listed.is_deleted {
                if is_scenario(listed) {
                    <button type="button" class="button primary" aria-label={format!("Start a game: {title}")} onclick={on_start}>
                        { "Start a game" }
                    </button>
                }
                { button("Delete", change(delete)) }
            } else if *is_asking {
                // Keep stands where Erase did, so a double tap can't erase.
                { button("Erase for good", change(|games, listed| News::ListChanged(games.erase(&listed.id)))) }
                { button("Keep", ask(false)) }
            } else {
                { button("Restore", change(|games, listed| News::ListChanged(games.restore(&listed.id)))) }
                { button("Erase", ask(true)) }
            }
        </div>
    }
}

fn delete(games: Games, listed: &ListedGame) -> News {
    News::Deleted { id: listed.id.clone(), is_scenario: is_scenario(listed), kept: games.delete(&listed.id) }
}
