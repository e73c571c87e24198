//! The pages that only the full app has.

use yew::prelude::*;

use super::builder::StartersPage;
use super::embed_builder::EmbedBuilderPage;
use super::explorer::ExplorerPage;
use super::full_app::{FullApp, PageWanted};
use super::game_list::{GameListPage, NewGamePage};
use super::help::HelpPage;
use super::house_rules::HouseRulesPage;
use super::open::OpenPage;
use super::pack_editor::PackEditorPage;
use super::passing::ScanPage;
use super::printed_rosters::PrintedRostersPage;
use super::reference::reference;
use super::report::ReportPage;
use super::route::Route;
use super::shared_game::SharedGamePage;
use super::shared_rules::{OfferPage, UndoAccepting};
use super::tracker::TrackerPage;
use crate::rules::builder::{Page, Step};
use crate::store::{GAME_TOKEN_START, PIECE_TOKEN_START};

/// What the full app has beyond the first load.
pub fn full_app() -> FullApp {
    FullApp {
        page: Callback::from(page),
        reference: Callback::from(reference),
        undo_accepting: html! { <UndoAccepting /> },
    }
}

/// The page for a visit, once every pack is here. Each draws its own `<main>` and sets the title.
fn page(PageWanted { store, visit }: PageWanted) -> Html {
    let page = match visit.route {
        Route::Games => html! { <GameListPage /> },
        Route::NewGame(system) => html! { <NewGamePage {system} /> },
        Route::Game(id) => html! { <TrackerPage key={id.as_str()} id={id.clone()} /> },
        Route::Report(id) => html! { <ReportPage key={id.as_str()} id={id.clone()} /> },
        Route::Rosters(id) => html! { <PrintedRostersPage key={id.as_str()} id={id.clone()} /> },
        Route::Explorer { form, varied, followed } => {
            html! { <ExplorerPage {form} {varied} {followed} visit_number={visit.number} /> }
        }
        Route::EmbedBuilder(system) => html! { <EmbedBuilderPage key={visit.number} {system} /> },
        Route::HouseRules { system, topic } => {
            html! { <HouseRulesPage key={system.as_str()} {store} id={system.clone()} {topic} /> }
        }
        Route::Editor(wanted) => html! { <PackEditorPage key="text" {store} {wanted} page={None} /> },
        Route::Builder { draft: Some(wanted), step, test } if store.drafts().get(&wanted).is_some() => {
            let page = Page { step: step.and_then(|id| Step::with_id(&id)).unwrap_or_default(), test };
            html! { <PackEditorPage key="forms" {store} wanted={Some(wanted)} page={Some(page)} /> }
        }
        Route::Builder { .. } => html! { <StartersPage /> },
        Route::Help { page, section } => html! { <HelpPage {page} {section} /> },
        Route::Open => html! { <OpenPage /> },
        Route::Scan => html! { <ScanPage key="scan" {store} piece={None} /> },
        Route::Shared(token) if token.starts_with(PIECE_TOKEN_START) => {
            html! { <ScanPage key={&*token} {store} piece={Some(token.clone())} /> }
        }
        Route::Shared(token) if token.starts_with(GAME_TOKEN_START) => {
            html! { <SharedGamePage key={&*token} token={token.clone()} /> }
        }
        Route::Shared(token) => html! { <OfferPage key={&*token} token={token.clone()} /> },
        Route::Home | Route::Form(_) | Route::Sheet(_) | Route::NotFound => Html::default(),
    };
    html! { <div id="workshop">{ page }</div> }
}
