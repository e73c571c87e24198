//! The app's frame: the masthead, and the page that the address bar names.

use gloo_events::EventListener;
use yew::prelude::*;

use super::components::{DeadEnd, no_such_system};
use super::downloading::Downloading;
use super::full_app::{FullApp, PageWanted};
use super::home::HomePage;
use super::route::{FormAddress, Route};
use super::system::{Section, SystemPage, masthead};
use super::unsaved::guard_unsaved_work;
use super::visit::Visit;
use crate::platform::host::Download;
use crate::platform::{bundle, page};
use crate::store::{OpenError, Store};

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub store: Store,
    /// The first load has none, and hands over to the full app when a part of it is asked for.
    pub full_app: Option<FullApp>,
}

pub enum Message {
    /// The address bar names another page. A page that rewrites its own address does not count.
    Navigated,
    /// What the page was waiting for has come.
    Downloaded,
}

pub struct App {
    visit: Visit,
    _navigation: EventListener,
    _unsaved_work: [EventListener; 3],
}

impl Component for App {
    type Message = Message;
    type Properties = AppProps;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let navigation =
            EventListener::new(&page::window(), "hashchange", move |_| link.send_message(Message::Navigated));
        App {
            visit: Visit::first(),
            _navigation: navigation,
            _unsaved_work: guard_unsaved_work(&context.props().store),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        if let Message::Navigated = message {
            self.visit = self.visit.next();
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        html! {
            <ContextProvider<Store> context={context.props().store.clone()}>
                { self.page(context) }
            </ContextProvider<Store>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        // The first page starts at its top anyway, and scrolling would force an early layout.
        if !first {
            if self.visit.is_new {
                page::scroll_to_top();
            }
            page::focus_heading_if_lost();
        }
    }
}

impl App {
    fn page(&self, context: &Context<Self>) -> Html {
        let AppProps { store, full_app } = context.props();
        let page = match (&self.visit.route, full_app) {
            (Route::Home, _) => html! { <HomePage /> },
            (Route::Form(FormAddress { system: id, .. }) | Route::Sheet(id), _) => {
                match store.systems().open(id) {
                    // It draws the masthead itself, with the system's name in it.
                    Ok(system) => {
                        return html! {
                            <SystemPage key={id.as_str()} store={store.clone()} {system} visit={self.visit.clone()} full_app={full_app.clone()} />
                        };
                    }
                    Err(OpenError::NotFetched) => waiting_for(context, Download::Pack(id.clone())),
                    Err(OpenError::NeedsChecker) => waiting_for(context, Download::FullApp),
                    Err(error) => no_such_system(&error),
                }
            }
            (Route::NotFound, _) => html! {
                <DeadEnd
                    title="No such page"
                    heading="No such page"
                    message="This address leads nowhere in Steady. It may have been cut short or mistyped."
                />
            },
            (_, None) => waiting_for(context, Download::FullApp),
            (_, Some(_)) if !bundle::is_complete() => waiting_for(context, Download::AllPacks),
            (_, Some(full_app)) => {
                full_app.page.emit(PageWanted { store: store.clone(), visit: self.visit.clone() })
            }
        };
        html! { <>{ masthead(Section::of(&self.visit.route), Html::default()) }{ page }</> }
    }
}

/// The home page as [`App`] draws it, but with no need of a browser.
pub fn home_page(store: Store) -> Html {
    html! {
        <ContextProvider<Store> context={store}>
            { masthead(Section::of(&Route::Home), Html::default()) }
            <HomePage />
        </ContextProvider<Store>>
    }
}

fn waiting_for(context: &Context<App>, what: Download) -> Html {
    html! { <main class="page"><Downloading {what} is_page=true on_done={context.link().callback(|()| Message::Downloaded)} /></main> }
}
