//! The builder's first page: how the game works, or a game to go on with.

use yew::prelude::*;

use crate::platform::location;
use crate::rules::SystemId;
use crate::rules::builder::{STARTERS, Starter};
use crate::ui::Route;
use crate::ui::components::{Choice, ClubPage, dropdown, h1, h2, lede, problem};
use crate::ui::events::send;
use crate::ui::help::help_link;
use crate::ui::hooks::use_store;
use crate::ui::pack_editor::draft_rows;

#[component]
pub fn StartersPage() -> Html {
    let store = use_store();
    let failure = use_state(|| None::<String>);
    let drafts = store.drafts().list();
    let mut systems = vec![Choice::new(None, "Pick a system")];
    systems.extend(
        store
            .systems()
            .summaries_by_name()
            .into_iter()
            .map(|system| Choice::new(Some(system.id), system.name)),
    );

    let on_start = Callback::from({
        let store = store.clone();
        move |starter: &Starter| {
            location::go(Route::builder(&store.drafts().start_from_starter(starter).draft.id))
        }
    });
    let on_copy = Callback::from({
        let failure = failure.setter();
        move |source: Option<SystemId>| match source.map(|source| store.drafts().start_from_copy(&source)) {
            Some(Ok((copy, _))) => location::go(Route::builder(&copy.draft.id)),
            Some(Err(error)) => failure.set(Some(error.brief())),
            None => {}
        }
    });
    html! {
        <ClubPage title="Build a game">
            { h1("Build your own game") }
            { lede("How does its main test work? Pick the nearest, and change the rest on plain forms. None is a published game.") }
            <ul class="club-topics starters">
                for starter in &STARTERS {
                    <li>
                        <button type="button" onclick={send(&on_start, starter)}>
                            <b>{ starter.name }</b>
                            <small>{ starter.about }</small>
                        </button>
                    </li>
                }
            </ul>
            if !drafts.is_empty() {
                <section>{ h2("Go on with one of yours") }{ draft_rows(&drafts, Route::builder) }</section>
            }
            <section class="club-field">
                <label>{ "Or start from a copy, with your house rules in it" }{ dropdown(&systems, &None, on_copy) }</label>
                if let Some(failure) = &*failure {
                    { problem(failure) }
                }
            </section>
            { help_link("tutorial") }
        </ClubPage>
    }
}
