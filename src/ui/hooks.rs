//! Hooks that several screens share.

use gloo_events::EventListener;
use yew::prelude::*;

use crate::platform::page;
use crate::store::Store;

/// Everything that the player has in this browser.
#[hook]
pub fn use_store() -> Store {
    use_context().expect("App provides the store to every screen")
}

/// Names the browser's tab.
#[hook]
pub fn use_title(title: String) {
    use_effect_with(title, |title| page::set_title(title));
}

/// Hears one kind of event on the window, for as long as the component is on the page.
#[hook]
pub fn use_window_event(name: &'static str, heard: Callback<Event>) {
    // One listener serves throughout. If another listener's redraw replaced it in mid-event, it would miss that event.
    let latest = use_mut_ref(Callback::noop);
    latest.replace(heard);
    use_effect_with((), move |()| {
        let listener = EventListener::new(&page::window(), name, move |event| {
            let heard = latest.borrow().clone();
            heard.emit(event.clone());
        });
        move || drop(listener)
    });
}
