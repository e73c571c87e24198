//! The band across the top of every page.

use yew::prelude::*;

use crate::ui::route::Route;

/// The parts of the app that the masthead leads to.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Systems,
    Games,
}

impl Section {
    pub fn of(route: &Route) -> Option<Section> {
        match route {
            Route::Home => Some(Section::Systems),
            Route::Games | Route::NewGame(_) | Route::Game(_) | Route::Report(_) | Route::Rosters(_) => {
                Some(Section::Games)
            }
            _ => None,
        }
    }
}

/// A page with no row to spare puts its own `heading` in it.
pub fn masthead(open: Option<Section>, heading: Html) -> Html {
    let current = |section| if open == Some(section) { "page" } else { "false" };
    html! {
        <header class="masthead">
            <a class="brand" href={Route::Home}>{ "Steady" }</a>
            { heading }
            <nav aria-label="Main">
                <a href={Route::Home} aria-current={current(Section::Systems)}>{ "Systems" }</a>
                <a href={Route::Games} aria-current={current(Section::Games)}>{ "Games" }</a>
            </nav>
        </header>
    }
}
