//! Opening a game, and keeping its page in step with the browser.

use gloo_events::EventListener;
use yew::prelude::*;

use super::layout::layout;
use super::message::Message;
use super::scene::Screen;
use super::state::{Presence, Tracker};
use crate::platform::{page, screen};
use crate::store::{GameId, Save, Store};
use crate::ui::game_paper::UnopenedGame;
use crate::ui::hooks::use_store;
use crate::ui::printed_rosters::RostersOnPaper;

#[derive(PartialEq, Properties)]
pub struct TrackerPageProps {
    pub id: GameId,
}

#[component]
pub fn TrackerPage(TrackerPageProps { id }: &TrackerPageProps) -> Html {
    let store = use_store();
    match store.games().open(id) {
        Ok(save) => html! { <><RostersOnPaper game={id.clone()} /><OpenGame {store} {save} /></> },
        Err(error) => html! { <UnopenedGame id={id.clone()} {error} /> },
    }
}

#[derive(PartialEq, Properties)]
struct OpenGameProps {
    store: Store,
    /// The game as it was opened.
    save: Save,
}

struct OpenGame {
    tracker: Tracker,
    on_message: Callback<Message>,
    /// These hear of the window's size, and of other tabs: at once, or when this page is brought back from the
    /// browser's cache.
    _listeners: [EventListener; 3],
}

impl Component for OpenGame {
    type Message = Message;
    type Properties = OpenGameProps;

    fn create(context: &Context<Self>) -> Self {
        let OpenGameProps { store, save } = context.props();
        let listen = |name, message: Message| {
            let link = context.link().clone();
            EventListener::new(&page::window(), name, move |_| link.send_message(message.clone()))
        };
        OpenGame {
            tracker: Tracker::new(store.clone(), save.clone()),
            on_message: context.link().callback(|message| message),
            _listeners: [
                listen("resize", Message::Resized),
                listen("storage", Message::CatchUp),
                listen("pageshow", Message::CatchUp),
            ],
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        if message == Message::Resized && Screen::now() == self.tracker.screen {
            return false;
        }
        self.tracker.handle(message);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        layout(&self.tracker, &self.on_message)
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        page::set_title(&self.tracker.game().title());
        screen::give_to_page(self.tracker.presence == Presence::Listed);
        // The button that had the keyboard's focus may be gone.
        if !first
            && page::find(":focus").is_none()
            && let Some(place) = page::find("#panel-title").or_else(|| page::find(".game .outcome"))
        {
            page::focus(&place);
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        screen::give_to_page(false);
    }
}
