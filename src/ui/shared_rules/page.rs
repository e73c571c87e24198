//! The page that a shared link leads to. Nothing is stored until the player accepts.

use std::rc::Rc;

use yew::prelude::*;

use super::offer::{Answer, OfferDetails};
use crate::data::Text;
use crate::platform::{location, page};
use crate::rules::Shared;
use crate::store::{Accepted, Kept, Offer, OfferError, Store};
use crate::ui::Route;
use crate::ui::components::{ClubPage, Problem};
use crate::ui::hooks::use_store;

const NOT_STORED: &str =
    "This browser won’t store that, so it lasts only until the page is closed. Keep the link or the file.";
const CHANGED_MEANWHILE: &str =
    "Your own rules have just changed in another tab. Check again what this would do.";

#[derive(PartialEq, Properties)]
pub struct OfferPageProps {
    pub token: Text,
}

/// The offer as it was last worked out, and why the answer before that left the player on this page.
struct Shown {
    offer: Result<Rc<Offer>, OfferError>,
    problem: Option<AttrValue>,
}

/// Give it the token for a key, so that another link starts afresh.
#[component]
pub fn OfferPage(OfferPageProps { token }: &OfferPageProps) -> Html {
    let store = use_store();
    let shown = use_state(|| Shown { offer: preview(&store, token), problem: None });
    use_effect_with(shown.problem.clone(), |problem| {
        if problem.is_some() {
            page::focus_and_show("main .problem");
        }
    });

    let content = match &shown.offer {
        Ok(offer) => {
            let (token, answered, shown) = (token.clone(), offer.clone(), shown.setter());
            let on_answer = move |answer| {
                let accepted = match answer {
                    Answer::Accept => store.sharing().accept(&answered),
                    Answer::ReplaceMine => store.sharing().replace_mine(&answered),
                };
                let problem = match accepted {
                    Ok(Accepted { kept: Kept::Saved, system, .. }) => {
                        return location::redirect(Route::system(&system));
                    }
                    Ok(Accepted { kept: Kept::InMemory, .. }) => NOT_STORED.into(),
                    Err(OfferError::ChangedMeanwhile) => CHANGED_MEANWHILE.into(),
                    Err(error) => error.brief().into(),
                };
                shown.set(Shown { offer: preview(&store, &token), problem: Some(problem) });
            };
            html! { <OfferDetails {offer} {on_answer} /> }
        }
        Err(error) => refusal(error),
    };
    html! {
        <ClubPage title="Shared rules">
            if let Some(message) = &shown.problem {
                <Problem {message} />
            }
            { content }
        </ClubPage>
    }
}

fn preview(store: &Store, token: &Text) -> Result<Rc<Offer>, OfferError> {
    // Read as a link, a token that is damaged is not mistaken for a file's text.
    let shared = Shared::read(&Route::SharedRules(token.clone()).to_string())?;
    store.sharing().preview(shared).map(Rc::new)
}

fn refusal(error: &OfferError) -> Html {
    html! {
        <>
            <h1>{ "These rules can’t be opened" }</h1>
            <Problem message={error.brief()} />
            <p>{ "Nothing of yours has changed." }</p>
            <div class="club-buttons">
                <a class="button primary" href={Route::Open}>{ "Paste a link or open a file" }</a>
            </div>
        </>
    }
}
