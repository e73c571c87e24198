//! The way to a new game: picking its rules or a scenario, or going on with a game that has them.

use yew::prelude::*;

use super::entries::{Entries, is_scenario, use_games};
use super::news::{News, latest_news};
use super::shelves::Shelves;
use super::start::start_empty;
use crate::rules::SystemId;
use crate::store::{GameSummary, ListedGame, Store, SystemSummary, by_period};
use crate::ui::components::{Fold, button, h2, lede, primary_button};
use crate::ui::events::send;
use crate::ui::hooks::{use_store, use_title};

/// More scenarios than this are folded away, so that the systems stay in sight.
const FEW_SCENARIOS: usize = 3;

#[derive(PartialEq, Properties)]
pub struct NewGamePageProps {
    /// The game's system, unless that is still to pick.
    pub system: Option<SystemId>,
}

#[component]
pub fn NewGamePage(NewGamePageProps { system }: &NewGamePageProps) -> Html {
    use_title("New game".into());
    let store = use_store();
    let playable = use_games().into_iter().filter(|listed| is_playable_with(listed, system.as_ref()));
    let (scenarios, games): (Vec<_>, Vec<_>) = playable.partition(is_scenario);
    let news = use_state(|| None);
    let on_news = use_callback(news.setter(), |latest, news| news.set(Some(latest)));

    let on_start = use_callback((store.clone(), on_news.clone()), |system, (store, on_news)| {
        if let Err(error) = start_empty(store, &system) {
            on_news.emit(News::NotStarted(error));
        }
    });
    // With no game or scenario of the system, there is nothing to ask.
    use_effect_with(system.clone(), {
        let on_start = on_start.clone();
        let is_first_game = games.is_empty() && scenarios.is_empty();
        move |system| {
            if is_first_game && let Some(system) = system {
                on_start.emit(system.clone());
            }
        }
    });

    html! {
        <main class="page">
            <h1>{ if system.is_some() { "Track a game" } else { "New game" } }</h1>
            { latest_news(&store, news.as_ref(), &on_news) }
            if let Some(system) = system {
                <p>
                    { primary_button("Start a new game", send(&on_start, system.clone())) }
                </p>
                <Shelves games={[games, scenarios].concat()} {on_news} />
            } else {
                if !scenarios.is_empty() {
                    <Fold summary={format!("From a scenario ({})", scenarios.len())} open={scenarios.len() <= FEW_SCENARIOS}>
                        <Entries games={scenarios} on_news={&on_news} />
                    </Fold>
                }
                { system_picker(&store, &on_start) }
            }
        </main>
    }
}

/// Whether a game or a scenario can be played on or started, and has these rules if any are given.
fn is_playable_with(listed: &ListedGame, system: Option<&SystemId>) -> bool {
    let has_rules = |game: &GameSummary| system.is_none_or(|system| game.system == *system);
    !listed.is_deleted && listed.summary.as_ref().is_ok_and(has_rules)
}

/// Every system by its period, after those that are pinned or recent.
fn system_picker(store: &Store, on_pick: &Callback<SystemId>) -> Html {
    let systems = store.systems().summaries_by_name();
    let familiar = [store.preferences().pinned(), store.preferences().recent()].concat();
    let shortlist: Vec<_> = systems.iter().filter(|system| familiar.contains(&system.id)).collect();

    let section = |title: &str, systems: &[&SystemSummary]| {
        html! {
            <section class="shelf">
                { h2(title) }
                <div class="buttons">
                    for system in systems {
                        { button(&system.name, send(on_pick, system.id.clone())) }
                    }
                </div>
            </section>
        }
    };
    html! {
        <>
            { lede("Which rules?") }
            if !shortlist.is_empty() {
                { section("Pinned and recent", &shortlist) }
            }
            for (period, systems) in by_period(&systems) {
                { section(period, &systems) }
            }
        </>
    }
}
