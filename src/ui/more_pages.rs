//! The pages that only the full app has.

use yew::prelude::*;

use super::downloading::DownloadingPage;
use super::embed_builder::EmbedBuilderPage;
use super::explorer::ExplorerPage;
use super::game_list::{GameListPage, NewGamePage};
use super::navigation::Visit;
use super::route::Route;
use super::tracker::TrackerPage;
use crate::platform::bundle;
use crate::platform::host::Download;

#[derive(PartialEq, Properties)]
pub struct MorePagesProps {
    pub visit: Visit,
}

/// The page for a visit, once every pack is here. Each draws its own `<main>` and sets the title.
#[component]
pub fn MorePages(MorePagesProps { visit }: &MorePagesProps) -> Html {
    let redraw = use_force_update();
    if !bundle::is_complete() {
        return html! { <DownloadingPage what={Download::AllPacks} on_done={move |()| redraw.force_update()} /> };
    }
    let old = super::workshop::route::Route::current();
    let page = match &visit.route {
        Route::Explorer { form, varied, followed } => html! {
            <ExplorerPage form={form.clone()} varied={varied.clone()} followed={followed.clone()} visit_number={visit.number} />
        },

        Route::EmbedBuilder(system) => {
            html! { <EmbedBuilderPage key={visit.number} system={system.clone()} /> }
        }

        Route::Games => html! { <GameListPage /> },
        Route::NewGame(system) => html! { <NewGamePage system={system.clone()} /> },

        Route::Game(id) => html! { <TrackerPage key={id.as_str()} id={id.clone()} /> },

        Route::HouseRules { .. } | Route::Editor(_) | Route::Open | Route::SharedRules(_) => {
            html! { <super::workshop::club::Club route={old} /> }
        }

        Route::Home | Route::Form(_) | Route::Sheet(_) | Route::NotFound => Html::default(),
    };
    html! { <div id="workshop">{ page }</div> }
}
