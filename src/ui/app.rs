//! The first load's pages: the list of systems, and each system's forms and sheet.

use yew::prelude::*;

pub use super::home::PERIODS;
use super::home::{self, Home};
use super::parts::{all, button, dead_end, focus, group, keyed, link, plain, problem, tag, text, with};
use super::route::Route;
use super::system::{Intent, SystemPage};
use crate::platform::location::{self, Listener};
use crate::platform::{catalogue, host, preferences};

pub enum Event {
    Navigated,
    /// Packs have come, or have failed to with this message.
    Fetched(Option<String>),
    Home(home::Filter),
    System(Intent),
}

/// The app. On a workshop's route it draws only the header, and has the host mount the workshop's wasm beside it.
pub struct App {
    route: Route,
    home: Home,
    system: SystemPage,
    arrived: bool,
    fetched: Callback<Option<String>>,
    /// Whether the page is waiting for packs.
    waiting: bool,
    failure: Option<String>,
    _navigation: Listener,
}

impl App {
    /// A search reads every pack, so the first one may have to wait for them.
    fn search(&mut self) {
        if self.home.is_searching() && !self.waiting {
            (self.waiting, self.failure) = (catalogue::fetch("", &self.fetched), None);
            if !self.waiting {
                self.home.index();
            }
        }
    }

    fn open(&mut self) {
        self.route = Route::current();
        (self.arrived, self.waiting, self.failure) = (true, false, None);
        host::show_workshop(self.route.is_workshop());
        match self.route.parts()[..] {
            _ if self.route.is_workshop() => {}
            ["s", id, ..] if catalogue::fetch(&location::decode(id), &self.fetched) => self.waiting = true,
            [] => {
                self.home.refresh();
                self.search();
                location::set_title("Wargame morale rules");
            }
            ["s", id] => self.system.open(id, "", &self.route.query),
            ["s", id, page] => self.system.open(id, page, &self.route.query),
            _ => location::set_title("No such page"),
        }
    }
}

impl Component for App {
    type Message = Event;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let mut app = App {
            route: Route::default(),
            home: Home::default(),
            system: SystemPage::default(),
            arrived: false,
            fetched: context.link().callback(Event::Fetched),
            waiting: false,
            failure: None,
            _navigation: Listener::new("hashchange", Box::new(move |_| link.send_message(Event::Navigated))),
        };
        app.open();
        app
    }

    fn update(&mut self, _: &Context<Self>, event: Event) -> bool {
        match event {
            Event::Navigated => self.open(),
            Event::Fetched(_) if !self.waiting => {}
            Event::Fetched(None) if self.route.parts().is_empty() => {
                self.waiting = false;
                self.search();
            }
            Event::Fetched(None) => self.open(),
            Event::Fetched(failure) => (self.waiting, self.failure) = (false, failure),
            Event::Home(filter) => {
                self.home.filter(filter);
                self.search();
            }
            Event::System(intent) => return self.system.update(intent),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let parts = self.route.parts();
        let page = match parts[..] {
            _ if self.route.is_workshop() => Html::default(),
            _ if self.failure.is_some() => {
                let retry = button(
                    "button primary",
                    plain("Try again"),
                    context.link().callback(|_| Event::Navigated),
                );
                let message = problem(self.failure.as_deref().unwrap_or_default());
                group("main", "page", vec![text("h1", "", "The rules didn’t load"), message, retry])
            }
            [] => self.home.view(&context.link().callback(Event::Home)),
            _ if self.waiting => tag("main", "page", with(text("p", "lede", "Loading…"), "role", "status")),
            ["s", _] | ["s", _, _] => self.system.view(&context.link().callback(Event::System)),
            _ => dead_end(
                "No such page",
                "This address leads nowhere in Steady. It may have been cut short or mistyped.",
            ),
        };
        let place = |label, href, current: bool| {
            with(link("", href, plain(label)), "aria-current", if current { "page" } else { "false" })
        };
        let places = vec![
            place("Systems", "#/", parts.is_empty()),
            place("Games", "#/games", parts.first() == Some(&"games")),
        ];
        let header = group(
            "header",
            "masthead",
            vec![link("brand", "#/", plain("Steady")), with(group("nav", "", places), "aria-label", "Main")],
        );
        all(vec![keyed("-", header), keyed(&parts[..parts.len().min(2)].join("/"), page)])
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if !std::mem::take(&mut self.arrived) || self.waiting || self.route.is_workshop() {
            return;
        }
        // The first page starts at its top anyway, and scrolling would force an early layout.
        if first {
            location::rewrite_soon(location::hash(), location::hash())
        } else {
            location::arrive()
        }
        if let Some(id) = self.system.id().filter(|_| self.route.parts().first() == Some(&"s")) {
            preferences::opened(id);
        }
        // The link that led here is gone, so a keyboard or screen reader starts again from the heading.
        let document = web_sys::window().and_then(|window| window.document());
        let lost = document.filter(|document| !first && document.query_selector("main :focus") == Ok(None));
        if let Some(heading) = lost.and_then(|document| document.query_selector("main h1").ok()?) {
            let _ = heading.set_attribute("tabindex", "-1");
            focus(heading);
        }
    }
}
