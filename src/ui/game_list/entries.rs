//! Games as the entries of a list, each with its way to be deleted, restored or erased.

use yew::prelude::*;

use super::news::News;
use super::unreadable::UnreadableGame;
use crate::rules::wording::{counted, isolated};
use crate::store::{GameId, Games, Kept, ListedGame, OpenGameError, Save, SystemSummary};
use crate::ui::Route;
use crate::ui::hooks::{use_store, use_window_event};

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

#[derive(PartialEq, Properties)]
pub struct EntriesProps {
    pub games: Vec<ListedGame>,
    pub on_news: Callback<News>,
}

#[component]
pub fn Entries(EntriesProps { games, on_news }: &EntriesProps) -> Html {
    let systems = use_store().systems().summaries();
    let card = |listed: &ListedGame| match &listed.save {
        Ok(save) => link(save, listed.kept, &systems),
        Err(damaged) => {
            html! { <UnreadableGame id={listed.id.clone()} error={OpenGameError::from(damaged.clone())} /> }
        }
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

fn link(save: &Save, kept: Kept, systems: &[SystemSummary]) -> Html {
    let game = save.game();
    let board = game.board();
    let system = systems.iter().find(|system| system.id == game.heading.system);
    let system_name = system.map_or(game.heading.system.as_str(), |system| &system.name);
    let sides: Vec<String> = board.sides().iter().map(|side| isolated(board.name(*side))).collect();
    let units = counted(board.units().len(), "unit");
    html! {
        <a href={Route::Game(save.id().clone())}>
            <b>{ game.title() }</b>
            <small>{ &*game.heading.started }</small>
            if game.title() != system_name {
                <span>{ system_name }</span>
            }
            <span>{ format!("{} · {units} · turn {}", sides.join(" v "), board.turn()) }</span>
            if kept == Kept::InMemory {
                <span class="at-risk">{ "Not saved: storage is full or blocked. Export it." }</span>
            }
        </a>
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

    let change = |make: fn(Games, &GameId) -> News| {
        let store = store.clone();
        let id = listed.id.clone();
        on_news.reform(move |_| make(store.games(), &id))
    };
    let ask = |asks: bool| {
        let is_asking = is_asking.setter();
        Callback::from(move |_| is_asking.set(asks))
    };
    let title = listed.save.as_ref().map_or("the save".into(), |save| save.game().title());
    let button = |label: &str, onclick: Callback<MouseEvent>| {
        html! { <button type="button" class="button" aria-label={format!("{label}: {title}")} {onclick}>{ label }</button> }
    };
    html! {
        <div class="game-ways">
            if !listed.is_deleted {
                { button("Delete", change(|games, id| News::Deleted(id.clone(), games.delete(id)))) }
            } else if *is_asking {
                // Keep stands where Erase did, so a double tap can't erase.
                { button("Erase for good", change(|games, id| News::ListChanged(games.erase(id)))) }
                { button("Keep", ask(false)) }
            } else {
                { button("Restore", change(|games, id| News::ListChanged(games.restore(id)))) }
                { button("Erase", ask(true)) }
            }
        </div>
    }
}
