//! Where the player is in the browser's history.

use std::rc::Rc;

use yew::prelude::*;

use super::hooks::use_window_event;
use super::route::Route;
use crate::platform::location;

/// One arrival at a page: by a link, by Back or Forward, or by a reload.
#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    pub route: Route,
    /// The name of its entry in the history, which stays the same when the player comes back to it.
    pub entry: Rc<str>,
    /// Whether the entry is new, and not one that the player has come back to.
    pub is_new: bool,
    /// Counts the arrivals, so that no two are equal.
    pub number: u32,
}

impl Visit {
    fn now(number: u32) -> Visit {
        let known = location::entry_name();
        let is_new = known.is_none();
        let entry = known.unwrap_or_else(location::name_entry).into();
        Visit { route: Route::parse(&location::hash()), entry, is_new, number }
    }
}

/// The latest arrival. It follows the address bar, except where a page rewrites its own address.
#[hook]
pub fn use_visit() -> Visit {
    let visit = use_state(|| Visit::now(0));
    let on_navigate =
        use_callback((visit.setter(), visit.number), |_, (visit, number)| visit.set(Visit::now(number + 1)));
    use_window_event("hashchange", on_navigate);
    (*visit).clone()
}
