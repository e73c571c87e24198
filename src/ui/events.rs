//! Between the browser's events and a component's messages.

use web_sys::HtmlInputElement;
use yew::prelude::*;

/// A click handler that emits `message`.
pub fn send<T: Clone + 'static>(callback: &Callback<T>, message: T) -> Callback<MouseEvent> {
    callback.reform(move |_| message.clone())
}

/// What the `<input>` or `<textarea>` that an event comes from now holds.
pub fn typed_text(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
