//! The manual, at `#/help`. The build makes its pages from the Markdown in `docs/`.

use yew::prelude::*;

use super::Route;
use super::components::{ClubPage, button, h1, problem};
use crate::data::Text;
use crate::platform::host::{self, DownloadError};
use crate::platform::page;

/// The way from a screen to the page of the manual that explains it.
pub fn help_link(page: &str) -> Html {
    html! { <p class="help-link"><a href={Route::Help { page: Some(page.into()), section: None }}>{ "How this works" }</a></p> }
}

#[derive(PartialEq, Properties)]
pub struct HelpPageProps {
    /// Without one that the manual has, it is the list of them.
    pub page: Option<Text>,
    pub section: Option<Text>,
}

#[component]
pub fn HelpPage(HelpPageProps { page, section }: &HelpPageProps) -> Html {
    let fetched = use_state(|| None::<Result<String, DownloadError>>);
    let tries = use_state(|| 0);
    use_effect_with((page.clone(), *tries), {
        let fetched = fetched.setter();
        move |(page, _)| {
            host::fetch_help(page.as_deref().unwrap_or_default(), move |html| fetched.set(Some(html)))
        }
    });
    use_effect_with((section.clone(), (*fetched).clone()), |(section, _)| match section {
        Some(section) => page::focus_and_show(&format!("#help-{section}")),
        None => page::focus_heading_if_lost(),
    });
    html! {
        <ClubPage title="Help" class="help">
            if page.is_some() {
                <p class="club-above"><a href={Route::Help { page: None, section: None }}>{ "‹ All help" }</a></p>
            }
            <div>
                { match &*fetched {
                    // It is the project's own text, and has none of a player's.
                    Some(Ok(html)) => Html::from_html_unchecked(html.clone().into()),
                    Some(Err(error)) => html! {
                        <>
                            { h1("The help didn’t load") }
                            { problem(&error.to_string()) }
                            { button("Try again", Callback::from(move |_| tries.set(*tries + 1))) }
                        </>
                    },
                    None => html! { <p class="lede" role="status">{ "Loading…" }</p> },
                } }
            </div>
        </ClubPage>
    }
}
