//! Opening a game, and keeping its page in step with the browser.

use gloo_events::EventListener;
use yew::prelude::*;

use super::layout::layout;
use super::message::Message;
use super::state::Tracker;
use crate::platform::page;
use crate::store::{GameId, OpenGameError, Save, Store};
use crate::ui::Route;
use crate::ui::game_list::UnreadableGame;
use crate::ui::hooks::{use_store, use_title};

#[derive(PartialEq, Properties)]
pub struct TrackerPageProps {
    pub id: GameId,
}

#[component]
pub fn TrackerPage(TrackerPageProps { id }: &TrackerPageProps) -> Html {
    let store = use_store();
    match store.games().open(id) {
        Ok(save) => html! { <OpenGame {store} {save} /> },
        Err(error) => html! { <Unopened id={id.clone()} {error} /> },
    }
}

#[derive(PartialEq, Properties)]
struct UnopenedProps {
    id: GameId,
    error: OpenGameError,
}

#[component]
fn Unopened(UnopenedProps { id, error }: &UnopenedProps) -> Html {
    use_title("Games".into());
    html! {
        <main class="page">
            <h1>{ "This game can’t be opened" }</h1>
            <UnreadableGame id={id.clone()} error={error.clone()} />
            <p><a class="button" href={Route::Games}>{ "All games" }</a></p>
        </main>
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
    /// These hear of other tabs: at once, or when this page is brought back from the browser's cache.
    _listeners: [EventListener; 2],
}

impl Component for OpenGame {
    type Message = Message;
    type Properties = OpenGameProps;

    fn create(context: &Context<Self>) -> Self {
        let OpenGameProps { store, save } = context.props();
        let listen = |name| {
            let link = context.link().clone();
            EventListener::new(&page::window(), name, move |_| link.send_message(Message::CatchUp))
        };
        OpenGame {
            tracker: Tracker::new(store.clone(), save.clone()),
            on_message: context.link().callback(|message| message),
            _listeners: ["storage", "pageshow"].map(listen),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.tracker.handle(message);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        layout(&self.tracker, &self.on_message)
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        page::set_title(&self.tracker.game().title());
        // The button that had the keyboard's focus may be gone.
        if !first
            && page::find(":focus").is_none()
            && let Some(place) = page::find("#panel-title").or_else(|| page::find(".game .outcome"))
        {
            page::focus(&place);
        }
    }
}
