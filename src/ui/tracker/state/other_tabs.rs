//! Keeping an open game in step with what is stored.

use super::tracker::{Presence, Tracker};
use crate::platform::location;
use crate::store::{Kept, OpenError, System, Update};
use crate::ui::Route;
use crate::ui::tracker::message::{News, Panel};

impl Tracker {
    /// Takes in what other tabs have done to the game, its rules and the room in storage.
    pub(super) fn catch_up(&mut self) {
        let store = self.store.clone();
        if let Some(update) = store.games().catch_up(&mut self.save) {
            self.take_in(update);
        }
        self.kept = match store.retry() {
            Kept::Saved => Kept::Saved,
            Kept::InMemory => store.games().kept(self.save.id()),
        };
        if self.presence != Presence::Erased {
            self.presence =
                if store.games().is_deleted(self.save.id()) { Presence::Deleted } else { Presence::Listed };
        }
        self.follow(store.systems().open_for(self.game()));
    }

    pub(super) fn take_in(&mut self, update: Update) {
        match update {
            Update::CaughtUp => self.news = None,
            Update::SetApart => location::redirect(Route::Game(self.save.id().clone())),
            Update::Erased => self.presence = Presence::Erased,
        }
    }

    /// Goes on under these rules. An open test goes on too, if they still have it.
    pub(super) fn follow(&mut self, system: Result<System, OpenError>) {
        if system != self.system {
            self.panel = match (self.panel.take(), &system) {
                (Some(Panel::Test(test)), Ok(system)) => test.under(&system.rules).map(Panel::Test),
                (
                    Some(panel @ (Panel::Scenario | Panel::Settings | Panel::Log | Panel::Conflicts(_))),
                    Ok(_),
                ) => Some(panel),
                _ => None,
            };
            self.news.take_if(|news| matches!(news, News::Results(_)));
            self.unfinished.clear();
            self.system = system;
        }
    }
}
