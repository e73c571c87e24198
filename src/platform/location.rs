//! The address bar and the window. Routes are hashes, so any static host and any folder works.

use wasm_bindgen::prelude::*;
use web_sys::Window;

fn window() -> Window {
    js_sys::global().unchecked_into()
}

/// The hash with its `#`, or `""`.
pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Goes to a hash, as a link would.
pub fn go(hash: &str) {
    let _ = window().location().set_hash(hash);
}

/// Goes to a hash in place of the current one, so that Back skips it.
pub fn redirect(hash: &str) {
    let _ = window().location().replace(hash);
}

/// Goes back a page, as the browser's button would.
pub fn back() {
    let _ = window().history().and_then(|history| history.back());
}

/// Rewrites the hash quietly: no history, and no `hashchange`.
pub fn rewrite(hash: &str) {
    // Safari refuses more than 100 of these in a short while. The next tap catches up.
    let _ =
        window().history().and_then(|history| history.replace_state_with_url(&JsValue::TRUE, "", Some(hash)));
}

/// As [`rewrite`], but once the tap at hand has been drawn, since a rewrite is a large part of a tap's time. It is
/// dropped if the player is by then on neither the page of `old` nor that of `new`.
pub fn rewrite_soon(old: String, new: String) {
    fn page(hash: &str) -> &str {
        hash.split('?').next().unwrap_or_default()
    }
    let later = Closure::once_into_js(move || {
        if [page(&old), page(&new)].contains(&page(&hash())) {
            rewrite(&new);
        }
    });
    let _ = window().set_timeout_with_callback(later.unchecked_ref());
}

/// Starts a page that is new to the history at its top. One that is returned to keeps its place.
pub fn arrive() {
    if window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_null()) {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        rewrite(&window().location().href().unwrap_or_default());
    }
}

pub fn set_title(title: &str) {
    if let Some(document) = window().document() {
        document.set_title(&format!("{title} · Steady"));
    }
}

pub fn print() {
    let _ = window().print();
}

/// Undoes percent-encoding. What is not validly encoded is left as it is.
pub fn decode(text: &str) -> String {
    js_sys::decode_uri_component(text).map_or_else(|_| text.into(), String::from)
}

/// Hears one kind of event on the window, until it is dropped.
pub struct Listener {
    event: &'static str,
    closure: Closure<dyn Fn(web_sys::Event)>,
}

impl Listener {
    pub fn new(event: &'static str, heard: Box<dyn Fn(web_sys::Event)>) -> Listener {
        let closure = Closure::wrap(heard);
        let _ = window().add_event_listener_with_callback(event, closure.as_ref().unchecked_ref());
        Listener { event, closure }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ =
            window().remove_event_listener_with_callback(self.event, self.closure.as_ref().unchecked_ref());
    }
}
