//! Work that storage had no room for: storing it after all, and not leaving the page without it.

use gloo_events::{EventListener, EventListenerOptions};
use web_sys::EventTarget;

use crate::platform::{js, page};
use crate::store::{Kept, Store};

/// Stores what it can when another tab may have freed some room, and when the page is hidden or closed. If any work
/// still has no room, the browser asks before it closes the page. An iPhone never asks, and may close a hidden page
/// without any event.
pub fn guard_unsaved_work(store: &Store) -> [EventListener; 3] {
    let retry_on = |target: &EventTarget, event: &'static str| {
        let store = store.clone();
        EventListener::new(target, event, move |_| {
            // The screen that made the change has said that it isn't saved.
            let _kept = store.retry();
        })
    };
    [
        retry_on(&page::window(), "storage"),
        retry_on(&page::document(), "visibilitychange"),
        ask_before_closing(store.clone()),
    ]
}

fn ask_before_closing(store: Store) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&page::window(), "beforeunload", options, move |event| {
        if store.retry() == Kept::InMemory {
            event.prevent_default();
            // Chrome before 119 asks only if this is set.
            js::set_property(event, "returnValue", &true.into());
        }
    })
}
