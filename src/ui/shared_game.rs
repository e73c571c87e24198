//! The page that a shared game's link leads to. Nothing is stored until the player joins or merges.

use yew::prelude::*;

use crate::data::Text;
use crate::platform::{browser_storage, location};
use crate::rules::wording::{counted, isolated};
use crate::store::{Arrival, Contribution, ParcelError, Store};
use crate::ui::Route;
use crate::ui::components::{
    ClubPage, h1, h2, lede, link_button, notice, paragraph, primary_button, primary_link_button, problem,
};
use crate::ui::hooks::use_store;
use crate::ui::passing::player_name_box;
use crate::ui::wording::{PACKS_DIFFER, WHOLE_GAME_ON_EVERY_PHONE, actions_from, player_name};

#[derive(PartialEq, Properties)]
pub struct SharedGamePageProps {
    pub token: Text,
}

/// Give it the token for a key, so that another link starts afresh.
#[component]
pub fn SharedGamePage(SharedGamePageProps { token }: &SharedGamePageProps) -> Html {
    let store = use_store();
    // A refused tap has the link looked at again, since another tab has changed what it would do.
    let refusals = use_state(Vec::<ParcelError>::new);
    let preview = use_memo(refusals.len(), |_| store.games().preview(token));
    let asks_name = *use_memo((), |()| store.preferences().player().is_none());
    let on_accept = Callback::from({
        let (store, preview, refusals) = (store.clone(), preview.clone(), refusals.clone());
        move |_| match preview.iter().next().map(|arrival| store.games().take_in(arrival)) {
            Some(Ok(added)) => {
                browser_storage::ask_to_persist();
                // The game's page says so if it is not saved.
                location::redirect(Route::Game(added.save.id().clone()));
            }
            refused => refusals.set(refusals.iter().cloned().chain(refused.and_then(Result::err)).collect()),
        }
    });
    html! {
        <ClubPage title="A shared game" class="shared-game">
            if let Some(error) = refusals.last() {
                { problem(&error.to_string()) }
            }
            { match &*preview {
                Ok(arrival) => offer(&store, arrival, asks_name, on_accept),
                Err(error) => refusal(error),
            } }
        </ClubPage>
    }
}

fn offer(store: &Store, arrival: &Arrival, asks_name: bool, on_accept: Callback<MouseEvent>) -> Html {
    let (game, board) = (&arrival.game, arrival.game.board());
    let system = store.systems().open_for(game);
    let sides: Vec<String> = board.sides().iter().map(|side| isolated(board.name(*side))).collect();
    let (system_name, stage) = match &system {
        Ok(system) => (&*system.rules.pack.name, board.clock_text(&system.rules, board.clock(&system.rules))),
        Err(_) => (game.heading.system.as_str(), format!("Turn {}", board.turn())),
    };
    let (forces, title) = (counted(board.units().len(), "unit"), game.title());
    let mut facts = vec![sides.join(" v "), forces, board.isolate_names(&stage)];
    if system_name != title {
        facts.insert(0, system_name.into());
    }
    let (whether_here, accept) = match &arrival.here {
        None => ("It is new to this phone.", "Join"),
        Some(_) if arrival.news.is_empty() => ("You have all of this already.", "Open the game"),
        Some(_) => {
            ("You have this game. Merging adds what is new, and keeps all that you have recorded.", "Merge")
        }
    };
    let conflicts = game.conflict_count();
    html! {
        <>
            { h1(&board.isolate_names(&title)) }
            { lede(&facts.join(" · ")) }
            { paragraph(&format!("Shared by {}. {whether_here}", player_name(arrival.from.player.as_ref()))) }
            if let Err(error) = &system {
                { problem(&format!("Its rules can’t be used here, so it can only be read. {}", error.brief())) }
            }
            if arrival.is_pack_different {
                { notice(PACKS_DIFFER) }
            }
            if conflicts > 0 {
                { notice(&format!("There will be {} to settle. Nothing is lost meanwhile.", counted(conflicts, "conflict"))) }
            }
            if asks_name {
                { player_name_box(store, Callback::noop()) }
            }
            <div class="club-buttons">{ primary_button(accept, on_accept) }</div>
            if arrival.here.is_none() {
                { paragraph(WHOLE_GAME_ON_EVERY_PHONE) }
                { for carried_rules(arrival).as_deref().map(paragraph) }
            }
            { for arrival.news.iter().map(|contribution| what_is_new(arrival, contribution)) }
        </>
    }
}

fn carried_rules(arrival: &Arrival) -> Option<String> {
    let rules = arrival.game.board().own_rules()?;
    let what = match (&rules.pack, rules.house_rules.0.len()) {
        (None, 0) => return None,
        (None, changes) => counted(changes, "house rule"),
        (Some(_), 0) => "its own pack".into(),
        (Some(_), changes) => format!("its own pack and {}", counted(changes, "house rule")),
    };
    Some(format!("It comes with {what}, for this game alone. Your own rules stay as they are."))
}

fn what_is_new(arrival: &Arrival, contribution: &Contribution) -> Html {
    let earlier = contribution.actions - contribution.latest.len();
    html! {
        <section>
            { h2(&actions_from(contribution)) }
            <ul class="lines">
                for label in &contribution.latest {
                    <li>{ arrival.game.board().isolate_names(label) }</li>
                }
                if earlier > 0 {
                    <li>{ format!("and {earlier} more before these") }</li>
                }
            </ul>
        </section>
    }
}

fn refusal(error: &ParcelError) -> Html {
    html! {
        <>
            { h1("This game can’t be taken in") }
            { problem(&error.to_string()) }
            { paragraph("Nothing of yours has changed.") }
            <div class="club-buttons">
                { primary_link_button("Scan a code", &Route::Scan) }
                { link_button("Paste a link or open a file", &Route::Open) }
            </div>
        </>
    }
}
