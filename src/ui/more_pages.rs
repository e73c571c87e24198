//! The pages that only the full app has.

use yew::prelude::*;

use super::downloading::DownloadingPage;
use super::embed_builder::EmbedBuilderPage;
use super::explorer::ExplorerPage;
use super::game_list::{GameListPage, NewGamePage};
use super::hooks::use_store;
use super::house_rules::HouseRulesPage;
use super::navigation::Visit;
use super::open::OpenPage;
use super::pack_editor::PackEditorPage;
use super::route::Route;
use super::shared_rules::OfferPage;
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
    let store = use_store();
    let redraw = use_force_update();
    if !bundle::is_complete() {
        return html! { <DownloadingPage what={Download::AllPacks} on_done={move |()| redraw.force_update()} /> };
    }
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

        Route::HouseRules { system, topic } => {
            html! { <HouseRulesPage key={system.as_str()} {store} id={system.clone()} topic={topic.clone()} /> }
        }
        Route::Editor(wanted) => html! { <PackEditorPage {store} wanted={wanted.clone()} /> },
        Route::Open => html! { <OpenPage /> },
        Route::SharedRules(token) => html! { <OfferPage key={&**token} token={token.clone()} /> },

        Route::Home | Route::Form(_) | Route::Sheet(_) | Route::NotFound => Html::default(),
    };
    html! { <div id="workshop">{ page }</div> }
}
