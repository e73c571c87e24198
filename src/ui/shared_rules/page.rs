//! The page that a shared link leads to. Nothing is stored until the player accepts.

use std::rc::Rc;

use yew::prelude::*;

use super::offer::{Answer, offer_details, onward};
use crate::data::Text;
use crate::platform::{location, page};
use crate::rules::Shared;
use crate::store::{Accepted, Answered, Kept, Offer, OfferError, OfferUndo, Store};
use crate::ui::Route;
use crate::ui::components::{ClubPage, button, h1, paragraph, primary_link_button, problem, status_notice};
use crate::ui::events::send;
use crate::ui::hooks::use_store;

const NOT_STORED: &str =
    "This browser won’t store that, so it lasts only until the page is closed. Keep the link or the file.";
const UNDONE: &str = "Undone. Your rules are as they were.";
const UNDONE_IN_MEMORY: &str =
    "Undone, but this browser won’t store that, so it lasts only until the page is closed.";
const CHANGED_MEANWHILE: &str =
    "Your own rules have just changed in another tab. Check again what this would do.";

#[derive(PartialEq, Properties)]
pub struct OfferPageProps {
    pub token: Text,
}

/// What came of the player's latest answer, where that left them on this page.
#[derive(Clone, PartialEq)]
enum News {
    AcceptedInMemory(OfferUndo),
    Undone(Kept),
    Refused(OfferError),
}

/// The offer as it was last worked out.
struct Shown {
    offer: Result<Rc<Offer>, OfferError>,
    news: Option<News>,
}

/// Give it the token for a key, so that another link starts afresh.
#[component]
pub fn OfferPage(OfferPageProps { token }: &OfferPageProps) -> Html {
    let store = use_store();
    let shown = use_state(|| {
        let news = match store.take_answer() {
            Some(Answered::Undone(kept)) => Some(News::Undone(kept)),
            Some(Answered::Accepted { .. }) | None => None,
        };
        Shown { offer: preview(&store, token), news }
    });
    use_effect_with(shown.news.clone(), |news| {
        if news.is_some() {
            page::focus_and_show("main .notice");
        }
    });
    let tell = {
        let (store, token, shown) = (store.clone(), token.clone(), shown.setter());
        Callback::from(move |news| shown.set(Shown { offer: preview(&store, &token), news: Some(news) }))
    };
    let on_undo = {
        let store = store.clone();
        tell.reform(move |undo| store.sharing().undo(&undo).map_or_else(News::Refused, News::Undone))
    };

    let content = match &shown.offer {
        Ok(offer) => {
            let answered = offer.clone();
            let on_answer = move |answer| {
                if let Some(news) = give_answer(&store, &answered, answer) {
                    tell.emit(news);
                }
            };
            offer_details(offer, &on_answer.into())
        }
        Err(error) => refusal(error),
    };
    html! {
        <ClubPage title="Shared rules">
            if let Some(news) = &shown.news {
                { news_notice(news, &on_undo) }
            }
            { content }
        </ClubPage>
    }
}

/// Accepts the offer, and goes on to the system once that is stored. Otherwise there is news.
fn give_answer(store: &Store, offer: &Offer, answer: Answer) -> Option<News> {
    let accepted = match answer {
        Answer::Accept => store.sharing().accept(offer),
        Answer::ReplaceMine => store.sharing().replace_mine(offer),
    };
    match accepted {
        Ok(Accepted { kept: Kept::Saved, system, undo, .. }) => {
            store.pass_on_answer(Answered::Accepted { link: location::hash(), undo });
            location::redirect(onward(&system));
            None
        }
        Ok(Accepted { kept: Kept::InMemory, undo, .. }) => Some(News::AcceptedInMemory(undo)),
        Err(error) => Some(News::Refused(error)),
    }
}

fn news_notice(news: &News, on_undo: &Callback<OfferUndo>) -> Html {
    match news {
        News::AcceptedInMemory(undo) => html! {
            <div class="notice problem club-undo" role="alert">
                <span>{ NOT_STORED }</span>
                { button("Undo", send(on_undo, undo.clone())) }
            </div>
        },
        News::Undone(Kept::Saved) => status_notice(UNDONE),
        News::Undone(Kept::InMemory) => problem(UNDONE_IN_MEMORY),
        News::Refused(OfferError::ChangedMeanwhile) => problem(CHANGED_MEANWHILE),
        News::Refused(error) => problem(&error.brief()),
    }
}

fn preview(store: &Store, token: &Text) -> Result<Rc<Offer>, OfferError> {
    // Read as a link, a token that is damaged is not mistaken for a file's text.
    let shared = Shared::read(&Route::Shared(token.clone()).to_string())?;
    store.sharing().preview(shared).map(Rc::new)
}

fn refusal(error: &OfferError) -> Html {
    html! {
        <>
            { h1("These rules can’t be opened") }
            { problem(&error.brief()) }
            { paragraph("Nothing of yours has changed.") }
            <div class="club-buttons">
                { primary_link_button("Paste a link or open a file", &Route::Open) }
            </div>
        </>
    }
}
