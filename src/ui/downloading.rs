//! Waiting for a part of the app that the first load leaves out.

use yew::prelude::*;

use super::components::problem;
use crate::platform::host::{self, Download, DownloadError};
use crate::rules::SystemId;

#[derive(PartialEq, Properties)]
pub struct DownloadingProps {
    pub what: Download,
    /// Whether it stands for a whole page, and not for a part of one.
    #[prop_or_default]
    pub is_page: bool,
    /// The full app never calls this, since it takes the page over.
    #[prop_or_default]
    pub on_done: Callback<()>,
}

pub enum Message {
    Ended(Result<(), DownloadError>),
    TryAgain,
}

/// Starts a download, and says so. One that fails can be tried again.
pub struct Downloading {
    failure: Option<DownloadError>,
}

impl Downloading {
    fn start(context: &Context<Self>) -> Downloading {
        let link = context.link().clone();
        host::download(&context.props().what, move |result| link.send_message(Message::Ended(result)));
        Downloading { failure: None }
    }
}

impl Component for Downloading {
    type Message = Message;
    type Properties = DownloadingProps;

    fn create(context: &Context<Self>) -> Self {
        Downloading::start(context)
    }

    fn changed(&mut self, context: &Context<Self>, old: &DownloadingProps) -> bool {
        if context.props().what != old.what {
            *self = Downloading::start(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Ended(Ok(())) => context.props().on_done.emit(()),
            Message::Ended(Err(error)) => self.failure = Some(error),
            Message::TryAgain => *self = Downloading::start(context),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let DownloadingProps { what, is_page, .. } = context.props();
        let is_full_page = *is_page && *what == Download::FullApp;
        let heading = if is_full_page { "This page could not load" } else { "The rules didn’t load" };
        html! {
            if let Some(failure) = &self.failure {
                if *is_page {
                    <h1>{ heading }</h1>
                } else {
                    <h2>{ heading }</h2>
                }
                { problem(&failure.to_string()) }
                <p class="failure-ways">
                    <button type="button" class="button primary" onclick={context.link().callback(|_| Message::TryAgain)}>
                        { "Try again" }
                    </button>
                    // An update may have removed this version's files from the host.
                    <button type="button" class="button" onclick={|_| host::reload()}>{ "Reload" }</button>
                </p>
            } else {
                <p class="lede loading" role="status">{ "Loading…" }</p>
            }
        }
    }
}

/// Stands for a built-in system's rules in print until the full app has come. Its plain sheet is a far smaller download.
pub fn awaiting_sheet(system: &SystemId) -> Html {
    html! {
        <div class="awaiting-sheet">
            <Downloading what={Download::FullApp} />
            <p><a class="button" href={format!("sheets/{system}.html")}>{ "Read the plain sheet" }</a></p>
        </div>
    }
}
