//! Waiting for a part of the app that the first load leaves out.

use yew::prelude::*;

use super::components::Problem;
use crate::platform::host::{self, Download};
use crate::platform::page;

#[derive(Clone, PartialEq, Properties)]
pub struct DownloadingProps {
    pub what: Download,
    #[prop_or_default]
    pub on_done: Callback<()>,
}

/// Starts a download, and says so. One that fails can be tried again.
#[component]
pub fn Downloading(DownloadingProps { what, on_done }: &DownloadingProps) -> Html {
    let failure = use_state(|| None);
    use_effect_with((what.clone(), failure.is_some()), {
        let (failure, on_done) = (failure.setter(), on_done.clone());
        move |(what, has_failed)| {
            if !has_failed {
                host::download(what, move |result| match result {
                    Ok(()) => on_done.emit(()),
                    Err(error) => failure.set(Some(error)),
                });
            }
        }
    });

    let Some(error) = &*failure else { return html! { <p class="lede" role="status">{ "Loading…" }</p> } };
    let heading =
        if *what == Download::FullApp { "This page could not load" } else { "The rules didn’t load" };
    let message = error.to_string();
    html! {
        <>
            <h1>{ heading }</h1>
            <Problem {message} />
            <button type="button" class="button primary" onclick={move |_| failure.set(None)}>{ "Try again" }</button>
        </>
    }
}

/// A whole page that waits for a download. The page that takes its place gets the keyboard's focus.
#[component]
pub fn DownloadingPage(props: &DownloadingProps) -> Html {
    let on_done = props.on_done.reform(|()| page::focus_heading_soon());
    html! { <main class="page"><Downloading what={props.what.clone()} {on_done} /></main> }
}
