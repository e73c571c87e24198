//! Where the player is in the browser's history.

use std::rc::Rc;

use super::route::Route;
use crate::platform::location;

/// One arrival at a page: by a link, by Back or Forward, or by a reload.
#[derive(Clone, Debug)]
pub struct Visit {
    pub route: Route,
    /// The name of its entry in the history, which stays the same when the player comes back to it.
    pub entry: Rc<str>,
    /// Whether the entry is new, and not one that the player has come back to.
    pub is_new: bool,
    /// Counts the arrivals, which tells them apart.
    pub number: u32,
}

impl PartialEq for Visit {
    fn eq(&self, other: &Visit) -> bool {
        self.number == other.number
    }
}

impl Visit {
    /// The arrival that loaded the app.
    pub fn first() -> Visit {
        Visit::now(0)
    }

    /// The arrival after this one, at whatever the address bar now names.
    pub fn next(&self) -> Visit {
        Visit::now(self.number + 1)
    }

    fn now(number: u32) -> Visit {
        let known = location::entry_name();
        let is_new = known.is_none();
        let entry = known.unwrap_or_else(location::name_entry).into();
        Visit { route: Route::parse(&location::hash()), entry, is_new, number }
    }
}
