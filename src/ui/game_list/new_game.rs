//! The way to a new game: picking its rules, or going on with a game that has them.

use yew::prelude::*;

use super::entries::{Entries, use_games};
use super::news::{LatestNews, News};
use crate::platform::{browser_storage, location};
use crate::rules::SystemId;
use crate::store::{ListedGame, OpenError, Store, SystemSummary, by_period};
use crate::ui::Route;
use crate::ui::events::send;
use crate::ui::hooks::{use_store, use_title};

#[derive(PartialEq, Properties)]
pub struct NewGamePageProps {
    /// The game's system, unless that is still to pick.
    pub system: Option<SystemId>,
}

#[component]
pub fn NewGamePage(NewGamePageProps { system }: &NewGamePageProps) -> Html {
    use_title("New game".into());
    let store = use_store();
    let mut games = use_games();
    games.retain(|listed| system.as_ref().is_some_and(|system| is_in_play_with(listed, system)));
    let news = use_state(|| None);
    let on_news = use_callback(news.setter(), |latest, news| news.set(Some(latest)));

    let on_start = use_callback((store, on_news.clone()), |system, (store, on_news)| {
        if let Err(error) = start_game(store, &system) {
            on_news.emit(News::NotStarted(error));
        }
    });
    // With no game of the system to go on with, there is nothing to ask.
    use_effect_with(system.clone(), {
        let on_start = on_start.clone();
        let is_first_game = games.is_empty();
        move |system| {
            if is_first_game && let Some(system) = system {
                on_start.emit(system.clone());
            }
        }
    });

    html! {
        <main class="page">
            <h1>{ if system.is_some() { "Track a game" } else { "New game" } }</h1>
            <LatestNews news={(*news).clone()} on_news={&on_news} />
            if let Some(system) = system {
                <p>
                    <button type="button" class="button primary" onclick={send(&on_start, system.clone())}>
                        { "Start a new game" }
                    </button>
                </p>
                <Entries {games} {on_news} />
            } else {
                <SystemPicker on_pick={on_start} />
            }
        </main>
    }
}

/// Starts a game and goes to its page, which shows the system's warnings and whether the game is saved.
fn start_game(store: &Store, system: &SystemId) -> Result<(), OpenError> {
    let system = store.systems().open(system)?;
    let added = store.games().create(&system.rules);
    browser_storage::ask_to_persist();
    location::redirect(Route::Game(added.save.id().clone()));
    Ok(())
}

fn is_in_play_with(listed: &ListedGame, system: &SystemId) -> bool {
    !listed.is_deleted && listed.save.as_ref().is_ok_and(|save| save.game().heading.system == *system)
}

#[derive(PartialEq, Properties)]
struct SystemPickerProps {
    on_pick: Callback<SystemId>,
}

/// Every system by its period, after those that are pinned or recent.
#[component]
fn SystemPicker(SystemPickerProps { on_pick }: &SystemPickerProps) -> Html {
    let store = use_store();
    let systems = store.systems().summaries_by_name();
    let familiar = [store.preferences().pinned(), store.preferences().recent()].concat();
    let shortlist: Vec<_> = systems.iter().filter(|system| familiar.contains(&system.id)).collect();

    let section = |title: &str, systems: &[&SystemSummary]| {
        html! {
            <section class="shelf">
                <h2>{ title }</h2>
                <div class="buttons">
                    for system in systems {
                        <button type="button" class="button" onclick={send(on_pick, system.id.clone())}>
                            { &*system.name }
                        </button>
                    }
                </div>
            </section>
        }
    };
    html! {
        <>
            <p class="lede">{ "Which rules?" }</p>
            if !shortlist.is_empty() {
                { section("Pinned and recent", &shortlist) }
            }
            for (period, systems) in by_period(&systems) {
                { section(period, &systems) }
            }
        </>
    }
}
