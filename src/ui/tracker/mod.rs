//! A game's page, at `#/games/<id>`: its roster, and the panels that open over it or beside it.
//!
//! Every button sends a [`Message`](message::Message) to [`Tracker::handle`](state::Tracker::handle), which
//! turns it into a move, has the store make and save it, and draws what came of it.

mod bag;
mod buttons;
mod dock;
mod formations;
mod head;
mod layout;
mod marks;
mod message;
mod notices;
mod page;
mod panels;
mod roster;
mod scenario;
mod scene;
mod sharing;
mod state;
mod unit_picker;

pub use page::TrackerPage;
