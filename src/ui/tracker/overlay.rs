//! What makes a panel feel like a page: it is modal, Back closes it, and a double tap does not fall through it.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{History, MouseEvent, Window};
use yew::NodeRef;

use crate::platform::location;

/// The state of the history entry that stands for an open panel.
const MARK: &str = "panel";
/// A click this soon after a guarded one, and this near it, is the second half of a double tap.
const ECHO_MILLISECONDS: f64 = 400.0;
const ECHO_PIXELS: i32 = 30;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = web_sys::Node)]
    type Dialog;
    #[wasm_bindgen(method, getter)]
    fn open(this: &Dialog) -> bool;
    #[wasm_bindgen(method, js_name = showModal)]
    fn show_modal(this: &Dialog);
    #[wasm_bindgen(method)]
    fn close(this: &Dialog);
}

#[derive(Clone, Copy, Default)]
struct Click {
    x: i32,
    y: i32,
    time: f64,
    guarded: bool,
}

pub struct Overlay {
    pub dialog: NodeRef,
    hash: String,
    /// Whether the history is at the panel's entry. The entry stays when a panel is closed by a tap, and
    /// serves the next, since going back can't be done at once.
    marked: bool,
    last: Rc<Cell<Click>>,
    on_click: Closure<dyn Fn(MouseEvent)>,
}

fn window() -> Window {
    js_sys::global().unchecked_into()
}

fn history() -> Option<History> {
    window().history().ok()
}

fn at_mark() -> bool {
    history().and_then(|history| history.state().ok()).is_some_and(|state| state == MARK)
}

impl Overlay {
    pub fn new() -> Overlay {
        let last = Rc::new(Cell::new(Click::default()));
        let seen = last.clone();
        let on_click = Closure::<dyn Fn(MouseEvent)>::new(move |event: MouseEvent| {
            let (last, x, y, time) = (seen.get(), event.client_x(), event.client_y(), event.time_stamp());
            let is_near = (x - last.x).abs().max((y - last.y).abs()) < ECHO_PIXELS;
            // A click from the keyboard has no count, and no place.
            if event.detail() > 0 && last.guarded && is_near && time - last.time < ECHO_MILLISECONDS {
                event.stop_propagation();
                event.prevent_default();
            } else {
                seen.set(Click { x, y, time, guarded: false });
            }
        });
        let _ = window().add_event_listener_with_callback_and_bool(
            "click",
            on_click.as_ref().unchecked_ref(),
            true,
        );
        Overlay { dialog: NodeRef::default(), hash: location::hash(), marked: at_mark(), last, on_click }
    }

    /// Has a quick repeat of the latest tap ignored, whatever is under the finger by then.
    pub fn guard(&self) {
        self.last.set(Click { guarded: true, ..self.last.get() });
    }

    /// Opens or closes the dialog to match.
    pub fn show(&mut self, wanted: bool) {
        let Some(dialog) = self.dialog.cast::<Dialog>().filter(|dialog| dialog.open() != wanted) else {
            return;
        };
        self.guard();
        if !wanted {
            return dialog.close();
        }
        if !self.marked {
            self.marked = history().is_some_and(|history| history.push_state(&MARK.into(), "").is_ok());
        }
        dialog.show_modal();
    }

    /// Hears that the history has moved, and says whether that closes the panel. With none open, Back
    /// goes on past the panel's entry.
    pub fn went_back(&mut self, is_open: bool) -> bool {
        let left =
            std::mem::replace(&mut self.marked, at_mark()) && !at_mark() && location::hash() == self.hash;
        if left && !is_open {
            history().map(|history| history.back());
        }
        left
    }
}

impl Drop for Overlay {
    fn drop(&mut self) {
        let listener = self.on_click.as_ref().unchecked_ref();
        let _ = window().remove_event_listener_with_callback_and_bool("click", listener, true);
    }
}
