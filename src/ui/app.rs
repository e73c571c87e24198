//! The app's frame: the masthead, and the page that the address bar names.

use gloo_events::{EventListener, EventListenerOptions};
use yew::prelude::*;

use super::components::DeadEnd;
use super::downloading::DownloadingPage;
use super::home::HomePage;
use super::navigation::{Visit, use_visit};
use super::route::{FormAddress, Route};
use super::system::SystemPage;
use crate::platform::host::Download;
use crate::platform::page;
use crate::store::Store;

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub store: Store,
    /// Draws the pages beyond the list of systems, the forms and the sheets. The first load has none of them, and
    /// hands over to the full app when one is asked for.
    pub more_pages: Option<Callback<Visit, Html>>,
}

#[component]
pub fn App(AppProps { store, more_pages }: &AppProps) -> Html {
    let visit = use_visit();
    use_arrival(&visit);
    use_warning_before_leaving(store);

    let page = match (&visit.route, more_pages) {
        (Route::Home, _) => html! { <HomePage /> },
        (Route::Form(FormAddress { system, .. }) | Route::Sheet(system), _) => {
            html! { <SystemPage key={system.as_str()} id={system.clone()} visit={visit.clone()} /> }
        }
        (Route::NotFound, _) => html! {
            <DeadEnd
                title="No such page"
                heading="No such page"
                message="This address leads nowhere in Steady. It may have been cut short or mistyped."
            />
        },
        (_, Some(more_pages)) => more_pages.emit(visit.clone()),
        (_, None) => html! { <DownloadingPage what={Download::FullApp} /> },
    };
    html! {
        <ContextProvider<Store> context={store.clone()}>
            { masthead(&visit.route) }
            { page }
        </ContextProvider<Store>>
    }
}

fn masthead(route: &Route) -> Html {
    let current = |is_current| if is_current { "page" } else { "false" };
    let is_games = matches!(route, Route::Games | Route::NewGame(_) | Route::Game(_));
    html! {
        <header class="masthead">
            <a class="brand" href={Route::Home}>{ "Steady" }</a>
            <nav aria-label="Main">
                <a href={Route::Home} aria-current={current(*route == Route::Home)}>{ "Systems" }</a>
                <a href={Route::Games} aria-current={current(is_games)}>{ "Games" }</a>
            </nav>
        </header>
    }
}

/// Starts a page that is new to the history at its top, and gives the keyboard a place to go on from.
#[hook]
fn use_arrival(visit: &Visit) {
    use_effect_with(visit.clone(), |visit| {
        // The first page starts at its top anyway, and scrolling would force an early layout.
        if visit.number == 0 {
            return;
        }
        if visit.is_new {
            page::scroll_to_top();
        }
        page::focus_heading_if_lost();
    });
}

/// Has the browser ask before it closes the page, while any of the player's work is only in memory.
#[hook]
fn use_warning_before_leaving(store: &Store) {
    use_effect_with(store.clone(), |store| {
        let store = store.clone();
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&page::window(), "beforeunload", options, move |event| {
                if store.has_unsaved() {
                    event.prevent_default();
                }
            });
        move || drop(listener)
    });
}
